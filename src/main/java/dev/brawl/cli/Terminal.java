package dev.brawl.cli;

import dev.brawl.report.Style;
import java.io.Console;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/**
 * Where a command writes. Output is buffered: flush it before a wait.
 *
 * @param interactive whether a person is watching, so that a progress bar makes sense
 */
record Terminal(PrintWriter out, PrintWriter err, boolean interactive, Style style) {

    /** The process's own streams, in UTF-8 whatever the locale. */
    static Terminal system() {
        boolean interactive = isTerminal() && !"dumb".equals(System.getenv("TERM"));
        boolean colour =
                interactive && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        return new Terminal(
                new PrintWriter(System.out, false, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                interactive,
                colour ? Style.COLOUR : Style.PLAIN);
    }

    /** Java 22 to 24 give a console for a pipe too, and only they and later ones can be asked. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }
}
