package dev.brawl.drools.sentence;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.parser.lang.dsl.AntlrDSLMappingEntry;
import org.drools.drl.parser.lang.dsl.DSLMappingEntry;
import org.drools.drl.parser.lang.dsl.DefaultDSLMapping;
import org.drools.drl.parser.lang.dsl.DefaultExpander;

/** One entry of a DSL. Unlike Drools, it ignores letter case and must match a whole line. */
final class Sentence {
    static final Pattern GAP = Pattern.compile("\\{(\\w+)(:[^}]*)?}");

    /** Stands in for each comma while Drools reads a DSL, since it refuses one after a slot. */
    static final String COMMA = "zcommaz";

    private static final int ANY_CASE = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
    private static final String ANYTHING = "(.*?)";

    /** Its words and gaps. */
    final String key;

    /** Whether it adds to a pattern, and is none itself. */
    final boolean constraint;

    private final DSLMappingEntry entry;
    private final Pattern loose;
    private final Pattern strict;
    private final Map<String, Slot> slots = new LinkedHashMap<>();

    Sentence(DSLMappingEntry entry) {
        this.entry = entry;
        constraint = entry.getMappingKey().strip().startsWith("-");
        key = entry.getMappingKey()
                .strip()
                .replaceFirst("^-\\s*", "")
                .replaceAll(" +", " ")
                .replace(COMMA, ",");
        String pattern = entry.getKeyPattern().pattern().replace(COMMA, ",");
        if (constraint) {
            pattern = pattern.replaceFirst("-(\\\\s[*+])*", "");
        }
        loose = Pattern.compile(pattern, ANY_CASE);
        int from = 0;
        for (Matcher gap = GAP.matcher(key); gap.find(); ) {
            int at = pattern.indexOf(ANYTHING, from);
            if (at >= 0 && (gap.group(2) == null || gap.group(2).equals(":.*?"))) {
                Optional<Slot> slot = Slot.named(gap.group(1));
                slot.ifPresent(found -> slots.put(gap.group(1), found));
                String group = slot.map(found -> "(" + found.pattern + ")").orElse(ANYTHING);
                pattern = pattern.substring(0, at) + group + pattern.substring(at + ANYTHING.length());
                from = at + group.length();
            }
        }
        strict = Pattern.compile(pattern, ANY_CASE);
    }

    boolean belongsIn(Part part) {
        DSLMappingEntry.Section section = entry.getSection();
        return !section.equals(part == Part.WHEN ? DSLMappingEntry.CONSEQUENCE : DSLMappingEntry.CONDITION);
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

    /** The same with the slots' phrases as they are, for a sentence that stands for another. */
    String reword(String line, List<Sentence> phrases) {
        return expand(line, phrases, false);
    }

    private String expand(String line, List<Sentence> phrases, boolean toCode) {
        Matcher match = strict.matcher(line);
        if (!match.matches()) {
            throw new IllegalStateException(line);
        }
        Masks masks = new Masks("zs");
        String subject = slots.containsKey("Entity") ? Slot.ENTITY.translate(group(match, "Entity"), "") : "$self";
        StringBuilder masked = new StringBuilder();
        int from = 0;
        for (Map.Entry<String, Slot> slot : slots.entrySet()) {
            int group = entry.getVariables().getOrDefault(slot.getKey(), 0);
            masked.append(line, from, match.start(group));
            String phrase = match.group(group);
            masked.append(masks.hide(toCode ? slot.getValue().translate(phrase, subject) : phrase));
            from = match.end(group);
        }
        DefaultDSLMapping mapping = new DefaultDSLMapping();
        mapping.addEntry(asKeyword(Pattern.compile("^(?:" + loose.pattern() + ")$", ANY_CASE)));
        phrases.stream()
                .filter(phrase -> phrase != this)
                .forEach(phrase -> mapping.addEntry(phrase.asKeyword(phrase.loose)));
        DefaultExpander expander = new DefaultExpander();
        expander.addDSLMapping(mapping);
        String code = expander.expand(masked + line.substring(from));
        if (entry.getValuePattern().matches("(?s).*![ul]c.*")) {
            // Drools changes letter case by the machine's locale, and Turkish has two more kinds of i.
            code = code.replace('\u0130', 'I').replace('\u0131', 'i');
        }
        return masks.reveal(code).strip();
    }

    /** Whether it stands for a few words inside other sentences, such as {@code is less than=<}. */
    boolean isPhrase() {
        return slots.isEmpty() && !constraint && !entry.getValuePattern().contains("(");
    }

    /** A line that it matches. */
    String example() {
        return GAP.matcher(key)
                .replaceAll(gap ->
                        Slot.named(gap.group(1)).map(slot -> slot.example).orElse("..."));
    }

    private String group(Matcher match, String name) {
        return match.group(entry.getVariables().getOrDefault(name, 0));
    }

    /** Drools applies keywords to any text, and its other entries only inside a whole rule. */
    private DSLMappingEntry asKeyword(Pattern pattern) {
        AntlrDSLMappingEntry keyword = new AntlrDSLMappingEntry();
        keyword.setSection(DSLMappingEntry.KEYWORD);
        keyword.setMappingKey(key);
        keyword.setVariables(entry.getVariables());
        keyword.setKeyPattern(pattern);
        // Drools doubles a space between two slots.
        keyword.setValuePattern(entry.getValuePattern().replace(COMMA, ",").replace("}  {", "} {"));
        return keyword;
    }
}
