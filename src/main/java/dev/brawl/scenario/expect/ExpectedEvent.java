package dev.brawl.scenario.expect;

import dev.brawl.event.HookEvent;
import dev.brawl.scenario.format.Accessor;
import dev.brawl.scenario.format.KnownNames;
import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.format.YamlNode;
import dev.brawl.scenario.trace.EventRecord;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An entry of {@code events}, {@code includes} or {@code excludes}. */
record ExpectedEvent(
        YamlNode node,
        Class<? extends Event> type,
        @Nullable String subject,
        List<ExpectedValue> values) implements ExpectedItem<EventRecord> {

    static ExpectedEvent read(YamlNode node, KnownNames names) {
        YamlNode name = node.isScalar() ? node : node.require("an event entry", "event");
        Class<? extends Event> type = EventRecord.TYPES.get(name.text());
        if (type == null) {
            throw name.unknown("event", EventRecord.TYPES.keySet());
        }
        List<ExpectedValue> values = new ArrayList<>();
        Map<String, Accessor> properties = EventRecord.properties(type);
        for (YamlNode.Entry entry : node.isScalar() ? List.<YamlNode.Entry>of() : node.entries()) {
            Accessor property = properties.get(entry.name());
            if (property != null) {
                values.add(ExpectedValue.of(entry, property.type(), names));
            } else if (entry.name().equals("type") && properties.containsKey("attackType")) {
                throw entry.key().unknownKey(name.text(), List.of("attackType"));
            } else if (!entry.name().equals("event")) {
                throw entry.key().unknownKey(name.text(), properties.keySet());
            }
        }
        YamlNode self = node.find("self");
        String id = self == null || self.isBlank() || self.isNull() ? null : names.id(self);
        return new ExpectedEvent(node, type, id == null || KnownNames.playerIndex(id) >= 0 ? null : id, values);
    }

    static ExpectedEvent readHook(YamlNode node, KnownNames names) {
        ExpectedEvent item = read(node, names);
        if (!HookEvent.class.isAssignableFrom(item.type)) {
            throw node.error(
                    "\"events\" lists hook events only; put " + item.type.getSimpleName() + " in \"includes\"");
        }
        return item;
    }

    @Override
    public boolean resembles(EventRecord actual) {
        return type.isAssignableFrom(actual.type())
                && values.stream()
                        .filter(value -> value.name().equals("self"))
                        .allMatch(self -> self.test().test(valueOf(actual, "self")));
    }

    @Override
    public String subjectOf(EventRecord actual) {
        return valueOf(actual, "self") instanceof Entity self ? self.getId() : "";
    }

    @Override
    public String showLikeThis(EventRecord actual) {
        if (!resembles(actual) || values.isEmpty()) {
            return actual.toString();
        }
        Map<String, @Nullable Object> shown = new LinkedHashMap<>();
        for (YamlNode.Entry entry : node.entries()) {
            String key = entry.name();
            shown.put(key, key.equals("event") ? type.getSimpleName() : valueOf(actual, key));
        }
        return Values.show(shown);
    }

    @Override
    public @Nullable Object valueOf(EventRecord actual, String name) {
        return actual.values().get(name);
    }
}
