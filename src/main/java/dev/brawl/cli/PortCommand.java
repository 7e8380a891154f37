package dev.brawl.cli;

import dev.brawl.base.Names;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.script.PortedFolder;
import dev.brawl.drools.script.ScriptTranslator;
import dev.brawl.drools.script.ScriptedModels;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.model.Problem;
import dev.brawl.support.BadInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code brawl port}. */
@Command(name = "port", description = "Write a module's OpenBOR scripts as a pack of rules, for you to keep.")
final class PortCommand extends Subcommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "MODULE", description = "A module's folder or list, or one model file.")
    private Path module = Path.of("");

    @Parameters(index = "1..*", paramLabel = "MODEL", description = "The models to port. Default: all.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = {"-o", "--out", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "The pack's folder.")
    private Path folder = Path.of("");

    @Override
    public Integer call() {
        Models models = Models.read(module);
        Set<Model> chosen = new HashSet<>(
                names.isEmpty()
                        ? models.all()
                        : names.stream().map(name -> model(models, name)).toList());
        if (names.isEmpty()) {
            models.problems().stream().filter(Problem::isError).forEach(brawl.terminal.err()::println);
        }
        ScriptedModels scripts = ScriptedModels.of(models, chosen::contains, command -> false).stream()
                .findFirst()
                .orElseThrow(() -> BadInput.in(
                        module,
                        "there is nothing to port: no model " + (names.isEmpty() ? "in it" : "that you named")
                                + " has a script"));
        PackSource pack = ScriptTranslator.translate(scripts);
        pack.warnings().forEach(warning -> brawl.terminal.err().println(CompiledPack.locate(pack.folder(), warning)));
        if (pack.files().isEmpty()) {
            throw BadInput.in(module, "there is nothing to port: these scripts do nothing to a fight");
        }
        PortedFolder.Written written = new PortedFolder(folder).write(pack);
        written.kept().forEach(file -> out().println(file + ": kept, as you have edited it"));
        String gaps = pack.warnings().isEmpty()
                ? "all was translated"
                : Names.counted(pack.warnings().size(), "place") + " could not be translated";
        out().println(folder + ": " + Names.counted(written.files().size(), "file") + " for "
                + Names.counted(scripts.models().size(), "model") + "; " + gaps);
        return 0;
    }

    private static Model model(Models models, String name) {
        try {
            return models.get(name);
        } catch (IllegalArgumentException e) {
            throw BadInput.in("", String.valueOf(e.getMessage()), e);
        }
    }
}
