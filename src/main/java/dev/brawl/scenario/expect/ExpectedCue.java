package dev.brawl.scenario.expect;

import dev.brawl.scenario.format.KnownNames;
import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.format.YamlNode;
import dev.brawl.world.Cue;
import dev.brawl.world.Entity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry of {@code cues}: a name, or a name with an entity and values. */
public record ExpectedCue(YamlNode node, String name, List<ExpectedValue> values) implements ExpectedItem<Cue> {
    public static final List<String> KEYS = List.of("name", "self", "values");

    static ExpectedCue read(YamlNode node, KnownNames names) {
        if (node.isScalar()) {
            return new ExpectedCue(node, node.text(), List.of());
        }
        List<ExpectedValue> details = new ArrayList<>();
        for (YamlNode.Entry entry : node.only("a cue", KEYS).entries()) {
            if (entry.name().equals("self")) {
                details.add(ExpectedValue.of(entry, Entity.class, names));
            } else if (entry.name().equals("values")) {
                details.add(new ExpectedValue(entry, ExpectedValue.each(entry.value())));
            }
        }
        return new ExpectedCue(node, node.require("a cue", "name").text(), details);
    }

    static String show(Cue cue) {
        String values = cue.values().isEmpty() ? "" : ", values: " + Values.show(cue.values());
        return "{name: " + Values.show(cue.name()) + ", self: " + Values.show(cue.self()) + values + "}";
    }

    @Override
    public boolean resembles(Cue actual) {
        return actual.name().equals(name);
    }

    @Override
    public String showLikeThis(Cue actual) {
        return show(actual);
    }

    @Override
    public @Nullable Object valueOf(Cue actual, String key) {
        return key.equals("self") ? actual.self() : actual.values();
    }
}
