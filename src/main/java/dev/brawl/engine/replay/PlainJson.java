package dev.brawl.engine.replay;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import dev.brawl.base.Names;
import dev.brawl.model.AttackType;
import dev.brawl.support.Constants;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.Validate;

/** The library's immutable values as JSON, under the names of their fields, so that a new field needs nothing here. */
final class PlainJson {
    private static final Pattern BARE = Pattern.compile("(?!(?i:true|false|null)$)[A-Za-z_][\\w.#-]*");

    private PlainJson() {}

    static GsonBuilder builder() {
        GsonBuilder gson = new GsonBuilder().disableHtmlEscaping().serializeSpecialFloatingPointValues();
        // Gson would read a float by way of a double, which may round it twice.
        JsonDeserializer<Float> floats = (json, type, context) -> Float.valueOf(json.getAsString());
        gson.registerTypeAdapter(float.class, floats).registerTypeAdapter(Float.class, floats);
        gson.registerTypeAdapter(
                int.class, (JsonDeserializer<Integer>) (json, type, context) -> Integer.valueOf(json.getAsString()));
        gson.registerTypeAdapter(
                long.class, (JsonDeserializer<Long>) (json, type, context) -> Long.valueOf(json.getAsString()));
        gson.registerTypeAdapter(String.class, (JsonDeserializer<String>)
                (json, type, context) -> json.getAsJsonPrimitive().getAsString().intern());
        gson.registerTypeAdapter(boolean.class, (JsonDeserializer<Boolean>) (json, type, context) -> {
            Validate.isTrue(json.getAsJsonPrimitive().isBoolean(), "expected true or false, but found %s", json);
            return json.getAsBoolean();
        });
        JsonSerializer<Object> names = (constant, type, context) ->
                new JsonPrimitive(Names.fold(constant instanceof Enum<?> own ? own.name() : constant.toString()));
        JsonDeserializer<Object> constants =
                (json, type, context) -> Constants.parse((Class<?>) type, json.getAsString());
        for (Class<?> type : List.of(Enum.class, AttackType.class)) {
            gson.registerTypeHierarchyAdapter(type, names).registerTypeHierarchyAdapter(type, constants);
        }
        // The order of the library's own sets changes from run to run.
        return gson.registerTypeHierarchyAdapter(Set.class, (JsonSerializer<Set<?>>)
                (set, type, context) -> context.serialize(set.stream()
                        .sorted(Comparator.comparing(String::valueOf))
                        .toList()));
    }

    /** The value as YAML, on one line. */
    static String yamlOf(JsonElement json) {
        if (json.isJsonObject()) {
            return json.getAsJsonObject().entrySet().stream()
                    .map(entry -> yamlOf(entry.getKey()) + ": " + yamlOf(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        } else if (json.isJsonArray()) {
            return json.getAsJsonArray().asList().stream()
                    .map(PlainJson::yamlOf)
                    .collect(Collectors.joining(", ", "[", "]"));
        }
        return json instanceof JsonPrimitive text && text.isString() ? yamlOf(text.getAsString()) : json.toString();
    }

    /** The text as YAML. It is in quotes unless it could be taken for nothing else. */
    static String yamlOf(String text) {
        if (BARE.matcher(text).matches()) {
            return text;
        }
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(letter -> {
            if (letter == '"' || letter == '\\') {
                quoted.append('\\').appendCodePoint(letter);
            } else if ((letter >= ' ' && letter <= '~') || Character.isLetterOrDigit(letter)) {
                quoted.appendCodePoint(letter);
            } else {
                quoted.append(String.format(Locale.ROOT, letter > 0xFFFF ? "\\U%08X" : "\\" + "u%04X", letter));
            }
        });
        return quoted.append('"').toString();
    }
}
