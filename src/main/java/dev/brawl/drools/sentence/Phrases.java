package dev.brawl.drools.sentence;

import dev.brawl.base.Names;
import dev.brawl.drools.pack.Numerals;
import dev.brawl.world.Entity;
import dev.brawl.world.EntityProperties;
import dev.brawl.world.World;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The words that fill slots, and their Java. */
public final class Phrases {
    static final Map<String, String> ENTITIES = table("""
            it=$self, itself=$self, the attacker=$attacker, the target=$target, that one=$each, the new one=$spawned,
            the foe=$foe,
            its parent=$self.getParent(), its owner=$self.getOwner(), its summon=$self.getSubEntity(),
            its opponent=$self.getOpponent(), its holder=$self.getHolder(), its captive=$self.getHeld(),
            its platform=$self.getPlatform()""");
    static final Map<String, String> KEEPERS = keepers();
    static final Map<String, String> OWNERS = owners();
    static final Map<String, String> KINDS = table("""
            boss=, entity=, player=PLAYER, enemy=ENEMY, npc=NPC, item=ITEM, obstacle=OBSTACLE, trap=TRAP""");
    static final Map<String, String> STATS = getters("get", int.class, float.class);
    static final Map<String, String> AMOUNTS = table("""
            the force=$force, the damage=$healthLost, the drop=$drop, the tag=$tag, the points=$points,
            the tick=world.getTick()""");
    static final Map<String, String> STATES = states();
    static final Map<String, String> SWITCHES = switches();
    static final Map<String, String> BARRIERS = table("""
            a wall=WALL, a platform=PLATFORM, an obstacle=OBSTACLE, a ceiling=CEILING, an edge of the floor=FLOOR_EDGE,
            a side of the screen=SCREEN_EDGE, a push box=ENTITY""");
    static final Map<String, String> COMPARISONS = table("""
            is===, is not=!=, is below=<, is less than=<, is above=>, is more than=>, is at least=>=, is at most=<=""");

    /** A designer's text, which {@link Placeholders} has taken out from between its quotes. */
    static final String TEXT = "\"[^\"]*\"";

    private static final List<String> ORDINALS =
            List.of("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth");

    /** An argument of a frame's command. */
    static final String ARGUMENT = "the " + any(ORDINALS) + " argument";

    static final String NUMERAL = "-?\\d+(?:[.,]\\d+)?";
    static final String NUMBER = "(?:" + NUMERAL + " ?% of )?(?:" + NUMERAL + "|" + any(AMOUNTS.keySet()) + "|"
            + ARGUMENT + "|" + any(OWNERS.keySet()) + " (?:" + any(STATS.keySet()) + "|" + TEXT + "))";

    private Phrases() {}

    /** The phrases, by property, for this property of an event and for the others that can stand in its place. */
    public static Map<String, String> like(String property) {
        Map<String, String> phrases = new LinkedHashMap<>();
        Stream.of(AMOUNTS, ENTITIES)
                .filter(table -> table.containsValue("$" + property))
                .flatMap(table -> table.entrySet().stream())
                .filter(entry ->
                        entry.getKey().startsWith("the ") && entry.getValue().startsWith("$"))
                .forEach(entry -> phrases.put(entry.getValue().substring(1), entry.getKey()));
        return phrases;
    }

    /** A pattern for any of these phrases, longest first. */
    static String any(Collection<String> phrases) {
        return phrases.stream()
                .sorted(Comparator.comparing(String::length).reversed())
                .collect(Collectors.joining("|", "(?:", ")"));
    }

    static String lookUp(Map<String, String> table, String phrase) {
        return Objects.requireNonNull(table.get(Names.fold(phrase)), phrase);
    }

    /** The test that an entity is of a kind, such as {@code enemy} or {@code "ogre"}. */
    static String isKind(String entity, String phrase) {
        String kind = Names.fold(phrase).replaceFirst("^(an?|any|the) ", "");
        if (kind.startsWith("\"")) {
            return entity + ".getModel() == " + kind;
        } else if (kind.equals("boss")) {
            return entity + ".isBoss() || " + entity + ".getModel() == \"boss\"";
        }
        String type = KINDS.getOrDefault(kind, "");
        return type.isEmpty() ? entity + " != null" : entity + ".getType() == EntityType." + type;
    }

