package dev.brawl.drools.table;

import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.drools.pack.Workbook;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The rows of a CSV file, or of one sheet of a workbook, that are not empty.
 *
 * @param separator the one that makes most column headings of the text
 * @param unclosedLine the line of a quoted cell that never ends; 0 if there is none
 */
record Sheet(List<Row> rows, char separator, int unclosedLine) {
    static Sheet read(RuleFile file) {
        if (PackSource.extensionOf(file.name()).equals(Workbook.EXTENSION)) {
            return ofWorkbook(file.text());
        }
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
                List<String> cells = record.stream().map(Sheet::tidy).toList();
                if (!cells.stream().allMatch(String::isEmpty)) {
                    rows.add(new Row((int) record.getRecordNumber(), line, cells, Map.of()));
                }
                line = (int) parser.getCurrentLineNumber() + 1;
            }
            return new Sheet(rows, separator, 0);
        } catch (IOException | UncheckedIOException e) {
            return new Sheet(rows, separator, line);
        }
    }

    private static Sheet ofWorkbook(String text) {
        List<Row> rows = new ArrayList<>();
        List<String> above = List.of();
        int number = 0;
        for (String line : text.lines().toList()) {
            number++;
            List<String> cells = new ArrayList<>();
            List<String> filled = new ArrayList<>();
            Map<Integer, String> merged = new HashMap<>();
            for (String cell : Workbook.cells(line)) {
                int column = cells.size();
                if (cell.equals(Workbook.AS_LEFT) && column > 0) {
                    merged.put(column, filled.get(column - 1));
                } else if (cell.equals(Workbook.AS_ABOVE) && column < above.size()) {
                    merged.put(column, above.get(column));
                }
                cells.add(merged.containsKey(column) ? "" : tidy(cell));
                filled.add(merged.getOrDefault(column, cells.get(column)));
            }
            if (!cells.stream().allMatch(String::isEmpty)) {
                rows.add(new Row(number, number, cells, merged));
            }
            above = filled;
        }
        return new Sheet(rows, '\t', 0);
    }

    private static String tidy(String cell) {
        return cell.replace('\u00A0', ' ').strip();
    }

    private long headings() {
        return rows.stream()
                .flatMap(row -> row.cells().stream())
                .filter(cell -> ColumnKind.of(cell).isPresent())
                .count();
    }
}
