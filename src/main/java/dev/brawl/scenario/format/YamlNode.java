package dev.brawl.scenario.format;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.brawl.base.Names;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.support.Constants;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A YAML value and its place. A scalar stays as written until a key says what it is, so {@code no} can be a name. */
public final class YamlNode {
    public enum Kind {
        /** Unquoted text. */
        PLAIN,
        QUOTED,
        /** Text below a {@code |} or {@code >}. */
        BLOCK,
        LIST,
        MAP
    }

    /** One key of a map, and its value. */
    public record Entry(YamlNode key, YamlNode value, boolean inBraces) {
        public String name() {
            return key.text;
        }
    }

    static final String NO_BREAK_SPACE = "\u00A0";

    private static final Set<String> YES = Set.of("true", "yes", "on", "1");
    private static final Set<String> NO = Set.of("false", "no", "off", "0");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?");

    public final Path file;
    public final Kind kind;
    public final int line;
    /** Where it starts and ends in its scenario's text, in code points. */
    final int start;

    public int end;
    /** Whether it is written in brackets or braces. */
    boolean flow;
    /** Whether it is, or is part of, an anchored value, which aliases may repeat elsewhere. */
    public boolean shared;

    private final String text;
    private final List<YamlNode> items;
    private final Map<String, Entry> entries;

    public YamlNode(Path file, Kind kind, String text, int line, int start) {
        this.file = file;
        this.kind = kind;
        this.text = text;
        this.line = line;
        this.start = start;
        this.items = kind == Kind.LIST ? new ArrayList<>() : List.of();
        this.entries = kind == Kind.MAP ? new LinkedHashMap<>() : Map.of();
    }

    void add(YamlNode item) {
        items.add(item);
    }

    void put(YamlNode key, YamlNode value) {
        Entry first = entries.putIfAbsent(key.text(), new Entry(key, value, flow));
        if (first != null) {
            String fix = key.text.equals("scenario") ? ", so put a line of --- between the two scenarios" : "";
            throw key.error("the key \"" + key.text + "\" is repeated; it is also on line " + first.key.line + fix);
        }
    }

    /** Marks it, and all in it, as standing in several places. */
    public void share() {
        shared = true;
        items.forEach(YamlNode::share);
        entries.values().forEach(entry -> entry.value.share());
    }

    /** The value as JSON. What is not in quotes may be a number, a boolean or null. */
    public JsonElement json() {
        if (kind == Kind.LIST) {
            JsonArray all = new JsonArray();
            items.forEach(item -> all.add(item.json()));
            return all;
        } else if (kind == Kind.MAP) {
            JsonObject all = new JsonObject();
            entries.forEach((name, entry) -> all.add(name, entry.value.json()));
            return all;
        }
        boolean bare = kind == Kind.PLAIN && text.matches("true|false|-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?");
        return isNull() ? JsonNull.INSTANCE : bare ? JsonParser.parseString(text) : new JsonPrimitive(text());
    }

    public boolean isScalar() {
        return kind != Kind.LIST && kind != Kind.MAP;
    }

    /** Whether nothing at all is written here. */
    public boolean isBlank() {
        return kind == Kind.PLAIN && text.isEmpty();
    }

    /** Whether it is blank, {@code []} or <code>{}</code>. */
    public boolean isEmpty() {
        return isScalar() ? isBlank() : items.isEmpty() && entries.isEmpty();
    }

    boolean isMultiLine() {
        return kind == Kind.BLOCK || text().contains("\n");
    }

    public boolean isNull() {
        return kind == Kind.PLAIN && (text.equalsIgnoreCase("null") || text.equals("~"));
    }

    public String text() {
        if (!isScalar() || isBlank()) {
            throw expected("a value");
        }
        return text;
    }

