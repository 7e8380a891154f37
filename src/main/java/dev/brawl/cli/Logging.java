package dev.brawl.cli;

/** Chooses where the log goes, before anything has logged. */
final class Logging {
    private Logging() {}

    /** Without {@code --verbose} nothing is logged, and Logback, which is slow to start, is not loaded. */
    static void configure(boolean verbose) {
        System.setProperty("slf4j.internal.verbosity", "WARN");
        if (verbose) {
            // Under its usual name, this file would also configure the games that embed the library.
            System.setProperty("logback.configurationFile", "dev/brawl/cli/logback.xml");
        } else {
            System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
        }
    }
}
