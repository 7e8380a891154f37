package dev.brawl.cli;

import dev.brawl.check.Check;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code brawl check}. */
@Command(name = "check", description = "Load packs, models, modules and scenarios, and warn of what cannot work.")
final class CheckCommand extends Subcommand implements Callable<Integer> {
    @Parameters(paramLabel = "PATH", description = "Files, or folders to search. Default: the current folder.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--pack", paramLabel = "PACK", description = "Check this pack too. Repeatable.")
    private List<Path> packs = new ArrayList<>();

    @Option(names = "--strict", description = "Exit with status 1 if there is a warning.")
    private boolean strict;

    @Override
    public Integer call() {
        List<Path> all = Stream.concat(paths.stream(), packs.stream()).toList();
        Check.Result result = Check.of(all.isEmpty() ? List.of(Path.of(".")) : all, Packs::builder);
        result.problems().forEach(out()::println);
        result.unshown()
                .forEach((module, count) -> out().println("note: the warnings about the module " + module
                        + " are left out (" + count + "); add its path to see them"));
        out().println(result.summary());
        if (result.errors() > 0) {
            return Brawl.BAD_INPUT;
        }
        return strict && result.warnings() > 0 ? 1 : 0;
    }
}