    public long whole() {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw expected("a whole number");
        }
    }

    int integer() {
        long value = whole();
        if (value != (int) value) {
            throw expected("a number between " + Integer.MIN_VALUE + " and " + Integer.MAX_VALUE);
        }
        return (int) value;
    }

    double decimal() {
        if (!isDecimal(text) || !Float.isFinite(Float.parseFloat(text))) {
            throw expected("a number, such as 12 or 1.5");
        }
        return Double.parseDouble(text);
    }

    public static boolean isDecimal(String text) {
        return DECIMAL.matcher(text).matches();
    }

    public boolean isFlag() {
        return YES.contains(Names.fold(text)) || NO.contains(Names.fold(text));
    }

    public boolean flag() {
        if (!isFlag()) {
            throw expected("true or false");
        }
        return YES.contains(Names.fold(text));
    }

    /** It may be written as in a rule, after the name of its type. */
    public <T> T constant(Class<T> type) {
        String qualifier = type.getSimpleName() + ".";
        try {
            return Constants.parse(type, text().startsWith(qualifier) ? text.substring(qualifier.length()) : text);
        } catch (IllegalArgumentException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    /** The value as a number, a flag, a text or a constant of that type. */
    Object as(Class<?> type) {
        return switch (type.getName()) {
            case "boolean" -> flag();
            case "int" -> integer();
            case "long" -> whole();
            case "float" -> (float) decimal();
            case "double" -> decimal();
            case "java.lang.String" -> text();
            default -> constant(type);
        };
    }

    /** The items of a list. A single value stands for a list of one. */
    public List<YamlNode> items() {
        if (isBlank()) {
            throw expected("a list");
        }
        return kind == Kind.LIST ? items : List.of(this);
    }

    public Collection<Entry> entries() {
        if (kind != Kind.MAP) {
            throw expected("keys and values, such as {key: value}");
        }
        return entries.values();
    }

    /** This map, once every key in it is known to be one of these. */
    public YamlNode only(String owner, Collection<String> keys) {
        for (Entry entry : entries()) {
            if (!keys.contains(entry.name())) {
                throw entry.key.unknownKey(owner, keys);
            }
        }
        return this;
    }

    public @Nullable YamlNode find(String key) {
        Entry entry = entries.get(key);
        return entry == null ? null : entry.value;
    }

    /** The items under a key of this map; none if it lacks the key. */
    public Stream<YamlNode> listed(String key) {
        return Stream.ofNullable(find(key)).flatMap(list -> list.items().stream());
    }

    public YamlNode require(String owner, String key) {
        YamlNode value = find(key);
        if (value == null) {
            throw error(owner + " needs \"" + key + "\"");
        }
        return value;
    }

    public BadInputException unknownKey(String owner, Collection<String> keys) {
        if (text.contains(":")) {
            return error("\"" + text + "\" needs a space after its colon");
        }
        if (!text.isEmpty() && text.chars().allMatch(Character::isDigit)) {
            return error("\"" + text + "\" is not a key; write a decimal with a point, and no comma in a number");
        }
        return error(owner + " has no key \"" + text + "\"" + help(keys));
    }

    public BadInputException unknown(String what, Collection<String> known) {
        return error("unknown " + what + " \"" + text + "\"" + help(known));
    }

    private String help(Collection<String> known) {
        if (!known.stream().map(Names::encodingHint).allMatch(String::isEmpty)) {
            return "; some names come from a file that is not UTF-8, and \"brawl check\" says which";
        }
        String hint = Names.hint(text, known);
        boolean listable = !known.isEmpty() && known.size() <= 50;
        return hint.isEmpty() && listable ? "; use one of " + String.join(", ", known) : hint;
    }

    public BadInputException expected(String what) {
        String found = switch (kind) {
            case LIST -> "a list";
            case MAP -> "keys and values";
            default -> isBlank() ? "nothing" : "\"" + StringUtils.abbreviate(text, 60) + "\"";
        };
        return error("expected " + what + ", but found " + found);
    }

    public BadInputException error(String message) {
        return new BadInputException(problem(message));
    }

    Problem problem(String message) {
        String invisible = text.contains(NO_BREAK_SPACE) ? " (it holds a no-break space; use a plain one)" : "";
        return Problem.error(file.toString(), line, message + invisible);
    }

    /** The value on one line, as YAML. */
    @Override
    public String toString() {
        return switch (kind) {
            case PLAIN -> text;
            case QUOTED, BLOCK -> Values.quote(text);
            case LIST -> items.toString();
            case MAP ->
                entries.values().stream()
                        .map(entry -> entry.key + ": " + entry.value)
                        .collect(Collectors.joining(", ", "{", "}"));
        };
    }
}
