package dev.brawl.drools.advice;

import dev.brawl.base.Names;
import dev.brawl.drools.bridge.compiler.DrlTokens;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import dev.brawl.drools.bridge.compiler.DroolsParsers.Token;
import dev.brawl.drools.pack.DrlText;
import java.util.ArrayList;
import java.util.List;
import lombok.RequiredArgsConstructor;

/** The rule, or other declaration, around one line of a file that does not parse, as the tokens of Drools' lexer. */
final class RuleExcerpt {
    /** Word processors and web pages put these in place of quotes, spaces and minus signs. */
    private static final String FOREIGN =
            "[" + DrlText.CURLY_QUOTES + "\u2018\u2019\u00A0\u200B\u202F\u2013\u2014\u2212]";

    /** The line on which it starts. */
    final int first;

    final List<Word> words = new ArrayList<>();

    /** A place in the file, from 1. */
    record Spot(int line, int column) {}

    /** The parts of a rule. */
    enum Part {
        HEADING,
        CONDITIONS,
        COMMANDS
    }

    /** One token. Its methods take the distance to a neighbour, where 0 is the token itself. */
    @RequiredArgsConstructor
    final class Word {
        final int index;
        final String text;
        final Spot spot;
        final Part part;

        /** How many brackets are open before it. */
        final int depth;

        /** Whether the tokens from this distance on match these patterns, one each. */
        boolean is(int distance, String... patterns) {
            for (int i = 0; i < patterns.length; i++) {
                if (!exists(distance + i) || !at(distance + i).text.matches(patterns[i])) {
                    return false;
                }
            }
            return true;
        }

        boolean startsLine(int distance) {
            return exists(distance) && (!exists(distance - 1) || at(distance - 1).spot.line < at(distance).spot.line);
        }

        boolean touchesNext(int distance) {
            Word word = at(distance);
            return exists(distance + 1)
                    && at(distance + 1).spot.equals(new Spot(word.spot.line, word.spot.column + word.text.length()));
        }

        Word at(int distance) {
            return words.get(index + distance);
        }

        boolean ruleLacks(String keyword) {
            return words.get(0).text.equals("rule") && words.stream().noneMatch(word -> word.text.equals(keyword));
        }

        private boolean exists(int distance) {
            return index + distance >= 0 && index + distance < words.size();
        }
    }

    RuleExcerpt(List<String> lines, int line) {
        int start = line;
        while (start > 1 && !startsDeclaration(lines.get(start - 1))) {
            start--;
        }
        int end = line;
        while (end < lines.size() && !startsDeclaration(lines.get(end))) {
            end++;
        }
        first = start;
        read(String.join("\n", lines.subList(start - 1, end)));
    }

    /** The lexer drops what it does not know, so a sign stands in for each foreign one, and a last quote is added. */
    private void read(String text) {
        Part part = Part.HEADING;
        int depth = 0;
        int line = first;
        int lineStart = 0;
        for (Token token : DroolsParsers.tokens(text.replaceAll(FOREIGN, "~") + "\n\"")) {
            for (int end = text.indexOf('\n', lineStart);
                    end >= 0 && end < token.start();
                    end = text.indexOf('\n', lineStart)) {
                line++;
                lineStart = end + 1;
            }
            String written = token.text().equals("~") ? text.substring(token.start(), token.start() + 1) : token.text();
            part = written.equals("then") ? Part.COMMANDS : part;
            words.add(new Word(words.size(), written, new Spot(line, token.start() - lineStart + 1), part, depth));
            part = written.equals("when") && part == Part.HEADING ? Part.CONDITIONS : part;
            depth += token.nesting();
        }
    }

    private static boolean startsDeclaration(String line) {
        List<Token> tokens = DroolsParsers.tokens(line);
        return tokens.size() > 1
                && DrlTokens.STARTS.contains(Names.fold(tokens.get(0).text()));
    }
}
