package dev.brawl.drools.script;

import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.DrlText;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.drools.pack.Translation;
import dev.brawl.model.Model;
import dev.brawl.model.ModelScripts;
import dev.brawl.model.Problem;
import dev.brawl.model.ScriptText;
import dev.brawl.openbor.scripts.ScriptError;
import dev.brawl.openbor.scripts.ScriptUnit;
import dev.brawl.script.Locals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Turns the scripts of some models into the files of one pack. */
public final class ScriptTranslator {
    /** The one file of the pack that comes from no script. */
    public static final String HEADER = "ported.drl";

    private final ScriptedModels source;
    private final String prefix;
    private final Map<String, String> texts;
    private final Linker linker;
    private final HookRules hooks;
    private final BlockRules blocks;
    private final CommandRules commands;

    private final Map<String, List<List<DrlLine>>> partsByFile = new TreeMap<>();
    private final Set<ScriptError> warnings = new LinkedHashSet<>();

    private ScriptTranslator(ScriptedModels source) {
        this.source = source;
        this.prefix = source.prefix();
        this.texts = source.textsByFile();
        this.linker = new Linker(prefix, !source.commandsRunOn());
        this.hooks = new HookRules(linker);
        this.blocks = new BlockRules(linker);
        this.commands = new CommandRules(linker, source.answered());
    }

    /** Each file has its script's name and text, and the DRL as its translation. A pack with no rule has only warnings. */
    public static PackSource translate(ScriptedModels source) {
        return new ScriptTranslator(source).translate();
    }

    private PackSource translate() {
        source.models().forEach(this::gather);
        List<ScriptRule> all = new ArrayList<>(hooks.rules());
        all.addAll(blocks.rules());
        all.addAll(commands.rules());
        linker.inference.settle(() -> all.forEach(rule -> linker.translate(rule.body)));
        UniqueNames names = new UniqueNames(name -> name.replaceAll("\\W", ""));
        for (ScriptRule rule : all) {
            // The rule for a script that only draws would do nothing.
            if (rule.body.acts || rule.body.mayFail) {
                String title = rule.title.replaceAll("[\"\\\\]", "");
                add(
                        rule.body,
                        rule.write(
                                names.claim(title),
                                linker.changesModels ? rule.models : source.changingModels(),
                                linker));
            }
        }
        boolean hasRules = !partsByFile.isEmpty();
        linker.usedFunctions().forEach(function -> add(function, function.writeAsFunction()));
        warnings.addAll(hooks.errors());
        List<RuleFile> files = new ArrayList<>(List.of(new RuleFile(HEADER, header())));
        partsByFile.forEach((file, parts) -> files.add(fileOf(file, parts)));
        List<Problem> problems = warnings.stream()
                .map(error -> Problem.warning(
                        inPack(error.place.file()), error.place.line(), String.valueOf(error.getMessage())))
                .distinct()
                .toList();
        return new PackSource(source.name(), prefix, hasRules ? files : List.of(), problems);
    }

    private void gather(Model model) {
        ModelScripts scripts = model.getScripts();
        scripts.hooks().forEach((hook, script) -> hooks.add(model, hook, script));
        ScriptUnit unit = linker.unit(
                scripts.hooks().getOrDefault(ModelScripts.ANIMATION, new ScriptText(scripts.folder(), "", 0, "")));
        scripts.blocks().forEach((animation, own) -> blocks.add(model, unit, animation, own));
        ScriptedModels.commandsOf(model).forEach(call -> commands.add(model, unit, call));
    }

    private void add(Procedure procedure, List<DrlLine> lines) {
        warnings.addAll(procedure.warnings);
        partsByFile
                .computeIfAbsent(procedure.snippet.place.file(), file -> new ArrayList<>())
                .add(lines);
    }

    private RuleFile fileOf(String file, List<List<DrlLine>> parts) {
        Translation translation = new Translation();
        parts.sort(Comparator.comparingInt(part -> part.get(0).place().line()));
        int line = 1;
        for (List<DrlLine> part : parts) {
            for (DrlLine each : part) {
                line = each.place().file().equals(file)
                        ? Math.max(1, each.place().line())
                        : line;
                translation.add(each.text(), line);
            }
            translation.add("", line);
        }
        return new RuleFile(inPack(file), texts.getOrDefault(file, ""), translation);
    }

    private String inPack(String file) {
        return file.substring(file.startsWith(prefix) ? prefix.length() : 0);
    }

    private String header() {
        StringBuilder header =
                new StringBuilder("// OpenBOR scripts, as rules. The files of a pack share these imports.\n");
        header.append("import ").append(Locals.class.getName()).append(";\n");
        JavaNames.LIBRARY.forEach(
                type -> header.append("import static ").append(type.getName()).append(".*;\n"));
        header.append("\n// While this pack is loaded, these models' own scripts do not run.\ndeclare PortedScripts\n");
        String names = source.models().stream()
                .map(model -> DrlText.escape(model.getName()))
                .collect(Collectors.joining(" "));
        return header + "    @" + CompiledPack.PORTS + "(\"" + names + "\")\nend\n";
    }
}
