package dev.brawl.drools.table;

import java.util.List;
import java.util.stream.IntStream;
import org.drools.decisiontable.parser.RuleSheetParserUtil;

/**
 * One row of a sheet.
 *
 * @param number what a spreadsheet calls it
 * @param line where it starts in the file, which is later if a cell above has several lines
 */
record Row(int number, int line, List<String> cells) {
    /** Empty past the end of a short row. */
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    int firstColumn() {
        return IntStream.range(0, cells.size())
                .filter(column -> !cell(column).isEmpty())
                .findFirst()
                .orElse(0);
    }

    /** A mistake in one of its cells. */
    Mistake mistake(int column, String message) {
        return new Mistake(line, "cell " + RuleSheetParserUtil.rc2name(number - 1, column) + ": " + message);
    }

    /** What is wrong on a line. */
    static final class Mistake extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final int line;

        Mistake(int line, String message) {
            super(message);
            this.line = line;
        }
    }
}
