package dev.brawl.scenario;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A scenario as maps, lists and values, for a tool that makes new scenarios of it. */
public final class PlainData {
    private PlainData() {}

    /**
     * The scenario's keys. The files that it names as packs and models are {@link Path}s.
     *
     * @throws dev.brawl.model.BadInputException if it is not a scenario
     */
    public static Map<String, @Nullable Object> of(ScenarioSource source) {
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        for (Node.Entry entry : new Draft(source).root.entries()) {
            Node value = entry.value();
            data.put(
                    entry.name(),
                    switch (entry.name()) {
                        case "packs" -> each(value, pack -> of(PackName.find(pack.text(), source.folder())));
                        case "models" -> each(value, model -> model(model, source.folder()));
                        case "steps" -> each(value, PlainData::value);
                        default -> value(value);
                    });
        }
        return data;
    }

    /** A pack as a scenario lists it. */
    public static Object of(PackName pack) {
        return Objects.<Object>requireNonNullElse(pack.path(), pack.name());
    }

    private static Object model(Node node, Path folder) {
        if (node.isScalar()) {
            boolean inline = node.kind == Node.Kind.BLOCK || node.text().contains("\n");
            return inline ? node.text() + "\n" : ScenarioFiles.resolve(folder, node.text());
        }
        Map<String, Object> variant = new LinkedHashMap<>();
        for (Node.Entry entry : node.entries()) {
            Node value = entry.value();
            variant.put(
                    entry.name(),
                    switch (entry.name()) {
                        case "base" -> model(value, folder);
                        case "name" -> value.text();
                        default -> each(value, Node::text);
                    });
        }
        return variant;
    }

    private static @Nullable Object value(Node node) {
        if (node.isScalar()) {
            return Values.read(node);
        }
        if (node.kind == Node.Kind.LIST) {
            return each(node, PlainData::value);
        }
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        node.entries().forEach(entry -> map.put(entry.name(), value(entry.value())));
        return map;
    }

    private static List<@Nullable Object> each(Node list, Function<Node, @Nullable Object> read) {
        List<@Nullable Object> items = new ArrayList<>();
        list.items().forEach(item -> items.add(read.apply(item)));
        return items;
    }
}
