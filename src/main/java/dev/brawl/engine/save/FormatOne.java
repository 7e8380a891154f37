package dev.brawl.engine.save;

import static dev.brawl.engine.save.SaveFile.GSON;
import static dev.brawl.engine.save.SnapshotCodec.INITIAL;
import static dev.brawl.engine.save.ValueCodec.pairs;
import static java.util.Map.entry;

import dev.brawl.model.Models;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/**
 * Migrates the files of release 0.1.0, which hold a tree of its objects under their class and field names. As it is
 * read, each of the engine's objects becomes a map in the shape of its record, and any other branch a stored value.
 */
@RequiredArgsConstructor
@SuppressWarnings("NullAway") // Whatever is missing throws, and the file is then refused as damaged.
final class FormatOne {
    private static final int DEEPEST = 256;

    /** The kinds of branch, and the fields, whose names have changed. */
    private static final Map<String, String> RENAMED = Map.ofEntries(
            entry("array", "longs"),
            entry("engine.Affliction", "active-effect"),
            entry("engine.SavedFacts$Reference", "declared-object"),
            entry("engine.SavedFacts$Constant", "declared-constant"),
            entry("engine.Actor.origin", "model"),
            entry("engine.Conduct.spawnTick", "spawnTime"),
            entry("engine.Gear.colorSet", "ownColorSet"),
            entry("engine.Gear.weapon", "weaponNumber"),
            entry("engine.HitMemory.combo", "comboHits"),
            entry("engine.HitMemory.remembered", "painFacing"),
            entry("engine.Level.now", "tick"),
            entry("engine.Links.subEntity", "summon"),
            entry("engine.Playback.dueTime", "frameTime"),
            entry("engine.Playback.entrance", "entering"),
            entry("engine.Playback.serial", "animationChanges"),
            entry("engine.Vitals.seal", "sealCost"),
            entry("model.Models.byName", "models"));

    private final ByteBuffer in;
    private final List<String> texts = new ArrayList<>();
    private final ValueCodec codec = new ValueCodec(Models.of(), List.of());
    private Set<Object> properties = Set.of();

    static SavedWorld migrate(ByteBuffer body) {
        return GSON.fromJson(GSON.toJsonTree(new FormatOne(body).readItem(0)), SavedWorld.class);
    }

    /** Each item starts with a letter for its type. A text is spelt once, and then given by its number. */
    private @Nullable Object readItem(int depth) {
        int type = in.get();
        return switch (type) {
            case '-' -> null;
            case 'y', 'n' -> type == 'y';
            case 'i' -> (int) readNumber();
            case 'l' -> codec.write(readNumber());
            case 'f' -> codec.write(Float.intBitsToFloat(Integer.reverse((int) readNumber())));
            case 'd' -> codec.write(Double.longBitsToDouble(Long.reverse(readNumber())));
            case 't' -> texts.get((int) readNumber());
            case 'T' -> readText();
            case '(' -> readBranch(depth);
            default -> throw new IllegalArgumentException("unknown type " + type);
        };
    }

    /** Seven bits to a byte, with the sign lowest. */
    private long readNumber() {
        long bits = 0;
        for (int shift = 0, next = -1; next < 0; shift += 7) {
            next = in.get();
            bits |= (next & 0x7FL) << shift;
        }
        return (bits >>> 1) ^ -(bits & 1);
    }

    private String readText() {
        int length = (int) readNumber();
        String text = in.asCharBuffer().limit(length).toString();
        in.position(in.position() + length * Character.BYTES);
        texts.add(text);
        return text;
    }

