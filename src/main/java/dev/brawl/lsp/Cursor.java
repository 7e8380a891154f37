package dev.brawl.lsp;

import java.util.Optional;
import java.util.regex.Pattern;

/** A place between two characters of a document. */
record Cursor(Document document, int offset) {
    private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"?");

    String before() {
        return document.text().substring(0, offset);
    }

    String lineBefore() {
        return document.text().substring(lineStart(), offset);
    }

    String line() {
        int end = document.text().indexOf('\n', offset);
        return document.text().substring(lineStart(), end < 0 ? document.text().length() : end);
    }

    int lineStart() {
        return document.text().lastIndexOf('\n', offset - 1) + 1;
    }

    Cursor movedTo(int other) {
        return new Cursor(document, other);
    }

    /** The start of the word that it is in or just behind. A word has letters, digits and these signs. */
    Cursor wordStart(String signs) {
        int start = offset;
        while (start > 0 && isInWord(start - 1, signs)) {
            start--;
        }
        return movedTo(start);
    }

    String word(String signs) {
        int end = offset;
        while (end < document.text().length() && isInWord(end, signs)) {
            end++;
        }
        return document.text().substring(wordStart(signs).offset, end);
    }

    private boolean isInWord(int at, String signs) {
        char letter = document.text().charAt(at);
        return Character.isLetterOrDigit(letter) || letter == '_' || signs.indexOf(letter) >= 0;
    }

    /** A text in double quotes, of which the closing one may be missing, and where it starts after the first. */
    record Quoted(Cursor start, String text) {}

    Optional<Quoted> quoted() {
        int column = offset - lineStart();
        return QUOTED.matcher(line())
                .results()
                .filter(found -> found.start(1) <= column && column <= found.end(1))
                .findFirst()
                .map(found -> new Quoted(movedTo(lineStart() + found.start(1)), found.group(1)));
    }
}
