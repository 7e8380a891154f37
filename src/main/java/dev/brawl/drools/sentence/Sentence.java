package dev.brawl.drools.sentence;

import dev.brawl.drools.bridge.DslEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One entry of a DSL. Unlike Drools, it ignores letter case and must match a whole line. */
final class Sentence {
    static final Pattern GAP = Pattern.compile("\\{(\\w+)(:[^}]*)?}");

    private static final int ANY_CASE = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
    private static final String ANYTHING = "(.*?)";

    /** Its words and gaps. */
    final String key;

    /** Whether it is a constraint to add to a pattern, and not a whole pattern. */
    final boolean constraint;

    private final DslEntry entry;
    private final Pattern loose;
    private final Pattern strict;
    private final Map<String, SentenceSlot> slots = new LinkedHashMap<>();

    Sentence(DslEntry entry) {
        this.entry = entry;
        constraint = entry.words().strip().startsWith("-");
        key = entry.words().strip().replaceFirst("^-\\s*", "").replaceAll(" +", " ");
        String pattern = entry.pattern();
        if (constraint) {
            pattern = pattern.replaceFirst("-(\\\\s[*+])*", "");
        }
        loose = Pattern.compile(pattern, ANY_CASE);
        int from = 0;
        for (Matcher gap = GAP.matcher(key); gap.find(); ) {
            int at = pattern.indexOf(ANYTHING, from);
            if (at >= 0 && (gap.group(2) == null || gap.group(2).equals(":.*?"))) {
                Optional<SentenceSlot> slot = SentenceSlot.named(gap.group(1));
                slot.ifPresent(found -> slots.put(gap.group(1), found));
                String group = slot.map(found -> "(" + found.pattern + ")").orElse(ANYTHING);
                pattern = pattern.substring(0, at) + group + pattern.substring(at + ANYTHING.length());
                from = at + group.length();
            }
        }
        strict = Pattern.compile(pattern, ANY_CASE);
    }

    boolean belongsIn(RulePart part) {
        return entry.appliesTo(part == RulePart.WHEN);
    }

    boolean matches(String line) {
        return strict.matcher(line).matches();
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

    private String expand(String line, List<Sentence> phrases, boolean toCode) {
        Matcher match = strict.matcher(line);
        if (!match.matches()) {
            throw new IllegalStateException(line);
        }
        Placeholders masks = new Placeholders("zs");
        String subject = slots.containsKey("Entity")
                ? SentenceSlot.ENTITY.translate(match.group(entry.group("Entity")), "")
                : "$self";
        StringBuilder masked = new StringBuilder();
        int from = 0;
        for (Map.Entry<String, SentenceSlot> slot : slots.entrySet()) {
            int group = entry.group(slot.getKey());
            masked.append(line, from, match.start(group));
            String phrase = match.group(group);
            masked.append(masks.hide(toCode ? slot.getValue().translate(phrase, subject) : phrase));
            from = match.end(group);
        }
        List<Map.Entry<DslEntry, Pattern>> entries = new ArrayList<>();
        entries.add(Map.entry(entry, Pattern.compile("^(?:" + loose.pattern() + ")$", ANY_CASE)));
        phrases.stream()
                .filter(phrase -> phrase != this)
                .forEach(phrase -> entries.add(Map.entry(phrase.entry, phrase.loose)));
        return masks.reveal(DslEntry.expand(masked + line.substring(from), entries))
                .strip();
    }

    /** Whether it stands for a few words inside other sentences, such as {@code is less than=<}. */
    boolean isPhrase() {
        return slots.isEmpty() && !constraint && !entry.meaning().contains("(");
    }

    /** A line that it matches. */
    String example() {
        return GAP.matcher(key)
                .replaceAll(gap -> SentenceSlot.named(gap.group(1))
                        .map(slot -> slot.example)
                        .orElse("..."));
    }
}
