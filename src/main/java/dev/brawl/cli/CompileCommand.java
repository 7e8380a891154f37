package dev.brawl.cli;

import dev.brawl.RuleBook;
import dev.brawl.base.Names;
import dev.brawl.model.Models;
import dev.brawl.openbor.text.ModuleFiles;
import dev.brawl.support.BadInput;
import dev.brawl.support.TextFiles;
import dev.brawl.world.RuleInfo;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code brawl compile}. */
@Command(
        name = "compile",
        description = "Write packs and modules' scripts to a jar, from which a game loads them without compiling.")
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
        Map<Boolean, List<String>> isModule =
                packs.names().stream().collect(Collectors.partitioningBy(CompileCommand::isModule));
        Packs.find(isModule.getOrDefault(false, List.of())).forEach(pack -> pack.addTo(builder));
        isModule.getOrDefault(true, List.of()).forEach(module -> builder.scripts(Models.read(Path.of(module))));
        RuleBook book = builder.compileTo(jar);
        book.warnings().forEach(brawl.terminal.err()::println);
        List<RuleInfo> rules =
                book.rules().stream().filter(rule -> !rule.isNative()).toList();
        List<String> names = rules.stream().map(RuleInfo::pack).distinct().toList();
        out().println(jar + ": " + Names.counted(rules.size(), "rule") + " of " + String.join(", ", names));
        return 0;
    }

    private static boolean isModule(String name) {
        File file = new File(name);
        return file.isDirectory()
                ? new ModuleFiles().findList(file.toPath()).isPresent()
                : Names.fold(name).endsWith(".txt");
    }
}
