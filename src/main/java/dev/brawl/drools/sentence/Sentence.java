package dev.brawl.drools.sentence;

import dev.brawl.base.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** One entry of a DSL. Unlike Drools, it ignores letter case and must match a whole line. */
final class Sentence {
    /** A gap's name, and any colon and pattern after it. */
    static final Pattern GAP =
            Pattern.compile("(?<!\\\\|\\\\[pP])\\{([\\p{L}_$][\\p{L}\\d_$]*+)(:(?:[^{}]++|\\{[^{}]*+})*+)?}");

    /** The part of a rule, a category that only Drools' editor uses, the words, and the meaning. */
    private static final Pattern ENTRY = Pattern.compile("(?i)\\s*\\[(when|then|condition|consequence|\\*)]"
            + "\\s*+(?:\\[[^]\\s]*+])?+((?:[^=\\\\{]++|\\\\.|\\{[^{}]*+}|\\{)++)=(.*)");

    private static final Pattern REFERENCE = Pattern.compile("\\{([^{}!\\s]++)(?:!([^{}]*+))?}");
    private static final Pattern USED_GAP = Pattern.compile("(?<!\\\\|\\\\[pP])\\{(\\p{L}\\w*+)[!}]");
    private static final Pattern TAKES_ANY_NUMBER =
            Pattern.compile("\\{Number} \\{Comparison} \\{Number2}|\\S+\\.(set|add|cue)\\(\\{Text}, \\{Number}\\);");
    /** A command whose numbers are all places, speeds or factors. */
    private static final Pattern TAKES_FRACTIONS =
            Pattern.compile("\\.(moveTo|toss|knockOver|spawn|bindTo|carry|throwHeld"
                    + "|set(Velocity|Launch|Speed|Antigravity|Base|Offense|Defense))\\(");

    private static final String ANYTHING = ".*?";

    /** Its words and gaps. */
    final String key;

    /** Whether it is a constraint to add to a pattern, and not a whole pattern. */
    final boolean constraint;

    private final Set<RulePart> parts;
    private final String meaning;
    private final Pattern pattern;

    /** The names of its gaps. The group of each is named after its index. */
    private final List<String> gaps = new ArrayList<>();

    private final Map<String, SentenceSlot> slots = new HashMap<>();

