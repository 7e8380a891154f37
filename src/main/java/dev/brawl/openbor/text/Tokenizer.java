package dev.brawl.openbor.text;

import dev.brawl.base.Names;
import dev.brawl.model.BadInputException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits an OpenBOR text file into commands. It leaves out comments, and keeps the body of a script whole. */
final class Tokenizer {
    private static final int MAX_TOKENS = 64;
    private static final int MAX_LINE_LENGTH = 511;
    private static final String SCRIPT = "@script";
    private static final String END_SCRIPT = "@end_script";

    private final String text;
    private final String file;
    private int position;
    private int number;

    Tokenizer(String text, String file, int firstLine) {
        this.text = text;
        this.file = file;
        this.position = text.startsWith("\uFEFF") ? 1 : 0;
        this.number = firstLine;
    }

    /**
     * The next command, or null at the end of the text.
     *
     * @throws BadInputException if a script is never closed
     */
    @Nullable Line next() {
        while (position < text.length()) {
            int start = position;
            int startNumber = number;
            List<String> tokens = split(start, Math.min(skipLine(), start + MAX_LINE_LENGTH));
            if (!tokens.isEmpty()) {
                String command = Names.fold(tokens.remove(0));
                Line line = new Line(file, startNumber, command, tokens);
                if (command.equals(SCRIPT)
                        || (command.endsWith("script") && line.argument(1).equalsIgnoreCase(SCRIPT))) {
                    position = start;
                    number = startNumber;
                    return new Line(file, startNumber, command, List.of(SCRIPT, readScript(line)));
                }
                return line;
            }
        }
        return null;
    }

    /** Moves to the start of the next line, and returns the end of this one. */
    private int skipLine() {
        int end = position;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        position = end + (text.startsWith("\r\n", end) ? 2 : 1);
        number++;
        return end;
    }

    private String readScript(Line opening) {
        int body = text.indexOf('@', position) + SCRIPT.length();
        while (position < text.length()) {
            int start = position;
            int end = skipLine();
            for (int i = start; i < end; i++) {
                if (text.charAt(i) == '@' && text.regionMatches(true, i, END_SCRIPT, 0, END_SCRIPT.length())) {
                    return text.substring(Math.min(body, i), i);
                }
            }
        }
        throw new BadInputException(opening.error("this @script has no @end_script"));
    }

    private List<String> split(int start, int end) {
        List<String> tokens = new ArrayList<>(2);
        int at = start;
        while (at < end && text.charAt(at) != '#' && tokens.size() < MAX_TOKENS) {
            if (isSeparator(text.charAt(at))) {
                at++;
            } else {
                int tokenEnd = endOfToken(at, end);
                tokens.add(text.substring(at, tokenEnd));
                at = tokenEnd;
            }
        }
        return tokens;
    }

    private int endOfToken(int start, int end) {
        char first = text.charAt(start);
        int at = start + 1;
        if (first == '"' || first == '\'') {
            while (at < end && (text.charAt(at) != first || text.charAt(at - 1) == '\\')) {
                at++;
            }
        }
        while (at < end && !isSeparator(text.charAt(at)) && text.charAt(at) != '#') {
            at++;
        }
        return at;
    }

    /** Old editors pad a file with zero bytes, or end it with Ctrl-Z. */
    private static boolean isSeparator(char c) {
        return c == ' ' || c == '\t' || c == 0 || c == 0x1A;
    }
}
