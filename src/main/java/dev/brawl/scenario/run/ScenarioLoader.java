package dev.brawl.scenario.run;

import dev.brawl.RuleBook;
import dev.brawl.model.Models;
import dev.brawl.scenario.format.KnownNames;
import dev.brawl.scenario.format.LruCache;
import dev.brawl.scenario.format.ModelEntries;
import dev.brawl.scenario.format.PackName;
import dev.brawl.scenario.format.ParsedScenario;
import dev.brawl.scenario.format.ProblemCollector;
import dev.brawl.scenario.format.ScenarioFiles;
import dev.brawl.scenario.format.ScenarioSource;
import dev.brawl.scenario.format.StageKeys;
import dev.brawl.scenario.format.YamlNode;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/**
 * Loads scenarios, and builds their rule books. It is thread-safe, and remembers the models, levels and packs that it has read,
 * so use a new one after files have changed.
 */
@RequiredArgsConstructor
public final class ScenarioLoader {
    private final ModelEntries models = new ModelEntries();
    private final StageKeys stages = new StageKeys();
    private final LruCache<List<Object>, RuleBook> books = new LruCache<>(32);

    // What the scenarios loaded so far name, whether or not it exists.
    @Getter
    private final Set<Path> packPaths = ConcurrentHashMap.newKeySet();

    @Getter
    private final Set<Path> modelPaths = ConcurrentHashMap.newKeySet();

    @Getter
    private final Set<Path> levelPaths = ConcurrentHashMap.newKeySet();

    /** Each book holds these after its scenario's own. */
    private final List<PackName> extraPacks;

    /** Gives an empty builder for each book, with its cache already chosen. */
    private final Supplier<RuleBook.Builder> builders;

    /** A loader that adds no packs, and compiles without a cache. */
    public ScenarioLoader() {
        this(List.of(), RuleBook::builder);
    }

    /**
     * Reads a scenario and its models, and checks all but the names that need its rule book.
     *
     * @throws BadInputException with the problems found
     */
    public Scenario load(ScenarioSource source) {
        return load(new ParsedScenario(source), false);
    }

    /**
     * The book of a scenario's packs and the extra ones, with the scenario's rule names checked against it.
     *
     * @throws BadInputException if a pack does not compile, or a name is unknown
     */
    public RuleBook bookFor(Scenario scenario) {
        RuleBook book = book(scenario.getPacks()).withScripts(scenario.getModels());
        scenario.verify(book.rules());
        return book;
    }

    /** The book of these packs and the extra ones. A pack that is named twice counts once. */
    public RuleBook book(List<PackName> own) {
        Map<Object, PackName> packs = new LinkedHashMap<>();
        Stream.concat(own.stream(), extraPacks.stream()).forEach(pack -> packs.putIfAbsent(pack.identity(), pack));
        return books.get(List.copyOf(packs.keySet()), () -> {
            RuleBook.Builder builder = builders.get();
            packs.values().forEach(pack -> pack.addTo(builder));
            return builder.build();
        });
    }

    /** Builds the book of a scenario's packs without loading the scenario, so that two threads can share that work. */
    public RuleBook bookOfPacks(ParsedScenario parsed) {
        return book(packsOf(parsed));
    }

    /** The model, script, pack and level paths that the scenarios loaded so far name, whether or not they exist. */
    public Set<Path> inputs() {
        return Stream.of(packPaths, modelPaths, levelPaths, models.scriptFiles)
                .flatMap(Set::stream)
                .collect(Collectors.toSet());
    }

    /** As {@link #load(ScenarioSource)}. With blanks allowed, an expectation may be empty, for {@code --update}. */
    public Scenario load(ParsedScenario parsed, boolean blanksAllowed) {
        YamlNode root = parsed.root.only("a scenario", ParsedScenario.KEYS);
        Path folder = parsed.source.folder();
        noteInputs(root, folder);
        YamlNode scripts = root.find("scripts");
        Models read = models.read(root.listed("models"), folder, ScenarioFiles.scriptFolder(scripts, folder));
        Models loaded = scripts == null || !scripts.isFlag() || scripts.flag() ? read : read.withoutScripts();
        KnownNames names = new KnownNames(loaded, blanksAllowed);
        YamlNode seed = root.find("seed");
        var scenario = Scenario.builder()
                .source(parsed.source)
                .line(parsed.title.line)
                .title(parsed.title())
                .models(loaded)
                .hosted(root.listed("hosted").anyMatch(YamlNode::flag))
                .names(names);
        ProblemCollector problems = new ProblemCollector();
        problems.attempt(() -> scenario.packs(packsOf(parsed)));
        problems.attempt(() ->
                scenario.settings(stages.read(root.find("stage"), seed == null ? 0 : seed.whole(), names, folder)));
        problems.attempt(() -> scenario.prepared(steps(parsed, names)));
        problems.throwIfAny();
        return scenario.build();
    }

    private static List<Steps.Prepared> steps(ParsedScenario parsed, KnownNames names) {
        List<Steps.Prepared> steps = Steps.read(parsed.root.require("a scenario", "steps"), names);
        if (steps.stream().noneMatch(step -> step.expectation() != null)) {
            throw parsed.title.error("this scenario has no \"expect\" step, so it checks nothing");
        }
        return steps;
    }

    private static List<PackName> packsOf(ParsedScenario parsed) {
        return parsed.root
                .listed("packs")
                .map(pack -> pack(pack, parsed.source.folder()))
                .toList();
    }

    private static PackName pack(YamlNode node, Path folder) {
        try {
            return PackName.find(node.text(), folder);
        } catch (IllegalArgumentException e) {
            throw node.error(String.valueOf(e.getMessage()));
        }
    }

    private void noteInputs(YamlNode root, Path folder) {
        note(root.listed("packs"), folder, packPaths);
        note(root.listed("models"), folder, modelPaths);
        note(
                Stream.ofNullable(root.find("stage")).flatMap(stage -> Stream.ofNullable(stage.find("level"))),
                folder,
                levelPaths);
    }

    private static void note(Stream<YamlNode> entries, Path folder, Set<Path> paths) {
        entries.map(node -> Objects.requireNonNullElse(node.find("base"), node))
                .filter(node ->
                        node.isScalar() && !node.isBlank() && !node.text().contains("\n"))
                .forEach(node -> {
                    try {
                        paths.add(ScenarioFiles.resolve(folder, node.text()));
                    } catch (InvalidPathException e) {
                        throw node.error("not a file name: " + e.getReason());
                    }
                });
    }
}
