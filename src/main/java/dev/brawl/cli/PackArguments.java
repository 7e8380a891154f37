package dev.brawl.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The packs of a subcommand that is about packs alone. */
final class PackArguments {
    @Parameters(paramLabel = "PACK", description = "Paths or shipped names, in firing order.")
    private List<String> bare = new ArrayList<>();

    @Option(names = "--pack", paramLabel = "PACK", description = "The same, as the other commands take it.")
    private List<String> named = new ArrayList<>();

    List<String> names() {
        return Stream.concat(bare.stream(), named.stream()).toList();
    }
}
