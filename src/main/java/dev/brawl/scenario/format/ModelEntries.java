package dev.brawl.scenario.format;

import dev.brawl.base.AnimationNames;
import dev.brawl.base.Names;
import dev.brawl.engine.replay.ModelJson;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Model;
import dev.brawl.model.ModelText;
import dev.brawl.model.Models;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The {@code models} of scenarios. Files and variants that many scenarios share are read once. */
public final class ModelEntries {
    public static final List<String> VARIANT_KEYS = List.of("base", "name", "header", "without", "append");

    private final LruCache<Path, ModelText> texts = new LruCache<>(64);
    private final LruCache<Object, Models> loaded = new LruCache<>(256);

    /** The script files of the models that are named one by one. Those of a module lie in its folder. */
    public final Set<Path> scriptFiles = ConcurrentHashMap.newKeySet();

    /** Script files that the entries' own text names are looked for from {@code scripts}. */
    public Models read(Stream<YamlNode> entries, Path folder, Path scripts) {
        List<Models> parts = new ArrayList<>();
        Set<String> names = new HashSet<>();
        ProblemCollector problems = new ProblemCollector();
        entries.forEach(entry ->
                problems.attempt(() -> parts.add(unique(withLineOfEntry(entry, folder, scripts), names, entry))));
        problems.throwIfAny();
        parts.stream()
                .filter(part -> part.all().size() == 1)
                .flatMap(part -> part.all().stream())
                .flatMap(model -> model.getScripts().folder().getFiles().values().stream())
                .forEach(script -> scriptFiles.add(Path.of(script.file())));
        return Models.merge(parts);
    }

    private static Models unique(Models added, Set<String> earlier, YamlNode entry) {
        for (String name : added.names()) {
            if (!earlier.add(name)) {
                throw entry.error("there is already a model named \"" + name + "\"; give a variant its own \"name\"");
            }
        }
        return added;
    }

    /** A fault of a whole file or folder has no line of its own, so it gets that of the entry. */
    private Models withLineOfEntry(YamlNode entry, Path folder, Path scripts) {
        try {
            return entry(entry, folder, scripts);
        } catch (BadInputException e) {
            throw new BadInputException(e.getProblems().stream()
                    .map(problem ->
                            problem.line() > 0 ? problem : entry.problem(problem.file() + ": " + problem.message()))
                    .toList());
        }
    }

    private Models entry(YamlNode node, Path folder, Path scripts) {
        if (!node.isScalar()) {
            return variant(node.only("a model variant", VARIANT_KEYS), folder, scripts);
        }
        if (node.isMultiLine()) {
            return Models.parse(text(node, scripts)).requireNoErrors();
        }
        Path path = existing(node, folder);
        boolean recorded = Names.fold(path.toString()).endsWith(ModelJson.SUFFIX);
        Models models = loaded.get(path, () -> recorded ? ModelJson.read(path) : Models.read(path));
        // A broken model of a module matters only to the scenarios that use it.
        return ScenarioFiles.isModule(path) && !models.all().isEmpty() ? models : models.requireNoErrors();
    }

    private Models variant(YamlNode node, Path folder, Path scripts) {
        Path base = existing(node.require("a model variant", "base"), folder);
        ModelText text = texts.get(base, () -> ModelText.read(base));
        YamlNode name = node.find("name");
        Supplier<Models> load = () -> Models.variant(
                text,
                name == null ? baseName(node, base, text) : name.text(),
                node.listed("header").map(lines -> text(lines, scripts)).toList(),
                node.listed("without")
                        .map(animation -> dropped(animation, base, text))
                        .toList(),
                node.listed("append").map(lines -> text(lines, scripts)).toList());
        Models shared = loaded.get(List.of(base, node.toString(), scripts), load);
        // A shared problem would carry the lines of whichever scenario came first.
        boolean inBase =
                shared.problems().stream().allMatch(problem -> problem.file().equals(base.toString()));
        return (inBase ? shared : load.get()).requireNoErrors();
    }

    private String baseName(YamlNode variant, Path base, ModelText text) {
        return unchanged(base, text).names().stream()
                .findFirst()
                .orElseGet(() -> variant.require("this variant", "name").text());
    }

    private Models unchanged(Path base, ModelText text) {
        return loaded.get(List.of(base), () -> Models.parse(text));
    }

    private String dropped(YamlNode animation, Path base, ModelText text) {
        String name = AnimationNames.canonical(animation.text());
        for (Model model : unchanged(base, text).all()) {
            if (!model.getAnimations().containsKey(name)) {
                throw animation.error(base.getFileName() + " has no animation \"" + animation.text() + "\" to drop"
                        + Names.hint(name, model.getAnimations().keySet()));
            }
        }
        return name;
    }

    private static ModelText text(YamlNode node, Path scripts) {
        return ModelText.of(node.text(), node.file.toString(), node.line + (node.kind == YamlNode.Kind.BLOCK ? 1 : 0))
                .withScriptsIn(scripts);
    }

    private static Path existing(YamlNode node, Path folder) {
        Path path = ScenarioFiles.resolve(folder, node.text());
        if (!Files.exists(path)) {
            throw node.error("there is no model file " + path + ScenarioFiles.hint(path));
        }
        return path;
    }
}