    private @Nullable Object readBranch(int depth) {
        Validate.isTrue(depth <= DEEPEST, "the tree is too deep");
        long count = readNumber();
        String kind = (String) readItem(depth + 1);
        List<Object> items = new ArrayList<>();
        while (items.size() < count) {
            Object item = readItem(depth + 1);
            boolean isName = items.size() % 2 == 0 && item instanceof String;
            items.add(isName ? RENAMED.getOrDefault(kind + "." + item, (String) item) : item);
        }
        return switch (kind) {
            case "world" -> world(fields(items));
            case "engine.Actor" -> entity(fields(items));
            case "engine.Dice" -> rest(items.get(1)).get(0);
            case "engine.VariableStore" -> pairs(rest(items.get(1)));
            case "shared" -> items.get(1) instanceof Map<?, ?> player ? numbered(player, items.get(0)) : items.get(1);
            case "model" -> tagged(count == 1 ? "model" : "weapon-model", items);
            case "animation" -> tagged(count == 0 ? "no-animation" : "animation", items);
            case "model.Models", "model.ModelText" ->
                List.of(tagOf(kind), "content", tagged(tagOf(kind) + "-content", items));
            // The one constant that has been dropped stays as its name.
            case "world.Aspect" -> items.contains("OTHER") ? "OTHER" : tagged("aspect", items);
            default ->
                kind.startsWith("engine.") && !RENAMED.containsKey(kind) ? fields(items) : tagged(tagOf(kind), items);
        };
    }

    /** A record knows the types of its components, so these lose their tags. */
    private static Map<Object, Object> fields(List<Object> items) {
        Map<Object, Object> fields = pairs(items);
        fields.replaceAll((name, value) -> switch (String.valueOf(name)) {
            case "entities", "timers", "facts", "matches", "derived", "marks" ->
                value instanceof List ? rest(value) : value;
            case "numbered", "fields" -> pairs(rest(value));
            case "model", "spareNanos" -> rest(value).get(0);
            default -> value;
        });
        return fields;
    }

    private static Object numbered(Map<?, ?> player, Object number) {
        return Map.of("number", number, "lives", player.get("lives"), "score", player.get("score"));
    }

    private Object world(Map<Object, Object> world) {
        Map<?, ?> level = (Map<?, ?>) world.get("level");
        world.putAll(level);
        world.putAll(Map.of("progress", level, "properties", properties));
        return world;
    }

    /** The fields of an entity's parts have become its properties. */
    private Object entity(Map<Object, Object> entity) {
        Map<Object, Object> values =
                new TreeMap<>(Map.of("faction", INITIAL, "offenses", INITIAL, "defenses", INITIAL));
        List.of("motion", "playback", "conduct", "vitals", "memory", "links", "gear")
                .forEach(part -> values.putAll((Map<?, ?>) entity.remove(part)));
        values.put("definition", entity.remove("definition"));
        List<?> effects = rest(values.remove("afflictions")).stream()
                .filter(Objects::nonNull)
                .toList();
        values.put("effects", effects.isEmpty() ? null : tagged("list", effects));
        Iterator<String> places = List.of("first", "second", "third", "fourth").iterator();
        List<Object> swings = new ArrayList<>(List.of("swings"));
        rest(values.put("swings", swings)).forEach(key -> Collections.addAll(swings, places.next(), key));
        values.put("invincibility", tagged("list", rest(values.get("invincibility"))));
        List<Object> marks = new ArrayList<>((List<?>) values.remove("marks"));
        if ((Boolean) values.remove("mpDraining")) {
            marks.add("MP_DRAINING");
        }
        entity.put("marks", marks);
        entity.put("player", values.remove("player"));
        entity.put("values", values.values());
        entity.put("slot", (Boolean) entity.get("exists") ? entity.get("slot") : -1);
        properties = values.keySet();
        return entity;
    }

    /** For example, {@code model.Attack$Ground} has become {@code attack-ground}. */
    private static String tagOf(String kind) {
        String words = kind.replaceAll("\\w+\\.", "").replaceAll("(?<=[a-z])\\$?(?=[A-Z])", "-");
        return RENAMED.getOrDefault(kind, words.toLowerCase(Locale.ROOT));
    }

    private static List<?> tagged(String tag, List<?> items) {
        return Stream.concat(Stream.of(tag), items.stream()).toList();
    }

    /** The items after a value's tag; none for null. */
    private static List<?> rest(@Nullable Object value) {
        return value instanceof List<?> list ? list.subList(1, list.size()) : List.of();
    }
}
