package dev.brawl.drools.table;

import dev.brawl.drools.bridge.compiler.DrlTokens;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import dev.brawl.drools.bridge.compiler.DroolsParsers.Token;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The rows at the top of a table that say what each column does.
 *
 * @param objects the same as the snippets, if the table leaves that row empty
 */
record Heading(Row kinds, Row objects, Row snippets) {
    private static final Pattern WHOLE_PATTERN = Pattern.compile(
            "(\\$?\\w+\\s*:\\s*)?[A-Z]\\w*\\s*\\(|(not|exists|eval|forall\\s*\\((?![^{}]*\\)\\{)|accumulate)\\b");
    private static final Pattern BARE_CALL =
            Pattern.compile("(?!insert|delete|retract|update|modify|if\\b)\\w+\\s*\\(");

    Column column(int index, @Nullable Column left, Column.Reading reading) {
        ColumnKind kind = kind(index);
        if (kind != ColumnKind.CONDITION && kind != ColumnKind.ACTION) {
            String snippet = kind == ColumnKind.METADATA ? code(snippets, index) : "";
            return new Column(index, kind, "", false, snippet, reading);
        }
        String snippet = code(snippets.filled(), index);
        String object = objects.equals(snippets) ? "" : code(objects, index);
        boolean continues = false;
        if (left != null && left.kind == kind && !left.object.isEmpty()) {
            // A pattern that is written again is a second one, as in Drools. But a rule has only one event.
            continues = object.isEmpty()
                    ? left.object.equals(merged(index)) || !standsAlone(kind, snippet)
                    : object.equals(left.object) && PropertyTypes.isEvent(object);
            object = continues ? left.object : object;
        }
        if (kind == ColumnKind.CONDITION && object.isEmpty() && snippet.matches("[a-z][^(]*")) {
            throw objects.mistake(
                    index, "the first CONDITION of a pattern needs it above its code, such as DamageApplied");
        }
        return new Column(index, kind, object, continues, snippet, reading);
    }

    private ColumnKind kind(int index) {
        String heading = kinds.cell(index);
        boolean notes =
                snippets.cell(index).isEmpty() && ColumnKind.nearest(heading).isEmpty();
        return ColumnKind.of(heading)
                .or(() -> notes ? Optional.of(ColumnKind.DESCRIPTION) : Optional.empty())
                .orElseThrow(() -> kinds.mistake(index, ColumnKind.unknown(heading)));
    }

    private String merged(int index) {
        return objects.merged().getOrDefault(index, "");
    }

    /** A CSV file does not show which cells are merged, so an empty one is taken to be, unless its code needs none. */
    private static boolean standsAlone(ColumnKind kind, String snippet) {
        return kind == ColumnKind.CONDITION
                ? WHOLE_PATTERN.matcher(snippet).lookingAt()
                : !BARE_CALL.matcher(snippet).lookingAt();
    }

    /** A cell's code without the comments around it. It is checked here, since the compiler would do so for every row. */
    private static String code(Row row, int column) {
        String code = Column.straightened(row.cell(column)).replaceFirst("\\s*(\\.\\.\\.|\u2026)$", "");
        // A quote that is never closed takes in this last semicolon.
        List<Token> tokens = DroolsParsers.tokens(code + "\n;");
        if (tokens.isEmpty() || tokens.get(tokens.size() - 1).start() <= code.length()) {
            throw row.mistake(column, "a quote is never closed");
        }
        List<String> words = DrlTokens.words(code);
        int unclosed = Collections.frequency(words, "(") - Collections.frequency(words, ")");
        if (unclosed != 0) {
            throw row.mistake(column, "a " + (unclosed > 0 ? ")" : "(") + " is missing");
        } else if (String.join(" ", words).matches("[^(;\"]*\\w = [\"$][^(;]*")) {
            throw row.mistake(column, "write == to compare; one = assigns");
        } else if (words.isEmpty()) {
            return code;
        }
        Token last = tokens.get(tokens.size() - 2);
        return code.substring(tokens.get(0).start(), last.start() + last.text().length());
    }
}
