package dev.brawl.scenario;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The keys that a step, or a part of one, takes. */
record Signature(String name, List<Key<?>> required, List<Key<?>> optional) {

    List<Key<?>> keys() {
        return Stream.concat(required.stream(), optional.stream()).toList();
    }

    Arguments read(Node node, Scope scope) {
        Map<String, Object> values = new HashMap<>();
        if (required.isEmpty() && (node.isEmpty() || node.isNull())) {
            return new Arguments(node, values);
        }
        List<Key<?>> keys = keys();
        if (node.kind != Node.Kind.MAP) {
            throw node.expected((required.isEmpty() ? optional : required)
                    .stream().map(key -> key.name() + ": ...").collect(Collectors.joining(", ", name + ": {", "}")));
        }
        node.only(name, keys.stream().map(Key::name).toList());
        required.forEach(key -> node.require(name, key.name()));
        for (Key<?> key : keys) {
            Node value = node.find(key.name());
            if (value != null) {
                values.put(key.name(), key.form().reader().apply(value, scope));
            }
        }
        return new Arguments(node, values);
    }
}
