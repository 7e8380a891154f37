package dev.brawl.drools.syntax;

import dev.brawl.drools.bridge.compiler.DrlTokens;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import dev.brawl.drools.bridge.compiler.DroolsParsers.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Blanks out as little of a rule as lets the rest be parsed: first the constraint with the error, then all the
 * conditions, and then the rule. Another declaration goes whole. Every other character keeps its place.
 */
final class SyntaxRecovery {

    /** The tokens that have been blanked out of conditions. */
    final List<Token> lost = new ArrayList<>();

    /** The names of the declarations that have been blanked out. */
    final Set<String> lostNames = new HashSet<>();

    private final DrlSource source;
    private final StringBuilder text;

    /** How often each rule has failed, by where it starts. */
    private final Map<Integer, Integer> failures = new HashMap<>();

    SyntaxRecovery(DrlSource source) {
        this.source = source;
        this.text = new StringBuilder(source.drl());
    }

    String text() {
        return text.toString();
    }

    int brokenParts() {
        return failures.size();
    }

    /** Returns false if the error comes before all declarations. The column counts from 0, and is -1 if it is unknown. */
    boolean blankAround(int line, int column) {
        int start = -1;
        int end = text.length();
        for (int row = line; row >= 1 && start < 0; row--) {
            start = firstWord(row).isEmpty() ? -1 : lineStart(row);
        }
        for (int row = line + 1; row <= source.breaks().size() + 1 && end == text.length(); row++) {
            end = firstWord(row).isEmpty() ? end : lineStart(row);
        }
        if (start >= 0 && firstWord(source.drlLineAt(start)).equals("rule")) {
            blankInRule(start, end, lineStart(line) + column - start);
        } else if (start >= 0) {
            failures.merge(start, 1, Integer::sum);
            lostNames.add(nameIn(DrlTokens.words(
                    text.substring(start, end).lines().findFirst().orElse(""))));
            blank(start, end);
        }
        return start >= 0;
    }

    /** The name that a declaration gives, from the words of its first line. */
    private static String nameIn(List<String> words) {
        List<String> heading = words.stream()
                .takeWhile(word -> !word.matches("[(;]"))
                .filter(word -> !word.matches("enum|trait|type"))
                .toList();
        boolean second = heading.size() > 1 && heading.get(0).matches("declare|query");
        return StringUtils.strip(heading.get(second ? 1 : heading.size() - 1), "\"");
    }

    private void blankInRule(int start, int end, int error) {
        int failure = failures.merge(start, 1, Integer::sum);
        List<Token> tokens = DroolsParsers.tokens(text.substring(start, end));
        List<String> words = tokens.stream().map(Token::text).toList();
        int when = words.indexOf("when");
        int then = words.indexOf("then");
        int at = (int) tokens.stream().filter(token -> token.start() < error).count();
        if (failure > 2 || when < 0 || then <= when + 1 || (failure == 1 && (at <= when || at > then))) {
            blank(start, end);
            return;
        }
        List<Token> conditions = tokens.subList(when + 1, then);
        List<Token> constraint = failure == 1 ? constraintAt(conditions, at - when - 1) : List.of();
        List<Token> part = constraint.isEmpty() ? conditions : constraint;
        part.forEach(token -> lost.add(new Token(token.text(), start + token.start())));
        Token after = tokens.get(tokens.indexOf(part.get(part.size() - 1)) + 1);
        blank(start + part.get(0).start(), start + after.start());
    }

    /** The constraint that holds this token, with one of the commas beside it; empty if the brackets do not show it. */
    private static List<Token> constraintAt(List<Token> tokens, int at) {
        int depth = 0;
        int before = -1;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            boolean ends = depth == 1 && (token.text().equals(",") || token.nesting() < 0);
            if (ends && i >= at && before >= 0 && before < at) {
                boolean commaBefore = tokens.get(before).text().equals(",");
                return commaBefore
                        ? tokens.subList(before, i)
                        : tokens.subList(before + 1, token.nesting() < 0 ? i : i + 1);
            }
            before = ends || (depth == 0 && token.nesting() > 0) ? i : before;
            depth += token.nesting();
        }
        return List.of();
    }

    /** The keyword with which this line starts a declaration; empty if it starts none. */
    private String firstWord(int line) {
        int end =
                line > source.breaks().size() ? text.length() : source.breaks().get(line - 1);
        List<Token> tokens = DroolsParsers.tokens(text.substring(lineStart(line), end));
        boolean starts = !tokens.isEmpty()
                && DrlTokens.STARTS.contains(tokens.get(0).text())
                && (tokens.size() == 1 || !tokens.get(1).text().matches("[.(=]"));
        return starts ? tokens.get(0).text() : "";
    }

    private int lineStart(int line) {
        return line == 1 ? 0 : source.breaks().get(line - 2) + 1;
    }

    private void blank(int start, int end) {
        IntStream.range(start, end).filter(at -> text.charAt(at) != '\n').forEach(at -> text.setCharAt(at, ' '));
    }
}
