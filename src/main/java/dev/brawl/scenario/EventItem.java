package dev.brawl.scenario;

import dev.brawl.event.HookEvent;
import dev.brawl.world.Event;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An entry of {@code events}, {@code includes} or {@code excludes}. */
record EventItem(Node node, Class<? extends Event> type, List<Wanted> values) implements Item<EventRecord> {

    static EventItem read(Node node, Scope scope) {
        Node name = node.isScalar() ? node : node.require("an event entry", "event");
        Class<? extends Event> type = EventRecord.TYPES.get(name.text());
        if (type == null) {
            throw name.unknown("event", EventRecord.TYPES.keySet());
        }
        List<Wanted> values = new ArrayList<>();
        Map<String, Property> properties = EventRecord.properties(type);
        for (Node.Entry entry : node.isScalar() ? List.<Node.Entry>of() : node.entries()) {
            Property property = properties.get(entry.name());
            if (property != null) {
                values.add(Wanted.of(entry, property.type(), scope));
            } else if (entry.name().equals("type") && properties.containsKey("attackType")) {
                throw entry.key().unknownKey(name.text(), List.of("attackType"));
            } else if (!entry.name().equals("event")) {
                throw entry.key().unknownKey(name.text(), properties.keySet());
            }
        }
        return new EventItem(node, type, values);
    }

    static EventItem readHook(Node node, Scope scope) {
        EventItem item = read(node, scope);
        if (!HookEvent.class.isAssignableFrom(item.type)) {
            throw node.error(
                    "\"events\" lists hook events only; put " + item.type.getSimpleName() + " in \"includes\"");
        }
        return item;
    }

    @Override
    public boolean matches(EventRecord actual) {
        return actual.type() == type && wrong(actual).isEmpty();
    }

    @Override
    public boolean resembles(EventRecord actual) {
        return actual.type() == type && !differences(actual).contains("self");
    }

    @Override
    public String beside(EventRecord actual) {
        if (!resembles(actual) || values.isEmpty()) {
            return actual.toString();
        }
        Map<String, @Nullable Object> shown = new LinkedHashMap<>();
        for (Node.Entry entry : node.entries()) {
            shown.put(
                    entry.name(),
                    entry.name().equals("event")
                            ? actual.name()
                            : actual.values().get(entry.name()));
        }
        return Values.show(shown);
    }

    @Override
    public List<String> differences(EventRecord actual) {
        return wrong(actual).stream().map(Wanted::name).toList();
    }

    @Override
    public void correct(Editor editor, EventRecord actual) {
        wrong(actual).forEach(value -> value.correct(editor, actual.values().get(value.name())));
    }

    private List<Wanted> wrong(EventRecord actual) {
        List<Wanted> wrong = new ArrayList<>();
        for (Wanted value : values) {
            if (!value.test().test(actual.values().get(value.name()))) {
                wrong.add(value);
            }
        }
        return wrong;
    }
}
