package dev.brawl.openbor.text;

import dev.brawl.base.Names;
import dev.brawl.base.Ticks;
import dev.brawl.model.AttackType;
import dev.brawl.model.FacingRule;
import dev.brawl.support.Constants;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the arguments of one command, counted from 1. A missing one is empty, and reads as 0. */
public record LineArguments(Line line, ProblemLog log) {
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[+-]?\\d+,\\d.*");

    public boolean has(int position) {
        return position <= line.arguments().size();
    }

    /** The arguments from that position on, counted from 1 again. */
    public LineArguments from(int position) {
        List<String> rest = line.arguments().stream().skip(position - 1L).toList();
        return new LineArguments(new Line(line.file(), line.number(), line.command(), rest), log);
    }

    /** The argument in lower case. */
    public String word(int position) {
        return Names.fold(line.argument(position));
    }

    public boolean is(int position, String word) {
        return line.argument(position).equalsIgnoreCase(word);
    }

    /** Every argument, in lower case. */
    public List<String> words() {
        return line.arguments().stream().map(Names::fold).toList();
    }

    public int integer(int position) {
        return isNumber(position) ? Numbers.integer(line.argument(position)) : 0;
    }

    public boolean flag(int position) {
        return integer(position) != 0;
    }

    public float decimal(int position) {
        String text = line.argument(position);
        float value = isNumber(position) ? Numbers.decimal(text).orElse(0f) : 0;
        return text.endsWith("%") ? value / 100 : value;
    }

    /** A decimal that may start with its point, and that a percent sign does not change. */
    public float plainDecimal(int position) {
        String text = line.argument(position);
        Optional<Float> value = Numbers.decimal(text);
        boolean startsWithPoint = value.isPresent() && !Numbers.isNumber(text);
        return startsWithPoint || isNumber(position) ? value.orElse(0f) : 0;
    }

    /** A number of seconds, in ticks. */
    public int seconds(int position) {
        return Ticks.ofSeconds(decimal(position));
    }

    /** The name of a model; null for {@code none} or no name. */
    public @Nullable String model(int position) {
        return !has(position) || is(position, "none") ? null : Names.intern(word(position));
    }

    /** The choice whose number is the argument, counting from {@code first}. */
    public <T> T numbered(int position, int first, List<T> choices, T otherwise) {
        long index = (long) integer(position) - first;
        return index >= 0 && index < choices.size() ? choices.get((int) index) : otherwise;
    }

    /** The meaning of a word, or nothing and a warning. {@code none} means nothing, silently. */
    public <T> Optional<T> lookUp(String word, String kind, Map<String, T> meanings) {
        T meaning = meanings.get(word);
        if (meaning == null && !word.equals("none")) {
            warn(() -> unknown(kind, word, meanings.keySet()));
        }
        return Optional.ofNullable(meaning);
    }

    /** The value after each flag in the arguments has changed it. */
    public <T> T flags(String kind, T start, Map<String, UnaryOperator<T>> meanings) {
        T value = start;
        for (String word : words()) {
            value = lookUp(word, kind, meanings)
                    .orElse(UnaryOperator.identity())
                    .apply(value);
        }
        return value;
    }

    /** The meanings of all the arguments. */
    public <T> Set<T> set(String kind, Map<String, T> meanings) {
        return words().stream()
                .flatMap(word -> lookUp(word, kind, meanings).stream())
                .collect(Collectors.toUnmodifiableSet());
    }

    public FacingRule facingRule(int position) {
        if (has(position) && !Numbers.isNumber(word(position))) {
            return lookUp(word(position), "direction", Keywords.FACING_RULES).orElse(FacingRule.NONE);
        }
        return numbered(position, -2, Keywords.FACING_RULES_FROM_MINUS_2, FacingRule.NONE);
    }

    /** An attack type by name, or nothing and a warning. */
    public Optional<AttackType> namedAttackType(int position) {
        Optional<AttackType> type = AttackType.find(word(position)).filter(found -> !found.equals(AttackType.GRABBED));
        if (type.isEmpty()) {
            List<String> names =
                    Constants.names(AttackType.class).stream().map(Names::fold).toList();
            warn(() -> unknown("attack type", word(position), names));
        }
        return type;
    }

    /** An attack type by name, or by the number that {@code attack<n>} has. */
    public AttackType attackType(int position) {
        return !has(position) || Numbers.isNumber(word(position))
                ? AttackType.numbered(integer(position))
                : namedAttackType(position).orElse(AttackType.NORMAL);
    }

    public void warn(Supplier<String> message) {
        log.warn(line, message);
    }

    public void error(Supplier<String> message) {
        log.error(line, message);
    }

    public String unknown(String kind, String word, Iterable<String> known) {
        return word.isEmpty()
                ? "\"" + line.command() + "\" is missing its " + kind
                : "unknown " + kind + " \"" + word + "\"" + Names.hint(word, known);
    }

    /** Also warns of an argument that will not be read as its author meant. */
    private boolean isNumber(int position) {
        String text = line.argument(position);
        boolean number = Numbers.isNumber(text);
        if (!number && !text.isEmpty()) {
            String advice = text.matches("[+-]?\\.\\d.*") ? "; put a 0 before the point" : "";
            warn(() -> "\"" + text + "\" is not a number, and reads as 0" + advice);
        } else if (text.indexOf(',') > 0 && DECIMAL_COMMA.matcher(text).matches()) {
            warn(() -> "\"" + text + "\" is read only up to its comma; use a point or a space");
        }
        return number;
    }
}
