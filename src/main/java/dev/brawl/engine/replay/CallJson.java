package dev.brawl.engine.replay;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import dev.brawl.base.Names;
import dev.brawl.engine.state.PropertyStore;
import dev.brawl.model.Attack;
import dev.brawl.model.BadInputException;
import dev.brawl.world.Binding;
import dev.brawl.world.Entity;
import dev.brawl.world.Property;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.Snapshots;
import dev.brawl.world.Spawn;
import dev.brawl.world.Variables;
import dev.brawl.world.World;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/** The arguments of any command of an entity or a world, as the {@code call} step of a scenario has them. */
public final class CallJson {
    /** Only the fields that differ from these are written. */
    private static final Map<Class<?>, Object> DEFAULTS =
            Map.of(Attack.class, Attack.of(0), Spawn.class, Spawn.of(""), Binding.class, Binding.at(0, 0, 0));

    /** The methods that only read, or that attach the game's own code. */
    private static final Predicate<String> NO_COMMAND = Pattern.compile(
                    "(get|is|has|read)[A-Z].*|on|onCue|trace|session|close|record|fingerprint|attach")
            .asMatchPredicate();

    private final Gson gson;
    private final Function<String, @Nullable Entity> entities;

    /** A command, ready to be given. */
    public record ReadCommand(Method method, List<@Nullable Object> arguments) {}

    /** With this way to find the entity of an id. */
    public CallJson(Function<String, @Nullable Entity> entities) {
        this.entities = entities;
        gson = PlainJson.builder()
                .registerTypeHierarchyAdapter(Entity.class, (JsonSerializer<Entity>)
                        (entity, type, context) -> new JsonPrimitive(entity.getId()))
                .registerTypeHierarchyAdapter(Entity.class, (JsonDeserializer<Entity>) (json, type, context) ->
                        entities.apply(json.getAsJsonPrimitive().getAsString()))
                .create();
    }

    /** The commands of {@link Entity}, {@link World} or {@link Variables}, by name. */
    public static SortedMap<String, List<Method>> commandsOf(Class<?> type) {
        return Stream.of(type.getMethods())
                .filter(method -> method.getDeclaringClass() != Snapshots.class && !NO_COMMAND.test(method.getName()))
                // Of two that fit, the one that takes a whole number comes first.
                .sorted(Comparator.comparing((Method method) ->
                                !List.of(method.getParameterTypes()).contains(long.class))
                        .thenComparing(Method::toString))
                .collect(Collectors.groupingBy(Method::getName, TreeMap::new, Collectors.toList()));
    }

    /**
     * The one of these commands that takes such arguments.
     *
     * @throws IllegalArgumentException with the forms that there are, if there is none
     */
    public ReadCommand read(List<Method> commands, List<JsonElement> given) {
        String reason = "";
        for (Method command : commands) {
            try {
                if (command.getParameterCount() == given.size()) {
                    return new ReadCommand(command, read(command, given));
                }
            } catch (BadInputException e) {
                throw e;
            } catch (JsonParseException
                    | IllegalArgumentException
                    | IllegalStateException
                    | UnsupportedOperationException e) {
                reason = e.getClass() == IllegalArgumentException.class ? "; " + e.getMessage() : reason;
            }
        }
        throw new IllegalArgumentException(commands.get(0).getName() + " takes "
                + commands.stream()
                        .map(command -> Stream.of(command.getParameterTypes())
                                .map(Class::getSimpleName)
                                .toList()
                                .toString())
                        .collect(Collectors.joining(" or "))
                + reason);
    }

    private List<@Nullable Object> read(Method command, List<JsonElement> given) {
        List<@Nullable Object> arguments = new ArrayList<>();
        for (Type type : command.getGenericParameterTypes()) {
            boolean assigned = !arguments.isEmpty() && arguments.get(0) instanceof Property;
            Class<?> raw = assigned
                    ? ((Property<?>) Objects.requireNonNull(arguments.get(0))).type()
                    : command.getParameterTypes()[arguments.size()];
            arguments.add(read(given.get(arguments.size()), assigned ? raw : type, raw));
        }
        return arguments;
    }

    private @Nullable Object read(JsonElement json, Type type, Class<?> raw) {
        if (json.isJsonNull()) {
            Validate.isTrue(!raw.isPrimitive(), "null is no %s", raw);
            return null;
        } else if (raw == Object.class) {
            return readValue(json);
        } else if (raw == Object[].class) {
            return json.getAsJsonArray().asList().stream()
                    .map(each -> read(each, Object.class, Object.class))
                    .toArray();
        } else if (raw == Duration.class) {
            return Duration.ofNanos(json.getAsLong());
        } else if (raw == Property.class) {
            String name = json.getAsString();
            return PropertyStore.PROPERTIES.stream()
                    .filter(property -> property.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("there is no property \"" + name + "\""));
        } else if (DEFAULTS.containsKey(raw)) {
            JsonObject whole = gson.toJsonTree(DEFAULTS.get(raw)).getAsJsonObject();
            List<String> fields =
                    Stream.of(raw.getDeclaredFields()).map(Field::getName).toList();
            json.getAsJsonObject().asMap().forEach((name, value) -> {
                Validate.isTrue(
                        fields.contains(name),
                        "%s has no field \"%s\"%s",
                        raw.getSimpleName(),
                        name,
                        Names.hint(name, fields));
                whole.add(name, value);
            });
            return gson.fromJson(whole, type);
        }
        return gson.fromJson(json, type);
    }

