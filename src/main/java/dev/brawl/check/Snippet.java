package dev.brawl.check;

import dev.brawl.model.Problem;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A piece of DRL to search. Patterns see no comments, and see each string as underscores in double quotes. */
final class Snippet {
    /** A string, whose content is the group. */
    static final String STRING = "\"(_*+)\"";

    private static final Pattern STRINGS = Pattern.compile(STRING);
    private static final Pattern HIDDEN =
            Pattern.compile("\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'|//[^\\n]*+|(?s:/\\*.*?\\*/)");

    private final String file;
    private final String text;
    private final String masked;
    private final IntUnaryOperator lines;

    /** A place where a pattern matched. */
    record Match(Snippet snippet, MatchResult at) {
        /** A group as it was written; empty if it did not take part. */
        String group(int number) {
            return at.start(number) < 0 ? "" : snippet.text.substring(at.start(number), at.end(number));
        }

        /** The contents of the strings in it. */
        List<String> strings() {
            return STRINGS.matcher(snippet.masked)
                    .region(at.start(), at.end())
                    .results()
                    .map(string -> new Match(snippet, string).group(1))
                    .toList();
        }

        Problem warning(String message) {
            int breaks = (int) snippet.text
                    .chars()
                    .limit(at.start())
                    .filter(c -> c == '\n')
                    .count();
            return Problem.warning(snippet.file, snippet.lines.applyAsInt(breaks), message);
        }
    }

    Snippet(String file, String text, IntUnaryOperator lines) {
        this.file = file;
        this.text = text;
        this.lines = lines;
        this.masked = HIDDEN.matcher(text).replaceAll(hidden -> {
            int length = hidden.end() - hidden.start();
            return text.charAt(hidden.start()) == '/' ? " ".repeat(length) : "\"" + "_".repeat(length - 2) + "\"";
        });
    }

    List<Match> find(Pattern pattern) {
        Matcher matcher = pattern.matcher(masked);
        return matcher.results().map(result -> new Match(this, result)).toList();
    }

    boolean has(Pattern pattern) {
        return pattern.matcher(masked).find();
    }

    List<String> strings() {
        return find(STRINGS).stream().map(match -> match.group(1)).toList();
    }

    /** A pattern in which a space stands for any white space, or none. */
    static Pattern pattern(String regex) {
        return Pattern.compile(regex.replace(" ", "\\s*+"));
    }
}
