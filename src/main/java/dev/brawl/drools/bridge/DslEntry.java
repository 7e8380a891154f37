package dev.brawl.drools.bridge;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.drools.drl.parser.lang.dsl.AntlrDSLMappingEntry;
import org.drools.drl.parser.lang.dsl.DSLMappingEntry;
import org.drools.drl.parser.lang.dsl.DSLTokenizedMappingFile;
import org.drools.drl.parser.lang.dsl.DefaultDSLMapping;
import org.drools.drl.parser.lang.dsl.DefaultExpander;

/** One entry of a {@code .dsl} file, read and applied by Drools. */
@RequiredArgsConstructor(access = AccessLevel.PRIVATE)
public final class DslEntry {
    /** Stands in for each comma while Drools reads a DSL, since it refuses one after a slot. */
    private static final String COMMA = "zcommaz";

    private final DSLMappingEntry entry;

    /** The entries of a DSL's text, unless Drools cannot read it. */
    public static Optional<List<DslEntry>> parse(String text) {
        DSLTokenizedMappingFile file = new DSLTokenizedMappingFile();
        try {
            return file.parseAndLoad(new StringReader(text.replace(",", COMMA)))
                    ? Optional.of(file.getMapping().getEntries().stream()
                            .map(DslEntry::new)
                            .toList())
                    : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Applies each entry to the text in turn, wherever the pattern beside it matches. */
    public static String expand(String text, List<Map.Entry<DslEntry, Pattern>> entries) {
        DefaultDSLMapping mapping = new DefaultDSLMapping();
        entries.forEach(each -> mapping.addEntry(each.getKey().asKeyword(each.getValue())));
        DefaultExpander expander = new DefaultExpander();
        expander.addDSLMapping(mapping);
        String code = expander.expand(text);
        // Drools changes letter case by the machine's locale, and Turkish has two more kinds of i.
        boolean changesCase = entries.get(0).getKey().meaning().matches("(?s).*![ul]c.*");
        return changesCase ? code.replace('\u0130', 'I').replace('\u0131', 'i') : code;
    }

    /** The text before the equals sign. */
    public String words() {
        return entry.getMappingKey().replace(COMMA, ",");
    }

    /** The regular expression that Drools made of the words. */
    public String pattern() {
        return entry.getKeyPattern().pattern().replace(COMMA, ",");
    }

    /** The text after the equals sign. */
    public String meaning() {
        // Drools doubles a space between two slots.
        return entry.getValuePattern().replace(COMMA, ",").replace("}  {", "} {");
    }

    /** The group of {@link #pattern} that holds this slot. */
    public int group(String slot) {
        return entry.getVariables().getOrDefault(slot, 0);
    }

    /** Whether it may be used among the conditions or, with false, among the commands. */
    public boolean appliesTo(boolean conditions) {
        return !entry.getSection().equals(conditions ? DSLMappingEntry.CONSEQUENCE : DSLMappingEntry.CONDITION);
    }

    /** Drools applies keywords to any text, and its other entries only inside a whole rule. */
    private DSLMappingEntry asKeyword(Pattern pattern) {
        AntlrDSLMappingEntry keyword = new AntlrDSLMappingEntry();
        keyword.setSection(DSLMappingEntry.KEYWORD);
        keyword.setMappingKey(words());
        keyword.setVariables(entry.getVariables());
        keyword.setKeyPattern(pattern);
        keyword.setValuePattern(meaning());
        return keyword;
    }
}
