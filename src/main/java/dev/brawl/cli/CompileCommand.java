package dev.brawl.cli;

import dev.brawl.RuleBook;
import dev.brawl.base.Names;
import dev.brawl.support.BadInput;
import dev.brawl.support.TextFiles;
import dev.brawl.world.RuleInfo;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code brawl compile}. */
@Command(name = "compile", description = "Write packs to a jar, from which a game loads them without compiling.")
final class CompileCommand extends Subcommand implements Callable<Integer> {
    @Mixin
    private PackArguments packs;

    @Option(
            names = {"-o", "--out", "--output"},
            paramLabel = "JAR",
            description = "The jar to write, or an earlier one to replace. Default: packs.jar.")
    private Path jar = Path.of("packs.jar");

    @Override
    public Integer call() {
        // This also keeps a mistyped name from overwriting a rule file.
        if (!Names.fold(jar.toString()).endsWith(".jar") && !TextFiles.isStream(jar)) {
            throw BadInput.in(jar, "the output's name must end in .jar");
        }
        if (packs.names().isEmpty()) {
            throw BadInput.of("name a pack, as in \"brawl compile packs/bosses\"");
        }
        RuleBook.Builder builder = Packs.builder();
        Packs.find(packs.names()).forEach(pack -> pack.addTo(builder));
        RuleBook book = builder.compileTo(jar);
        book.warnings().forEach(brawl.terminal.err()::println);
        List<RuleInfo> rules =
                book.rules().stream().filter(rule -> !rule.isNative()).toList();
        List<String> names = rules.stream().map(RuleInfo::pack).distinct().toList();
        String count = rules.size() + (rules.size() == 1 ? " rule" : " rules");
        out().println(jar + ": " + count + " of " + String.join(", ", names));
        return 0;
    }
}
