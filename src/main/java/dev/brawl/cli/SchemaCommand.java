package dev.brawl.cli;

import dev.brawl.scenario.run.ScenarioSchema;
import picocli.CommandLine.Command;

/** {@code brawl schema}. */
@Command(name = "schema", description = "Print the JSON Schema of scenario files, for editors.")
final class SchemaCommand extends Subcommand implements Runnable {
    @Override
    public void run() {
        out().print(ScenarioSchema.json());
    }
}