    static String number(String written) {
        String phrase = Names.fold(written);
        List<String> share = List.of(written.split("(?i) ?% of ", 2));
        if (share.size() == 2) {
            return "(" + number(share.get(1)) + " * " + number(share.get(0)) + " / 100)";
        }
        if (phrase.matches(ARGUMENT)) {
            return argument("number", phrase);
        }
        for (Map.Entry<String, String> owner : OWNERS.entrySet()) {
            String rest = phrase.startsWith(owner.getKey() + " ")
                    ? phrase.substring(owner.getKey().length() + 1)
                    : "";
            if (rest.startsWith("\"") || STATS.containsKey(rest)) {
                String variable = written.substring(owner.getKey().length() + 1);
                return owner.getValue() + "." + STATS.getOrDefault(rest, "number(" + variable + ")");
            }
        }
        return Numerals.literal(phrase, false).orElseGet(() -> lookUp(AMOUNTS, phrase));
    }

    /** The call that reads the argument which the phrase names. */
    static String argument(String reader, String phrase) {
        return "$command." + reader + "(" + ORDINALS.indexOf(StringUtils.split(Names.fold(phrase))[1]) + ")";
    }

    static String ticks(String written) {
        String phrase = Names.fold(written);
        String amount = number(written.substring(0, written.lastIndexOf(' ')));
        if (phrase.matches(".* ticks?")) {
            return amount;
        }
        return amount.matches(NUMERAL)
                ? new BigDecimal(amount)
                        .multiply(BigDecimal.valueOf(World.TICKS_PER_SECOND))
                        .setScale(0, RoundingMode.HALF_UP)
                        .toPlainString()
                : amount + " * " + World.TICKS_PER_SECOND;
    }

    /** A sentence for each number that an entity has a setter for, as the lines of a .dsl file. */
    static String setters() {
        return Stream.of(Entity.class.getMethods())
                .filter(method ->
                        method.getName().startsWith("set") && (takes(method, int.class) || takes(method, double.class)))
                .map(method -> "[then]set {Whose} " + words(method, "set") + " to {Number}={Whose}." + method.getName()
                        + "({Number});\n")
                .sorted()
                .collect(Collectors.joining());
    }

    /** The entity's getters of these types, by their names in words. So a new property needs no line here. */
    private static Map<String, String> getters(String prefix, Class<?>... types) {
        return Stream.of(EntityProperties.class.getMethods())
                .filter(method -> method.getName().startsWith(prefix)
                        && method.getParameterCount() == 0
                        && List.of(types).contains(method.getReturnType()))
                .collect(Collectors.toMap(
                        method -> words(method, prefix),
                        method -> method.getName() + "()",
                        (one, same) -> one,
                        TreeMap::new));
    }

    private static String words(Method method, String prefix) {
        return Names.fold(String.join(
                " ", StringUtils.splitByCharacterTypeCamelCase(method.getName().substring(prefix.length()))));
    }

    private static Map<String, String> states() {
        Map<String, String> states = getters("is", boolean.class);
        // These two do not read as English after "is".
        states.remove("exists");
        states.put("idle", Objects.requireNonNull(states.remove("idling")));
        return states;
    }

    /** The setter of each state that has one. */
    private static Map<String, String> switches() {
        Set<String> setters = Stream.of(Entity.class.getMethods())
                .filter(method -> takes(method, boolean.class))
                .map(Method::getName)
                .collect(Collectors.toSet());
        Map<String, String> switches = new TreeMap<>(STATES);
        switches.replaceAll((state, getter) -> "set" + StringUtils.substringBetween(getter, "is", "("));
        switches.values().retainAll(setters);
        return switches;
    }

    private static boolean takes(Method method, Class<?> type) {
        return method.getParameterCount() == 1 && method.getParameterTypes()[0] == type;
    }

    private static Map<String, String> keepers() {
        Map<String, String> keepers = new LinkedHashMap<>(ENTITIES);
        keepers.put("the world", "world");
        keepers.put("its player", "$self.getPlayerVars()");
        return keepers;
    }

    private static Map<String, String> owners() {
        Map<String, String> owners = new LinkedHashMap<>();
        keepers().forEach((phrase, code) -> owners.put(code.equals("$self") ? "its" : phrase + "'s", code));
        return owners;
    }

    private static Map<String, String> table(String pairs) {
        Map<String, String> table = new LinkedHashMap<>();
        for (String pair : pairs.split(",\\s+", -1)) {
            table.put(pair.substring(0, pair.indexOf('=')), pair.substring(pair.indexOf('=') + 1));
        }
        return table;
    }
}
