package dev.brawl.scenario.run;

import com.google.gson.GsonBuilder;
import dev.brawl.base.Names;
import dev.brawl.event.HookEvent;
import dev.brawl.model.AttackType;
import dev.brawl.scenario.expect.Expectation;
import dev.brawl.scenario.expect.ExpectedCue;
import dev.brawl.scenario.format.Accessor;
import dev.brawl.scenario.format.Key;
import dev.brawl.scenario.format.ModelEntries;
import dev.brawl.scenario.format.ParsedScenario;
import dev.brawl.scenario.format.Signature;
import dev.brawl.scenario.format.StageKeys;
import dev.brawl.scenario.trace.EventRecord;
import dev.brawl.support.Constants;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The JSON Schema of a scenario, made from the same tables that the loader reads by. */
public final class ScenarioSchema {
    private static final String CASE_VALUE = "^\\$\\w+$";
    private static final String STEP = "#/properties/steps/items";
    private static final Map<String, Object> TEXT = ref("text");
    private static final Map<String, Object> VALUE = ref("value");

    private final Map<String, Object> definitions = new TreeMap<>();

    private ScenarioSchema() {}

    /** The schema, in draft 7. */
    public static String json() {
        var gson = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
        return gson.toJson(new ScenarioSchema().scenario()) + "\n";
    }

    private Map<String, Object> scenario() {
        definitions.put("text", Map.of("type", List.of("string", "number", "boolean")));
        definitions.put("value", Map.of("type", List.of("string", "number", "boolean", "null")));
        definitions.put(
                "amount",
                anyOf(type("number"), pattern("^\\s*(<=|>=|==|!=|<|>)?\\s*[-+]?[0-9.]+\\s*$"), pattern(CASE_VALUE)));
        definitions.put("vars", map("type", "object", "additionalProperties", VALUE));
        Map<String, Object> lines = listOf(TEXT);
        Map<String, Object> variant = object(zip(ModelEntries.VARIANT_KEYS, TEXT, TEXT, lines, lines, lines), "base");
        Map<String, Object> keys = zip(
                ParsedScenario.KEYS,
                TEXT,
                lines,
                type("integer"),
                lines,
                of(StageKeys.KEYS),
                listOf(define("model", anyOf(TEXT, variant))),
                Map.of("type", List.of("boolean", "string")),
                type("boolean"),
                map("type", "array", "items", type("object")),
                map("type", "array", "items", step()));
        Map<String, Object> schema =
                map("$schema", "http://json-schema.org/draft-07/schema#", "title", "Brawl Rules scenario");
        schema.putAll(object(keys, "scenario", "steps"));
        schema.put("definitions", definitions);
        return schema;
    }

    private Map<String, Object> step() {
        Map<String, Object> steps = new LinkedHashMap<>();
        List<String> bare = new ArrayList<>();
        StepKinds.ALL.forEach((name, kind) -> {
            steps.put(name, of(kind.signature()));
            if (kind.signature().keys().isEmpty()) {
                bare.add(name);
            }
        });
        Map<String, Object> time = define(
                "time",
                anyOf(map("type", "integer", "minimum", 0), pattern("^[0-9.]+ ?(ms|s|min|m)?$"), pattern(CASE_VALUE)));
        Map<String, Object> expectation = expectation();
        Map<String, Object> awaited = new LinkedHashMap<>();
        Steps.AWAITED.forEach(
                key -> awaited.put(key, Map.of("$ref", STEP + "/anyOf/0/properties/expect/properties/" + key)));
        steps.put("wait", anyOf(time, object(map("until", object(awaited), "atMost", time), "until")));
        Map<String, Object> body = map("type", "array", "items", Map.of("$ref", STEP));
        steps.put(
                "repeat", object(map("times", map("type", "integer", "minimum", 1), "steps", body), "times", "steps"));
        steps.put("load", TEXT);
        steps.put("expect", expectation);
        Map<String, Object> step = object(steps);
        step.putAll(map("minProperties", 1, "maxProperties", 1));
        return anyOf(step, Map.of("enum", bare));
    }

