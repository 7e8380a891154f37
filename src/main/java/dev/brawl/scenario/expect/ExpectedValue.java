package dev.brawl.scenario.expect;

import dev.brawl.model.AttackType;
import dev.brawl.scenario.format.KnownNames;
import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.format.YamlEditor;
import dev.brawl.scenario.format.YamlNode;
import dev.brawl.support.Constants;
import dev.brawl.world.Entity;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One expected value, such as {@code health: "> 0"}. */
record ExpectedValue(YamlNode.Entry entry, Predicate<@Nullable Object> test) {
    private static final Pattern COMPARISON = Pattern.compile("\\s*(<=|>=|==|!=|<|>)\\s*(\\S+)\\s*");
    private static final Set<String> POSITIONS = Set.of("x", "y", "z");
    private static final Set<String> MODELS = Set.of("model", "weapon", "colorModel");
    private static final double POSITION_TOLERANCE = 0.5;
    /** Other fractions are shown, and so recorded, to two places. */
    private static final double FRACTION_TOLERANCE = 0.01;

    private static final double ROUNDING_ERROR = 1e-9;

    /** The type says how to read what is written. That of a variable is {@code Object}. */
    static ExpectedValue of(YamlNode.Entry entry, Class<?> type, KnownNames names) {
        if (entry.value().isBlank()) {
            names.requireUpdating(entry);
            return new ExpectedValue(entry, actual -> false);
        }
        return new ExpectedValue(entry, test(entry.name(), entry.value(), type, names));
    }

    String name() {
        return entry.name();
    }

    /** Makes the written value the actual one. */
    void correct(YamlEditor editor, @Nullable Object actual) {
        editor.replace(entry, Values.show(actual));
    }

    private static Predicate<@Nullable Object> test(String name, YamlNode node, Class<?> type, KnownNames names) {
        if (type == Object.class) {
            return anything(node);
        }
        if (type == boolean.class) {
            return Predicate.isEqual(node.flag());
        }
        if (type == int.class || type == long.class) {
            return number(node, 0);
        }
        if (type.isPrimitive()) {
            return number(node, POSITIONS.contains(name) ? POSITION_TOLERANCE : FRACTION_TOLERANCE);
        }
        if (name.equals("arguments")) {
            return Predicate.isEqual(node.items().stream().map(YamlNode::text).toList());
        }
        if (type == List.class) {
            List<String> ids = node.items().stream().map(names::id).toList();
            return actual -> actual instanceof List<?> entities
                    && entities.stream()
                            .map(each -> ((Entity) each).getId())
                            .toList()
                            .equals(ids);
        }
        if (type != Entity.class && type != String.class) {
            return Predicate.isEqual(node.constant(type));
        }
        if (node.isNull()) {
            return Objects::isNull;
        }
        if (type == Entity.class) {
            String id = names.id(node);
            int player = KnownNames.playerIndex(id);
            return actual -> actual instanceof Entity entity
                    && (entity.getId().equals(id) || (player >= 0 && entity.getPlayerIndex() == player));
        }
        if (name.equals("animation")) {
            return Predicate.isEqual(names.animation(node));
        }
        return Predicate.isEqual(MODELS.contains(name) ? names.model(node) : node.text());
    }

    /** A test of a value whose type is only known when the scenario runs. */
    static Predicate<@Nullable Object> anything(YamlNode node) {
        if (node.isNull()) {
            return Objects::isNull;
        }
        if (node.kind == YamlNode.Kind.LIST) {
            return each(node);
        }
        if (node.kind == YamlNode.Kind.MAP) {
            return byKey(node);
        }
        String text = node.text();
        Matcher comparison = COMPARISON.matcher(text);
        boolean numeric = YamlNode.isDecimal(comparison.matches() ? comparison.group(2) : text);
        Predicate<@Nullable Object> whole =
                numeric ? number(node, ROUNDING_ERROR) : actual -> text.equals(String.valueOf(actual));
        Predicate<@Nullable Object> fraction = numeric ? number(node, FRACTION_TOLERANCE) : whole;
        return actual -> {
            if (actual instanceof Number) {
                return (actual instanceof Float ? fraction : whole).test(actual);
            }
            if (actual instanceof Entity entity) {
                return entity.getId().equals(text);
            }
            if (actual instanceof Enum<?> constant) {
                return Constants.find(constant.getDeclaringClass(), text).equals(Optional.of(constant));
            }
            if (actual instanceof AttackType) {
                return AttackType.find(text).equals(Optional.of(actual));
            }
            return actual instanceof Boolean
                    ? actual.toString().equalsIgnoreCase(text)
                    : actual != null && actual.toString().equals(text);
        };
    }

    /** A test of a collection, with one written value for each of its items. */
    static Predicate<@Nullable Object> each(YamlNode list) {
        var tests = list.items().stream().map(ExpectedValue::anything).toList();
        return actual -> {
            if (!(actual instanceof Collection<?> items) || items.size() != tests.size()) {
                return false;
            }
            Iterator<?> item = items.iterator();
            return tests.stream().allMatch(test -> test.test(item.next()));
        };
    }

    private static Predicate<@Nullable Object> byKey(YamlNode map) {
        var tests = map.entries().stream()
                .map(entry -> Map.entry(anything(entry.key()), anything(entry.value())))
                .toList();
        return actual -> actual instanceof Map<?, ?> values
                && values.size() == tests.size()
                && tests.stream()
                        .allMatch(test -> values.entrySet().stream()
                                .anyMatch(value -> test.getKey().test(value.getKey())
                                        && test.getValue().test(value.getValue())));
    }

    private static Predicate<@Nullable Object> number(YamlNode node, double tolerance) {
        Matcher comparison = COMPARISON.matcher(node.text());
        boolean compares = comparison.matches();
        String written = compares ? comparison.group(2) : node.text();
        if (!YamlNode.isDecimal(written)) {
            throw node.expected("a number, or a comparison in quotes such as \"> 0\"");
        }
        double expected = Double.parseDouble(written);
        if (tolerance == 0 && !compares && expected != Math.rint(expected)) {
            throw node.expected("a whole number");
        }
        String operator = compares ? comparison.group(1) : "==";
        return actual -> actual instanceof Number number && holds(operator, minus(number, written), tolerance);
    }

    /** A double cannot tell large whole numbers from their neighbours. */
    private static double minus(Number actual, String written) {
        return actual instanceof Long || actual instanceof BigInteger || actual instanceof BigDecimal
                ? new BigDecimal(actual.toString())
                        .subtract(new BigDecimal(written))
                        .doubleValue()
                : actual.doubleValue() - Double.parseDouble(written);
    }

    private static boolean holds(String operator, double difference, double tolerance) {
        return switch (operator) {
            case "<" -> difference < 0;
            case "<=" -> difference <= 0;
            case ">" -> difference > 0;
            case ">=" -> difference >= 0;
            case "!=" -> Math.abs(difference) > tolerance;
            default -> Math.abs(difference) <= tolerance;
        };
    }
}
