package dev.brawl.drools.table;

import dev.brawl.drools.pack.RuleFile;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The rows of a CSV file that are not empty.
 *
 * @param separator the one that makes most column headings of the text
 * @param unclosedLine the line of a quoted cell that never ends; 0 if there is none
 */
record Sheet(List<Row> rows, char separator, int unclosedLine) {
    static Sheet read(RuleFile file) {
        Sheet sheet = Stream.of(',', ';', '\t', '|')
                .map(separator -> read(file.text(), separator))
                .max(Comparator.comparingLong(Sheet::headings))
                .orElseThrow();
        if (sheet.unclosedLine > 0) {
            throw new BadInputException(
                    Problem.error(file.name(), sheet.unclosedLine, "a cell opens with a quote that is never closed"));
        }
        return sheet;
    }

    private static Sheet read(String text, char separator) {
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setLenientEof(false)
                .get();
        List<Row> rows = new ArrayList<>();
        int line = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                List<String> cells = record.stream()
                        .map(cell -> cell.replace('\u00A0', ' ').strip())
                        .toList();
                if (!cells.stream().allMatch(String::isEmpty)) {
                    rows.add(new Row((int) record.getRecordNumber(), line, cells));
                }
                line = (int) parser.getCurrentLineNumber() + 1;
            }
            return new Sheet(rows, separator, 0);
        } catch (IOException | UncheckedIOException e) {
            return new Sheet(rows, separator, line);
        }
    }

    private long headings() {
        return rows.stream()
                .flatMap(row -> row.cells().stream())
                .filter(cell -> ColumnHeading.of(cell).isPresent())
                .count();
    }
}
