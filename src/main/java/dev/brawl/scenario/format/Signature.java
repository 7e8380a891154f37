package dev.brawl.scenario.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The keys that a step, or a part of one, takes. */
public record Signature(String name, List<Key<?>> required, List<Key<?>> optional) {

    public List<Key<?>> keys() {
        return Stream.concat(required.stream(), optional.stream()).toList();
    }

    public KeyValues read(YamlNode node, KnownNames names) {
        Map<String, Object> values = new HashMap<>();
        if (required.isEmpty() && (node.isEmpty() || node.isNull())) {
            return new KeyValues(node, values);
        }
        List<Key<?>> keys = keys();
        if (node.kind != YamlNode.Kind.MAP) {
            throw node.expected((required.isEmpty() ? optional : required)
                    .stream().map(key -> key.name() + ": ...").collect(Collectors.joining(", ", name + ": {", "}")));
        }
        node.only(name, keys.stream().map(Key::name).toList());
        required.forEach(key -> node.require(name, key.name()));
        for (Key<?> key : keys) {
            YamlNode value = node.find(key.name());
            if (value != null) {
                values.put(key.name(), key.reader().apply(value, names));
            }
        }
        return new KeyValues(node, values);
    }
}