    private Map<String, Object> expectation() {
        List<Object> hooks = new ArrayList<>();
        List<Object> others = new ArrayList<>();
        EventRecord.TYPES.forEach((name, type) -> {
            Map<String, Object> keys = new LinkedHashMap<>(Map.of("event", Map.of("const", name)));
            keys.putAll(expected(EventRecord.properties(type)));
            Map<String, Object> event = define(name, anyOf(object(keys, "event"), Map.of("const", name)));
            (HookEvent.class.isAssignableFrom(type) ? hooks : others).add(event);
        });
        Map<String, Object> hook = define("hookEvent", Map.of("anyOf", hooks));
        others.add(0, hook);
        Map<String, Object> events = listOf(define("event", Map.of("anyOf", others)));
        Map<String, Object> cue = anyOf(TEXT, object(zip(ExpectedCue.KEYS, TEXT, VALUE, listOf(VALUE)), "name"));
        Map<String, Object> expectation = object(zip(
                Expectation.KEYS,
                listOf(hook),
                events,
                events,
                listOf(TEXT),
                listOf(TEXT),
                listOf(define("cue", cue)),
                map("type", "object", "additionalProperties", state(Accessor.OF_ENTITY)),
                state(Accessor.of(World.class)),
                Map.of("const", true),
                TEXT));
        expectation.put("minProperties", 1);
        return expectation;
    }

    private Map<String, Object> state(Map<String, Accessor> properties) {
        Map<String, Object> keys = expected(properties);
        keys.put("vars", ref("vars"));
        if (properties.containsKey("playerIndex")) {
            keys.put("playerVars", ref("vars"));
            keys.put("legal", map("type", "object", "additionalProperties", VALUE));
        }
        return object(keys);
    }

    private Map<String, Object> expected(Map<String, Accessor> properties) {
        Map<String, Object> keys = new LinkedHashMap<>();
        properties.forEach((name, property) -> {
            Class<?> type = property.type();
            boolean number = type.isPrimitive() && type != boolean.class;
            keys.put(
                    name,
                    number
                            ? ref("amount")
                            : type == List.class ? listOf(TEXT) : type == String.class ? VALUE : of(type));
        });
        return keys;
    }

    private Map<String, Object> of(Signature signature) {
        Map<String, Object> keys = new LinkedHashMap<>();
        signature.keys().forEach(key -> keys.put(key.name(), of(key.type())));
        Map<String, Object> object =
                object(keys, signature.required().stream().map(Key::name).toArray(String[]::new));
        if (signature.required().isEmpty()) {
            object.put("type", List.of("object", "null"));
        }
        return object;
    }

    private Map<String, Object> of(Key.Type type) {
        if (type instanceof Key.Single single) {
            return of(single.type());
        }
        if (type instanceof Key.Anything) {
            return Map.of();
        }
        if (type instanceof Key.ListOf list) {
            return listOf(of(list.item()));
        }
        return type instanceof Key.Group group ? of(group.signature()) : ref("vars");
    }

    private Map<String, Object> of(Class<?> type) {
        if (type == boolean.class) {
            return define("flag", Map.of("enum", List.of(true, false, "yes", "no", "on", "off", 1, 0)));
        }
        if (type.isPrimitive()) {
            String number = type == int.class || type == long.class ? "integer" : "number";
            return define(number, anyOf(type(number), pattern(CASE_VALUE)));
        }
        if (type.isEnum() || type == AttackType.class) {
            // The list is for completion. Any letter case and OpenBOR's prefixes are right too.
            List<String> names = Constants.names(type).stream().map(Names::fold).toList();
            return define(type.getSimpleName(), anyOf(Map.of("enum", names), pattern("^[$\\w.]+$")));
        }
        return type == String.class ? TEXT : VALUE;
    }

    private Map<String, Object> define(String name, Map<String, Object> schema) {
        definitions.put(name, schema);
        return ref(name);
    }

    private static Map<String, Object> object(Map<String, Object> keys, String... required) {
        Map<String, Object> object = map("type", "object", "additionalProperties", false);
        if (required.length > 0) {
            object.put("required", List.of(required));
        }
        object.put("properties", keys);
        return object;
    }

    private static Map<String, Object> listOf(Map<String, Object> item) {
        return anyOf(map("type", "array", "items", item), item);
    }

    private static Map<String, Object> zip(List<String> keys, Object... schemas) {
        Map<String, Object> zipped = new LinkedHashMap<>();
        keys.forEach(key -> zipped.put(key, schemas[zipped.size()]));
        return zipped;
    }

    private static Map<String, Object> map(String first, Object one, String second, Object other) {
        return zip(List.of(first, second), one, other);
    }

    private static Map<String, Object> anyOf(Object... choices) {
        return Map.of("anyOf", List.of(choices));
    }

    private static Map<String, Object> pattern(String pattern) {
        return map("type", "string", "pattern", pattern);
    }

    private static Map<String, Object> type(String name) {
        return Map.of("type", name);
    }

    private static Map<String, Object> ref(String name) {
        return Map.of("$ref", "#/definitions/" + name);
    }
}
