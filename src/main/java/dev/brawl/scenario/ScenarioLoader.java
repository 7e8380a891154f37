package dev.brawl.scenario;

import dev.brawl.RuleBook;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Models;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Loads scenarios, and builds their rule books. It is thread-safe, and remembers the models and packs that it has read,
 * so use a new one after files have changed.
 */
public final class ScenarioLoader {
    private final ModelEntries models = new ModelEntries();
    private final Memo<List<Object>, RuleBook> books = new Memo<>(32);
    private final List<PackName> extraPacks;
    private final Supplier<RuleBook.Builder> builders;
    private final Set<Path> inputs = ConcurrentHashMap.newKeySet();

    /** A loader that adds no packs, and compiles without a cache. */
    public ScenarioLoader() {
        this(List.of(), RuleBook::builder);
    }

    /**
     * A loader whose books hold these packs after each scenario's own.
     *
     * @param builders gives an empty builder for each book, with its cache already chosen
     */
    public ScenarioLoader(List<PackName> extraPacks, Supplier<RuleBook.Builder> builders) {
        this.extraPacks = List.copyOf(extraPacks);
        this.builders = builders;
    }

    /**
     * Reads a scenario and its models, and checks all but the names that need its rule book.
     *
     * @throws BadInputException with the problems found
     */
    public Scenario load(ScenarioSource source) {
        return load(new Draft(source), false);
    }

    /**
     * The book of a scenario's packs and the extra ones, with the scenario's rule names checked against it.
     *
     * @throws BadInputException if a pack does not compile, or a name is unknown
     */
    public RuleBook bookFor(Scenario scenario) {
        RuleBook book = book(scenario.getPacks());
        scenario.verify(book);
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

    /** The model and pack paths that the scenarios loaded so far name, whether or not they exist. */
    public Set<Path> inputs() {
        return Set.copyOf(inputs);
    }

    Scenario load(Draft draft, boolean blanksAllowed) {
        Node root = draft.root.only("a scenario", Draft.KEYS);
        Path folder = draft.source.folder();
        noteInputs(root, folder);
        Models loaded = models.read(root.find("models"), folder);
        Scope scope = new Scope(loaded, blanksAllowed);
        Node seed = root.find("seed");
        var scenario = Scenario.builder()
                .source(draft.source)
                .line(draft.title.line)
                .title(draft.title.text().strip())
                .models(loaded)
                .scope(scope);
        Problems problems = new Problems();
        problems.attempt(() -> scenario.packs(
                listed(root, "packs").map(pack -> pack(pack, folder)).toList()));
        problems.attempt(
                () -> scenario.settings(StageKeys.read(root.find("stage"), seed == null ? 0 : seed.whole(), scope)));
        problems.attempt(() -> scenario.steps(steps(draft, scope)));
        problems.throwIfAny();
        return scenario.build();
    }

    private static List<Step> steps(Draft draft, Scope scope) {
        List<Step> steps = Steps.read(draft.root.require("a scenario", "steps"), scope);
        if (steps.stream().noneMatch(step -> step.expectation() != null)) {
            throw draft.title.error("this scenario has no \"expect\" step, so it checks nothing");
        }
        return steps;
    }

    private static PackName pack(Node node, Path folder) {
        try {
            return PackName.find(node.text(), folder);
        } catch (IllegalArgumentException e) {
            throw node.error(String.valueOf(e.getMessage()));
        }
    }

    private void noteInputs(Node root, Path folder) {
        Stream.concat(listed(root, "packs"), listed(root, "models"))
                .map(node -> Objects.requireNonNullElse(node.find("base"), node))
                .filter(node ->
                        node.isScalar() && !node.isBlank() && !node.text().contains("\n"))
                .forEach(node -> {
                    try {
                        inputs.add(ScenarioFiles.resolve(folder, node.text()));
                    } catch (InvalidPathException e) {
                        throw node.error("not a file name: " + e.getReason());
                    }
                });
    }

    private static Stream<Node> listed(Node root, String key) {
        Node list = root.find(key);
        return list == null ? Stream.empty() : list.items().stream();
    }
}
