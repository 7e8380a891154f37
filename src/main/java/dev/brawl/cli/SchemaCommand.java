package dev.brawl.cli;

import dev.brawl.scenario.run.ScenarioSchema;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

/** {@code brawl schema}. */
@Command(name = "schema", description = "Print the JSON Schema of scenario files, for editors.")
final class SchemaCommand implements Runnable {
    @ParentCommand
    private Brawl brawl;

    @Override
    public void run() {
        brawl.terminal().out().print(ScenarioSchema.json());
    }
}
