package dev.brawl.scenario.format;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A scenario as maps, lists and values, for a tool that makes new scenarios of it. */
public final class ScenarioData {
    private ScenarioData() {}

    /**
     * The scenario's keys. The files that it names as packs, models and level are {@link Path}s.
     *
     * @throws dev.brawl.model.BadInputException if it is not a scenario
     */
    public static Map<String, @Nullable Object> of(ScenarioSource source) {
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        for (YamlNode.Entry entry : new ParsedScenario(source).root.entries()) {
            YamlNode value = entry.value();
            Object read = switch (entry.name()) {
                case "stage" -> stage(value, source.folder());
                case "packs" -> each(value, pack -> of(PackName.find(pack.text(), source.folder())));
                case "models" -> each(value, model -> model(model, source.folder()));
                case "scripts" -> value.isFlag() ? value.flag() : ScenarioFiles.scriptFolder(value, source.folder());
                case "steps" -> each(value, ScenarioData::value);
                default -> value(value);
            };
            data.put(entry.name(), read);
        }
        return data;
    }

    /** A pack as a scenario lists it. */
    public static Object of(PackName pack) {
        return Objects.<Object>requireNonNullElse(pack.path(), pack.name());
    }

    private static Map<String, @Nullable Object> stage(YamlNode node, Path folder) {
        Map<String, @Nullable Object> stage = new LinkedHashMap<>();
        for (YamlNode.Entry entry : node.isEmpty() ? List.<YamlNode.Entry>of() : node.entries()) {
            YamlNode value = entry.value();
            stage.put(
                    entry.name(),
                    entry.name().equals("level") ? ScenarioFiles.resolve(folder, value.text()) : value(value));
        }
        return stage;
    }

    private static Object model(YamlNode node, Path folder) {
        if (node.isScalar()) {
            return node.isMultiLine() ? node.text() + "\n" : ScenarioFiles.resolve(folder, node.text());
        }
        Map<String, Object> variant = new LinkedHashMap<>();
        for (YamlNode.Entry entry : node.entries()) {
            YamlNode value = entry.value();
            Object read = switch (entry.name()) {
                case "base" -> model(value, folder);
                case "name" -> value.text();
                default -> each(value, YamlNode::text);
            };
            variant.put(entry.name(), read);
        }
        return variant;
    }

    private static @Nullable Object value(YamlNode node) {
        if (node.isScalar()) {
            return Values.read(node);
        }
        if (node.kind == YamlNode.Kind.LIST) {
            return each(node, ScenarioData::value);
        }
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        node.entries().forEach(entry -> map.put(entry.name(), value(entry.value())));
        return map;
    }

    private static List<@Nullable Object> each(YamlNode list, Function<YamlNode, @Nullable Object> read) {
        return list.items().stream().<@Nullable Object>map(read).toList();
    }
}
