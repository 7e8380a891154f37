package dev.brawl.drools.table;

import dev.brawl.drools.pack.Workbook;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One row of a sheet.
 *
 * @param number what a spreadsheet calls it
 * @param line where it starts in the file, which is later if a cell above has several lines
 * @param cells as a CSV file has them: of merged cells, only the first is filled
 * @param merged the text of the others, by column
 */
record Row(int number, int line, List<String> cells, Map<Integer, String> merged) {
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

    /** The cell to the right of this one, and of those merged with it. */
    String after(int column) {
        int next = column + 1;
        while (merged.containsKey(next)) {
            next++;
        }
        return cell(next);
    }

    /** The row with the text of merged cells in each of them. */
    Row filled() {
        List<String> all = IntStream.range(0, cells.size())
                .mapToObj(column -> merged.getOrDefault(column, cell(column)))
                .toList();
        return new Row(number, line, all, Map.of());
    }

    /** A mistake in one of its cells. */
    Mistake mistake(int column, String message) {
        return new Mistake(line, "cell " + Workbook.address(number, column) + ": " + message);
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
