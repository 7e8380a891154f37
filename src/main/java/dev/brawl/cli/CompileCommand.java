package dev.brawl.cli;

import dev.brawl.RuleBook;
import dev.brawl.base.Names;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.world.RuleInfo;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** {@code brawl compile}. */
@Command(name = "compile", description = "Write packs to a jar, from which a game loads them without compiling.")
final class CompileCommand implements Callable<Integer> {
    @ParentCommand
    private Brawl brawl;

    @Mixin
    private PackArguments packs;

    @Option(
            names = {"-o", "--out", "--output"},
            paramLabel = "JAR",
            description = "The jar to write or replace. Default: packs.jar.")
    private Path jar = Path.of("packs.jar");

    @Override
    public Integer call() {
        // This also keeps a mistyped name from overwriting a rule file.
        if (!Names.fold(jar.toString()).endsWith(".jar")) {
            throw new BadInputException(Problem.error(jar.toString(), 0, "the output's name must end in .jar"));
        }
        if (packs.names().isEmpty()) {
            throw new BadInputException(Problem.error("", 0, "name a pack, as in \"brawl compile packs/bosses\""));
        }
        RuleBook.Builder builder = Packs.builder();
        Packs.find(packs.names()).forEach(pack -> pack.addTo(builder));
        RuleBook book = builder.compileTo(jar);
        book.warnings().forEach(brawl.terminal().err()::println);
        List<RuleInfo> rules =
                book.rules().stream().filter(rule -> !rule.isNative()).toList();
        List<String> names = rules.stream().map(RuleInfo::pack).distinct().toList();
        String count = rules.size() + (rules.size() == 1 ? " rule" : " rules");
        brawl.terminal().out().println(jar + ": " + count + " of " + String.join(", ", names));
        return 0;
    }
}