    /** Reads an entry that is on one line. An {@code IllegalArgumentException} says what is wrong with it. */
    Sentence(String text) {
        Matcher entry = ENTRY.matcher(text);
        if (!entry.matches() || entry.group(2).isBlank()) {
            throw new IllegalArgumentException("write [when] or [then], the sentence, \"=\" and its meaning");
        }
        parts = switch (Names.fold(entry.group(1))) {
            case "when", "condition" -> Set.of(RulePart.WHEN);
            case "then", "consequence" -> Set.of(RulePart.THEN);
            default -> Set.of(RulePart.values());
        };
        constraint = entry.group(2).strip().startsWith("-");
        key = entry.group(2).strip().replaceFirst("^-\\s*", "").replaceAll("\\s+", " ");
        meaning = entry.group(3).strip().replaceAll("\\\\([#{}$])", "$1").replace("\\n", "\n");
        try {
            pattern = Pattern.compile(regex(), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException(
                    "its words are a regular expression, so ( [ * + ? = need a backslash, and each { needs its }", e);
        }
        // Drools would fill such a gap from an earlier line. Left in a string, it would pass for text.
        for (Matcher used = USED_GAP.matcher(entry.group(3)); used.find(); ) {
            if (!gaps.contains(used.group(1))) {
                throw new IllegalArgumentException("its words have no {" + used.group(1)
                        + "}; add that slot, or write \\{ and \\} for plain braces");
            }
        }
    }

    boolean belongsIn(RulePart part) {
        return parts.contains(part);
    }

    boolean matches(String line) {
        return pattern.matcher(line).matches();
    }

    /**
     * The code for a line that it matches, to which these phrases are applied in turn, as Drools would.
     *
     * @throws IllegalArgumentException if a slot holds an unknown constant or an ambiguous number
     */
    String expand(String line, List<Sentence> phrases) {
        return expand(line, phrases, true);
    }

    /** Like {@link #expand}, but leaves the slots' phrases in English, for a sentence defined as another. */
    String reword(String line, List<Sentence> phrases) {
        return expand(line, phrases, false);
    }

    /** Whether it stands for a few words inside other sentences, such as {@code is less than=<}. */
    boolean isPhrase() {
        return slots.isEmpty() && !constraint && !meaning.contains("(");
    }

    /** A line that it matches. */
    String example() {
        return GAP.matcher(key)
                .replaceAll(gap -> SentenceSlot.named(gap.group(1))
                        .map(slot -> slot.example)
                        .orElse("..."));
    }

    private String regex() {
        StringBuilder regex = new StringBuilder("(?<!\\w)");
        int from = 0;
        String takes = "";
        for (Matcher gap = GAP.matcher(key); gap.find(); from = gap.end()) {
            String name = gap.group(1);
            // The kinds of list in Drools' editor limit nothing.
            takes = gap.group(2) == null || gap.group(2).matches(":(ENUM|CF|DATE|BOOLEAN):.*")
                    ? ANYTHING
                    : gap.group(2).substring(1);
            Optional<SentenceSlot> slot = takes.equals(ANYTHING) ? SentenceSlot.named(name) : Optional.empty();
            slot.ifPresent(found -> slots.put(name, found));
            regex.append(words(key.substring(from, gap.start())))
                    .append("(?<g" + gaps.size() + ">")
                    .append(slot.map(found -> found.pattern).orElse(words(takes)))
                    .append(')');
            gaps.add(name);
        }
        boolean endsOpen = from == key.length() && takes.equals(ANYTHING);
        return regex + words(key.substring(from)) + (endsOpen ? "$" : "(?!\\w)");
    }

    private static String words(String written) {
        return written.replaceAll("(?<!\\\\)\\$", "\\\\\\$").replace(" ", "\\s+");
    }

    private String expand(String line, List<Sentence> phrases, boolean toCode) {
        Matcher match = pattern.matcher(line);
        if (!match.matches()) {
            throw new IllegalStateException(line);
        }
        String subject =
                slots.containsKey("Entity") ? SentenceSlot.ENTITY.translate(filling(match, "Entity"), "") : "$self";
        Placeholders masks = new Placeholders("zs");
        String code = meaningWith(gap -> {
            String phrase = filling(match, gap);
            SentenceSlot slot = slots.get(gap);
            return slot == null || phrase.isEmpty()
                    ? phrase
                    : masks.hide(toCode ? widened(slot.translate(phrase, subject)) : phrase);
        });
        for (Sentence phrase : phrases) {
            code = phrase == this ? code : phrase.replaceIn(code);
        }
        return masks.reveal(code).strip();
    }

    /** Reads a variable with its fraction and all its digits where any number will do. A share drops fractions. */
    private String widened(String code) {
        if (!TAKES_ANY_NUMBER.matcher(meaning).matches()) {
            return TAKES_FRACTIONS.matcher(meaning).find() ? withFractions(code) : code;
        }
        boolean whole = code.startsWith("(") || meaning.contains(".cue(");
        return code.replace(".number(", whole ? ".longNumber(" : ".decimal(");
    }

    /** Variables and arguments keep their fractions. In a command of several numbers, a share of a variable does not. */
    private String withFractions(String code) {
        boolean whole = code.startsWith("(") && !meaning.matches("\\{Whose}\\.\\w+\\(\\{Number}\\);");
        return whole ? code.replace("$command.number(", "$command.decimal(") : code.replace(".number(", ".decimal(");
    }

    private String replaceIn(String code) {
        Matcher match = pattern.matcher(code);
        return match.replaceAll(found -> Matcher.quoteReplacement(meaningWith(gap -> filling(match, gap))));
    }

    /** Empty for a gap in an optional part that was left out. */
    private String filling(Matcher match, String gap) {
        return Objects.requireNonNullElse(match.group("g" + gaps.indexOf(gap)), "");
    }

    private String meaningWith(UnaryOperator<String> fillings) {
        return REFERENCE
                .matcher(meaning)
                .replaceAll(reference -> Matcher.quoteReplacement(
                        gaps.contains(reference.group(1))
                                ? GapFunctions.apply(reference.group(2), fillings.apply(reference.group(1)))
                                : reference.group()));
    }
}
