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
import dev.brawl.openbor.scripts.ScriptPlace;
import dev.brawl.openbor.scripts.ScriptUnit;
import dev.brawl.script.Locals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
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

    /** OpenBOR runs these scripts of the model of this name for every entity, ahead of the entity's own. */
    private static final String GLOBAL_MODEL = "global_model";

    private static final Set<String> GLOBAL_HOOKS = Set.of("onspawnscript", "didhitscript");

    private final ScriptedModels source;
    private final String prefix;
    private final Map<String, String> texts;
    private final Linker linker;
    private final BlockRules blocks;
    private final CommandRules commands;
    private final Map<String, ScriptRule> rules = new LinkedHashMap<>();
    private final Map<String, List<List<DrlLine>>> partsByFile = new TreeMap<>();
    private final Set<ScriptError> warnings = new LinkedHashSet<>();
    private final Set<ScriptUnit> units = new LinkedHashSet<>();

    private ScriptTranslator(ScriptedModels source) {
        this.source = source;
        this.prefix = source.prefix();
        this.texts = source.textsByFile();
        this.linker = new Linker(prefix, !source.commandsRunOn());
        this.blocks = new BlockRules(linker);
        this.commands = new CommandRules(linker, source.answered());
    }

    /** Each file has its script's name and text, and the DRL as its translation. A pack with no rule has only warnings. */
    public static PackSource translate(ScriptedModels source) {
        return new ScriptTranslator(source).translate();
    }

    private PackSource translate() {
        source.models().forEach(this::gather);
        List<ScriptRule> all = new ArrayList<>(rules.values());
        all.addAll(blocks.rules());
        all.addAll(commands.rules());
        linker.inference.settle(() -> all.forEach(rule -> linker.translate(rule.commands)));
        Set<String> names = new HashSet<>();
        for (ScriptRule rule : all) {
            // The rule for a script that only draws would do nothing.
            if (rule.commands.acts || rule.commands.mayFail) {
                String title = rule.title.replaceAll("[\"\\\\]", "");
                add(
                        rule.commands,
                        rule.write(
                                JavaNames.unique(title, name -> !names.add(name.replaceAll("\\W", ""))),
                                linker.changesModels ? rule.models : source.changeModel(),
                                linker));
            }
        }
        boolean hasRules = !partsByFile.isEmpty();
        linker.usedFunctions().forEach(function -> add(function, write(function)));
        units.forEach(unit -> warnings.addAll(unit.allErrors()));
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
        scripts.hooks().forEach((hook, script) -> gatherHook(model, hook, script));
        ScriptUnit unit = linker.unit(
                scripts.hooks().getOrDefault(ModelScripts.ANIMATION, new ScriptText(scripts.folder(), "", 0, "")));
        scripts.blocks().forEach((animation, own) -> blocks.add(model, unit, animation, own));
        ScriptedModels.commandsOf(model).forEach(call -> commands.add(model, unit, call));
    }

    private void gatherHook(Model model, String hook, ScriptText script) {
        ScriptPlace line = new ScriptPlace(script.file(), script.line());
        String pattern = EngineTable.INSTANCE.pattern(hook);
        ScriptUnit unit = linker.unit(script);
        units.add(unit);
        gatherLifeFunction(model, hook, unit, "oncreate", "Spawned({models})", 2);
        gatherLifeFunction(model, hook, unit, "ondestroy", "RemovalStarted({models})", -1);
        boolean animates = hook.equals(ModelScripts.ANIMATION);
        ScriptUnit.Declared main = (animates ? unit.own("main") : unit.function("main")).orElse(null);
        boolean global = model.getName().equals(GLOBAL_MODEL) && GLOBAL_HOOKS.contains(hook);
        if (main == null && animates) {
            return;
        }
        String key = global
                + hook
                + (main == null ? line : main.snippet().place + linker.signature(main.unit(), main.snippet()));
        ScriptRule rule = rules.computeIfAbsent(key, any -> {
            Procedure body = main == null
                    ? linker.failing(
                            unit,
                            hook,
                            unit.allErrors().stream()
                                    .findFirst()
                                    .orElse(new ScriptError(line, "this script has no function \"main\"")))
                    : new Procedure(main.unit(), main.snippet(), hook, linker.inference).asFunction();
            String file = linker.shortName(body.snippet.place.file());
            return new ScriptRule(
                    body,
                    hook + " in " + file.replaceFirst(".*/", ""),
                    pattern,
                    List.of(),
                    animates ? 2 : global ? 1 : 0);
        });
        if (!global) {
            rule.models.add(model.getName());
        }
    }

    /** Any script may have a function for when its entity enters, and one for when it leaves. */
    private void gatherLifeFunction(
            Model model, String hook, ScriptUnit unit, String name, String pattern, int salience) {
        unit.own(name)
                .ifPresent(function -> rules.computeIfAbsent(
                                hook + name + function.snippet().place + linker.signature(unit, function.snippet()),
                                any -> {
                                    Procedure body = new Procedure(unit, function.snippet(), hook, linker.inference)
                                            .asFunction();
                                    body.hasHookLocals = false;
                                    return new ScriptRule(body, name + " of " + hook, pattern, List.of(), salience);
                                })
                        .models
                        .add(model.getName()));
    }

    private List<DrlLine> write(Procedure function) {
        ScriptPlace place = function.snippet.place;
        List<String> parameters = new ArrayList<>();
        if (function.needsSelf) {
            parameters.add("Entity self");
        }
        if (function.needsLocals) {
            parameters.add("Locals locals");
        }
        function.parameters.values().forEach(each -> parameters.add(each.kind.javaType + " " + each.javaName));
        String type = function.returnsValue ? function.result.kind.javaType : "void";
        List<DrlLine> lines = new ArrayList<>();
        function.comments.stream()
                .flatMap(comment -> JavaNames.comment(comment).stream())
                .forEach(text -> lines.add(new DrlLine(text, place)));
        lines.add(new DrlLine(
                "function " + type + " " + function.javaName + "(" + String.join(", ", parameters) + ") {", place));
        lines.addAll(function.lines);
        lines.add(new DrlLine("}", lines.get(lines.size() - 1).place()));
        return lines;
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
