package dev.brawl.scenario.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import lombok.With;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The text of one scenario. Files are cut into these before any YAML is parsed, so that scenarios are parsed in
 * parallel and a syntax error costs only its own.
 *
 * @param file where it is, which relative paths start from
 * @param line the line of the file on which the text begins
 * @param offset the character of the file at which the text begins
 * @param text one YAML document
 * @param row the case that it stands for, if it has any
 */
public record ScenarioSource(
        Path file, int line, int offset, String text, @With Cases.@Nullable CaseRow row) {
    public ScenarioSource(Path file, int line, int offset, String text) {
        this(file, line, offset, text, null);
    }

    /** The scenarios of a text that stands for this file, which need not exist. */
    public static List<ScenarioSource> split(Path file, String text) {
        List<ScenarioSource> sources = new ArrayList<>();
        int start = 0;
        int startLine = 1;
        int at = 0;
        int line = 1;
        boolean content = false;
        for (Iterator<String> rows = text.lines().iterator(); rows.hasNext(); line++) {
            String row = rows.next();
            // YAML reserves this marker at the start of a line, even inside a quoted or block text.
            boolean marker = row.equals("---") || row.startsWith("--- ") || row.startsWith("---\t");
            if (marker) {
                if (content) {
                    sources.add(new ScenarioSource(file, startLine, start, text.substring(start, at)));
                }
                start = at;
                startLine = line;
                content = false;
            }
            content = content || hasContent(marker ? row.substring(3) : row);
            at += row.length() + (text.startsWith("\r\n", at + row.length()) ? 2 : 1);
        }
        if (content) {
            sources.add(new ScenarioSource(file, startLine, start, text.substring(start)));
        }
        return sources.stream().flatMap(source -> Cases.of(source).stream()).toList();
    }

    /** A name for a scenario that cannot be parsed. */
    public String likelyTitle() {
        return text.lines()
                .filter(row -> row.startsWith("scenario: "))
                .map(row ->
                        StringUtils.abbreviate(row.substring(row.indexOf(' ')).strip(), 200))
                .findFirst()
                .orElse("(no title)");
    }

    /** The folder that its paths start from. */
    public Path folder() {
        return file.resolveSibling("");
    }

    private static boolean hasContent(String row) {
        String bare = row.strip();
        return !bare.isEmpty() && !bare.startsWith("#") && !bare.startsWith("%YAML") && !bare.equals("...");
    }
}
