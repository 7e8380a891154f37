package dev.brawl.drools.advice;

import dev.brawl.drools.pack.DrlText;
import java.util.List;
import java.util.regex.Pattern;

/** The rule, or other declaration, around one line of a file. */
final class RuleExcerpt {
    private static final Pattern START = Pattern.compile("(?i)\\s*(rule|query|declare|function|import|global)\\s.*");

    /** The line on which it starts. */
    final int first;

    /** Its last line. */
    final int end;

    final String text;

    /** The text without comments and the insides of strings. */
    final String bare;

    /** A place in the file, from 1. */
    record Spot(int line, int column) {}

    RuleExcerpt(List<String> lines, int line) {
        int start = line;
        while (start > 1 && !START.matcher(lines.get(start - 1)).matches()) {
            start--;
        }
        int last = line;
        while (last < lines.size() && !START.matcher(lines.get(last)).matches()) {
            last++;
        }
        first = start;
        end = last;
        text = String.join("\n", lines.subList(start - 1, end));
        bare = DrlText.bare(text);
    }

    Spot spot(int offset) {
        int lineStart = text.lastIndexOf('\n', offset - 1) + 1;
        int before =
                (int) text.substring(0, offset).chars().filter(c -> c == '\n').count();
        return new Spot(first + before, offset - lineStart + 1);
    }
}
