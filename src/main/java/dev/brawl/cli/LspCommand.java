package dev.brawl.cli;

import dev.brawl.lsp.BrawlServer;
import java.io.PrintStream;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code brawl lsp}. */
@Command(name = "lsp", description = "Serve an editor, over standard input and output.")
final class LspCommand extends Subcommand implements Callable<Integer> {
    @Option(names = "--stdio", description = "Changes nothing. Some editors pass it.")
    boolean stdio;

    @Override
    public Integer call() {
        PrintStream protocol = System.out;
        // One stray line from a library would break the protocol.
        System.setOut(System.err);
        return BrawlServer.serve(System.in, protocol, Packs.cacheFolder());
    }
}
