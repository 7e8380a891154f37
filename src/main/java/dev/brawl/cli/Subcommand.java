package dev.brawl.cli;

import dev.brawl.report.Style;
import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** What every subcommand needs of the command that runs it. */
abstract class Subcommand {
    @ParentCommand
    Brawl brawl;

    @Spec
    private CommandSpec spec;

    PrintWriter out() {
        return brawl.terminal.out();
    }

    Style style() {
        return brawl.terminal.style();
    }

    ParameterException usageError(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
