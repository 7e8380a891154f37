package dev.brawl.cli;

import dev.brawl.base.Names;
import dev.brawl.drools.BuiltInRules;
import dev.brawl.model.BadInputException;
import dev.brawl.report.Style;
import dev.brawl.scenario.Workers;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code brawl} command. A new subcommand is one class, named in {@link #SUBCOMMANDS}. */
@Command(
        name = "brawl",
        description = "Runs and tests combat rules for beat 'em ups.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Brawl.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        sortOptions = false,
        usageHelpWidth = 100)
public final class Brawl {
    /** The exit status for bad input or usage. */
    static final int BAD_INPUT = 2;

    private static final List<Class<?>> SUBCOMMANDS = List.of(
            TestCommand.class,
            RunCommand.class,
            CheckCommand.class,
            RulesCommand.class,
            NewCommand.class,
            CompileCommand.class,
            PortCommand.class,
            DiffCommand.class,
            FuzzCommand.class,
            MovesCommand.class,
            BalanceCommand.class,
            CombosCommand.class,
            LspCommand.class,
            SchemaCommand.class,
            CommandLine.HelpCommand.class);

    @Option(
            names = {"-v", "--verbose"},
            scope = CommandLine.ScopeType.INHERIT,
            description = "Say more, and show stack traces and the log.")
    boolean verbose;

    final Terminal terminal;

    private Brawl(Terminal terminal) {
        this.terminal = terminal;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        EarlyExit.guard(arguments, () -> start(arguments));
    }

    private static int start(String[] arguments) {
        configureLogging(
                List.of(arguments).contains("--verbose") || List.of(arguments).contains("-v"));
        // Under the C locale, Java turns the accents of paths into this character before the program sees them.
        if ((System.getProperty("user.dir") + List.of(arguments)).contains("\uFFFD")) {
            System.err.println("error: Java cannot read this path's accents in your locale; set LC_ALL=C.UTF-8");
            return BAD_INPUT;
        }
        // Drools starts while this thread reads the arguments. These three commands often need no rule book.
        if (arguments.length > 0 && !List.of("check", "new", "lsp").contains(arguments[0])) {
            Workers.ahead(BuiltInRules::loadClasses);
        }
        return run(Terminal.system(), arguments);
    }

    /** Runs the command in this process, writing plain text, and returns its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        return run(new Terminal(out, err, false, Style.PLAIN), arguments);
    }

    static int run(Terminal terminal, String... arguments) {
        Brawl brawl = new Brawl(terminal);
        CommandLine line = new CommandLine(brawl);
        subcommandsFor(arguments).forEach(line::addSubcommand);
        line.setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        terminal.style() == Style.COLOUR ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setParameterExceptionHandler((e, all) -> brawl.misused(e))
                .setExecutionExceptionHandler((e, command, parsed) -> brawl.failed(e));
        try {
            return line.execute(arguments);
        } catch (OutOfMemoryError | StackOverflowError e) {
            return brawl.failed(e);
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    /** Reports an exception that ended a command, and returns the exit status. */
    int failed(Throwable failure) {
        Throwable cause = failure instanceof CompletionException
                ? Objects.requireNonNullElse(failure.getCause(), failure)
                : failure;
        terminal.out().flush();
        PrintWriter err = terminal.err();
        if (cause instanceof BadInputException) {
            err.println(cause.getMessage());
        } else if (cause instanceof OutOfMemoryError) {
            err.println("error: out of memory; give Java more with -Xmx, which ./brawl takes from BRAWL_OPTS");
        } else {
            err.println("internal error: " + cause + (verbose ? "" : "; --verbose shows where"));
        }
        if (verbose) {
            cause.printStackTrace(err);
        }
        return BAD_INPUT;
    }

    /** Without {@code --verbose} nothing is logged, and Logback, which is slow to start, is not loaded. */
    private static void configureLogging(boolean verbose) {
        System.setProperty("slf4j.internal.verbosity", "WARN");
        if (verbose) {
            // Under its usual name, this file would also configure the games that embed the library.
            System.setProperty("logback.configurationFile", "dev/brawl/cli/logback.xml");
        } else {
            System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
        }
    }

    private int misused(ParameterException e) {
        CommandLine command = e.getCommandLine();
        if (e.getMessage() != null && e.getMessage().startsWith("Missing required subcommand")) {
            command.usage(terminal.err());
            return BAD_INPUT;
        }
        terminal.err()
                .println("error: " + (e instanceof UnmatchedArgumentException word ? unknown(word) : e.getMessage()));
        terminal.err().println("See \"" + command.getCommandSpec().qualifiedName() + " --help\".");
        return BAD_INPUT;
    }

    private static String unknown(UnmatchedArgumentException e) {
        CommandSpec command = e.getCommandLine().getCommandSpec();
        String word = e.getUnmatched().get(0).replaceFirst("=.*", "");
        if (e.isUnknownOption()) {
            return "unknown option " + word
                    + Names.hint(word, command.optionsMap().keySet());
        }
        return command.subcommands().isEmpty()
                ? "unexpected argument \"" + word + "\""
                : "unknown command \"" + word + "\""
                        + Names.hint(word, command.subcommands().keySet());
    }

    /** Reading a subcommand's options takes time, so only the one that is asked for is read. */
    private static List<Class<?>> subcommandsFor(String[] arguments) {
        List<Class<?>> named = SUBCOMMANDS.stream()
                .filter(type -> arguments.length > 0
                        && type != CommandLine.HelpCommand.class
                        && type.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        return named.isEmpty() ? SUBCOMMANDS : named;
    }

    /** The version in the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Brawl.class.getPackage().getImplementationVersion();
            return new String[] {"brawl " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
