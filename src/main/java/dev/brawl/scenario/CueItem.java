package dev.brawl.scenario;

import dev.brawl.world.Cue;
import dev.brawl.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entry of {@code cues}: a name, or a name with an entity and values. */
record CueItem(Node node, String name, List<Wanted> details) implements Item<Cue> {
    static final List<String> KEYS = List.of("name", "self", "values");

    static CueItem read(Node node, Scope scope) {
        if (node.isScalar()) {
            return new CueItem(node, node.text(), List.of());
        }
        List<Wanted> details = new ArrayList<>();
        for (Node.Entry entry : node.only("a cue", KEYS).entries()) {
            if (entry.name().equals("self")) {
                details.add(Wanted.of(entry, Entity.class, scope));
            } else if (entry.name().equals("values")) {
                var tests = entry.value().items().stream().map(Wanted::anything).toList();
                details.add(new Wanted(
                        entry,
                        actual -> actual instanceof List<?> values
                                && values.size() == tests.size()
                                && IntStream.range(0, tests.size())
                                        .allMatch(i -> tests.get(i).test(values.get(i)))));
            }
        }
        return new CueItem(node, node.require("a cue", "name").text(), details);
    }

    static String show(Cue cue) {
        String values = cue.values().isEmpty() ? "" : ", values: " + Values.show(cue.values());
        return "{name: " + Values.show(cue.name()) + ", self: " + Values.show(cue.self()) + values + "}";
    }

    @Override
    public boolean matches(Cue actual) {
        return resembles(actual) && wrong(actual).findAny().isEmpty();
    }

    @Override
    public boolean resembles(Cue actual) {
        return actual.name().equals(name);
    }

    @Override
    public String beside(Cue actual) {
        return show(actual);
    }

    @Override
    public List<String> differences(Cue actual) {
        return wrong(actual).map(Wanted::name).toList();
    }

    @Override
    public void correct(Editor editor, Cue actual) {
        wrong(actual).forEach(detail -> detail.correct(editor, valueOf(detail, actual)));
    }

    private Stream<Wanted> wrong(Cue actual) {
        return details.stream().filter(detail -> !detail.test().test(valueOf(detail, actual)));
    }

    private static @Nullable Object valueOf(Wanted detail, Cue cue) {
        return detail.name().equals("self") ? cue.self() : cue.values();
    }
}