    /** A variable's value, or a cue's. */
    private @Nullable Object readValue(JsonElement json) {
        if (json instanceof JsonObject tagged) {
            Validate.isTrue(tagged.has("entity") || tagged.has("float"), "write {entity: id} or {float: 1.5}");
            return tagged.has("entity")
                    ? entities.apply(tagged.get("entity").getAsString())
                    : (Object) Float.valueOf(tagged.get("float").getAsString());
        }
        JsonPrimitive value = json.getAsJsonPrimitive();
        if (!value.isNumber()) {
            return value.isBoolean() ? (Object) value.getAsBoolean() : value.getAsString();
        } else if (!value.getAsString().matches("-?\\d{1,19}")) {
            return Double.valueOf(value.getAsString());
        }
        long whole = Long.parseLong(value.getAsString());
        return whole == (int) whole ? (Object) (int) whole : (Object) whole;
    }

    /** Copies of these arguments that no later change touches; null if a scenario cannot hold one of them. */
    static @Nullable List<@Nullable Object> keep(String command, @Nullable Object[] arguments) {
        List<@Nullable Object> kept = new ArrayList<>();
        for (Object argument : arguments) {
            boolean untyped = isUntyped(command, kept.size());
            Object copy = argument instanceof Spawn spawn ? withoutAttachment(spawn) : argument;
            if (argument instanceof Object[] several && (command.equals("cue") || !untyped)) {
                copy = new ArrayList<>(Arrays.asList(several));
            } else if (argument instanceof Collection<?> several && !untyped) {
                copy = new ArrayList<>(several);
            } else if (argument instanceof Collection) {
                return null;
            }
            Stream<?> parts = copy instanceof List<?> several
                    ? several.stream()
                    : copy instanceof Spawn spawn
                            ? Stream.of(spawn.getParent(), spawn.getOwner(), spawn.getVarsSource())
                            : Stream.ofNullable(copy);
            if (!parts.allMatch(part -> canWrite(part, untyped))) {
                return null;
            }
            kept.add(copy);
        }
        return kept;
    }

    JsonArray write(String command, List<@Nullable Object> arguments) {
        JsonArray all = new JsonArray();
        arguments.forEach(argument -> all.add(write(argument, isUntyped(command, all.size()))));
        return all;
    }

    private JsonElement write(@Nullable Object value, boolean untyped) {
        if (value == null) {
            return JsonNull.INSTANCE;
        } else if (value instanceof List<?> several) {
            JsonArray all = new JsonArray();
            several.forEach(each -> all.add(write(each, untyped)));
            return all;
        } else if (untyped && (value instanceof Entity || value instanceof Float)) {
            JsonObject tagged = new JsonObject();
            tagged.add(value instanceof Entity ? "entity" : "float", write(value, false));
            return tagged;
        } else if (value instanceof Property || value instanceof Duration) {
            return value instanceof Duration time
                    ? new JsonPrimitive(time.toNanos())
                    : new JsonPrimitive(value.toString());
        }
        JsonElement json = gson.toJsonTree(value);
        if (DEFAULTS.containsKey(value.getClass())) {
            JsonObject usual = gson.toJsonTree(DEFAULTS.get(value.getClass())).getAsJsonObject();
            usual.keySet().forEach(name -> json.getAsJsonObject().asMap().putIfAbsent(name, JsonNull.INSTANCE));
            json.getAsJsonObject()
                    .entrySet()
                    .removeIf(field -> field.getValue().toString().equals(String.valueOf(usual.get(field.getKey()))));
        }
        return json;
    }

    @SuppressWarnings("NullAway") // A spawn has none until it is given one.
    private static Spawn withoutAttachment(Spawn spawn) {
        return spawn.attach(null);
    }

    /** Whether the command takes any object there, so that the value must say its own type. */
    private static boolean isUntyped(String command, int place) {
        return place == 1 && (command.equals("set") || command.equals("setExactly") || command.equals("cue"));
    }

    /** A replay may never have met an entity that has been removed. */
    private static boolean canWrite(@Nullable Object value, boolean untyped) {
        if (value instanceof Entity entity) {
            return entity.exists();
        } else if (value instanceof Double || value instanceof Float) {
            return Double.isFinite(((Number) value).doubleValue());
        }
        boolean plain = value == null
                || value instanceof Integer
                || value instanceof Long
                || value instanceof String
                || value instanceof Boolean;
        return plain
                || (!untyped
                        && value != null
                        && value.getClass()
                                .getName()
                                .startsWith(RuleInfo.class.getPackageName().replace("world", "")));
    }
}
