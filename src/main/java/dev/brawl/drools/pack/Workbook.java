package dev.brawl.drools.pack;

import dev.brawl.model.BadInputException;
import dev.brawl.support.BadInput;
import dev.brawl.support.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellAddress;
import org.dhatim.fastexcel.reader.CellRangeAddress;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;

/**
 * Reads the sheets of an Excel file as text, with a line for each row and tabs between the cells. So a workbook is
 * cached, and quoted in errors, as any other rule file is.
 */
@RequiredArgsConstructor(access = AccessLevel.PRIVATE)
public final class Workbook {
    public static final String EXTENSION = ".drl.xlsx";

    /** Stands for a cell that is merged with the one to its left. */
    public static final String AS_LEFT = "<merged<";

    /** Stands for a cell that is merged with the one above it. */
    public static final String AS_ABOVE = "^merged^";

    /** Stands for a date or a time, which is what a spreadsheet makes of {@code 1-2}. */
    public static final String DATE = "#DATE!";

    /** Stands for a formula that was saved without its value. */
    public static final String UNCALCULATED = "#UNCALCULATED!";

    private static final char TAB = '\u2409';
    private static final char NEW_LINE = '\u2424';
    private static final int MAX_CELLS = 20_000_000;
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final Pattern TABLE =
            Pattern.compile("(?im)(^|\t)\\h*(rule ?table\\b|condition\\h*\t.*\\baction\\b)");

    private final String path;
    private long cells;
    private long characters;

    /** The sheets that hold a table. Of several, each is named as in {@code weakness.drl.xlsx[Bosses]}. */
    static List<RuleFile> read(String path, String name, byte[] bytes) {
        Map<String, String> sheets;
        if (Workbook.class.getResource("/com/fasterxml/aalto/stax/InputFactoryImpl.class") == null) {
            throw BadInput.in(
                    path,
                    "reading a workbook needs com.fasterxml:aalto-xml; add it to the game's dependencies, or load this"
                            + " pack as a jar from brawl compile");
        }
        try {
            sheets = new Workbook(path).sheets(bytes);
        } catch (BadInputException e) {
            throw e;
        } catch (IOException | XMLStreamException | RuntimeException e) {
            throw BadInput.in(path, "is damaged, has a password, or is no .xlsx file; save it again as one", e);
        }
        sheets.values().removeIf(text -> !TABLE.matcher(text).find());
        if (sheets.isEmpty()) {
            throw BadInput.in(path, "no sheet has a table; one starts with a cell such as \"RuleTable Armour\"");
        }
        return sheets.entrySet().stream()
                .map(sheet ->
                        new RuleFile(sheets.size() == 1 ? name : name + "[" + sheet.getKey() + "]", sheet.getValue()))
                .toList();
    }

    /** The cells of one line of a sheet's text. */
    public static List<String> cells(String line) {
        return Stream.of(line.split("\t", -1))
                .map(cell -> cell.replace(TAB, '\t').replace(NEW_LINE, '\n'))
                .toList();
    }

    /** A cell's name, such as B7, from its row's number and its column's index. */
    public static String address(int row, int column) {
        return CellAddress.convertNumToColString(column) + row;
    }

    private Map<String, String> sheets(byte[] bytes) throws IOException, XMLStreamException {
        Map<String, String> sheets = new LinkedHashMap<>();
        try (WorkbookParts parts = new WorkbookParts(path, bytes);
                var book = new ReadableWorkbook(
                        new ByteArrayInputStream(bytes), new ReadingOptions(parts.hasStyles(), false))) {
            for (Sheet sheet : book.getSheets().toList()) {
                WorkbookParts.Layout layout = parts.layout(sheet.getId());
                NavigableMap<Integer, List<String>> rows = rows(sheet, layout);
                layout.merged().forEach(range -> merge(rows, range));
                sheets.put(sheet.getName(), text(rows));
            }
        }
        return sheets;
    }

    /** The rows that are not empty, by their numbers. */
    private NavigableMap<Integer, List<String>> rows(Sheet sheet, WorkbookParts.Layout layout) throws IOException {
        NavigableMap<Integer, List<String>> rows = new TreeMap<>();
        int number = 0;
        int widest = 0;
        try (Stream<Row> stream = sheet.openStream()) {
            for (Iterator<Row> each = stream.iterator(); each.hasNext(); ) {
                Row row = each.next();
                // A file may leave its rows unnumbered, and the reader then counts from 0.
                number = Math.max(number + 1, row.getRowNum());
                widest = Math.max(widest, row.getCellCount());
                count(widest, 0);
                List<String> texts = new ArrayList<>();
                for (Cell cell : row) {
                    String text = cell == null ? "" : shown(cell, layout);
                    if (!text.isEmpty()) {
                        put(texts, cell.getColumnIndex(), text);
                    }
                }
                if (!texts.isEmpty()) {
                    rows.put(number, texts);
                }
            }
        }
        return rows;
    }

    private void merge(NavigableMap<Integer, List<String>> rows, CellRangeAddress range) {
        int top = range.getFirstRow() + 1;
        int left = range.getFirstColumn();
        if (rows.getOrDefault(top, List.of()).size() <= left) {
            return;
        }
        int bottom = Math.min(range.getLastRow() + 1, rows.lastKey());
        for (int number = top; number <= bottom; number++) {
            List<String> row = rows.computeIfAbsent(number, key -> new ArrayList<>());
            for (int column = number == top ? left + 1 : left; column <= range.getLastColumn(); column++) {
                put(row, column, column == left ? AS_ABOVE : AS_LEFT);
            }
        }
    }

    private void put(List<String> row, int column, String text) {
        count(0, text.length() + Math.max(0, column + 1 - row.size()));
        while (row.size() <= column) {
            row.add("");
        }
        row.set(column, text);
    }

    private String text(NavigableMap<Integer, List<String>> rows) {
        int last = rows.isEmpty() ? 0 : rows.lastKey();
        count(0, last);
        StringBuilder text = new StringBuilder();
        for (int number = 1; number <= last; number++) {
            text.append(String.join("\t", rows.getOrDefault(number, List.of()))).append('\n');
        }
        return text.toString();
    }

    /** A small file can repeat one long text in every cell, or put one cell at the far end of every row. */
    private void count(int moreCells, int moreCharacters) {
        cells += moreCells;
        characters += moreCharacters;
        if (cells > MAX_CELLS || characters > TextFiles.MAX_BYTES / 2) {
            throw BadInput.in(
                    path, "is larger than the limit of 20,000,000 cells, empty ones included, or 8 MB of text");
        }
    }

    private static String shown(Cell cell, WorkbookParts.Layout layout) {
        Object value = cell.getValue();
        if (value instanceof BigDecimal number) {
            return NumberFormats.show(number, cell.getDataFormatId(), cell.getDataFormatString());
        } else if (value instanceof Boolean flag) {
            return flag ? "TRUE" : "FALSE";
        } else if (value == null) {
            boolean isText = layout.textFormulas().contains(cell.getAddress().toString());
            return cell.getFormula() == null || isText ? "" : UNCALCULATED;
        }
        return ESCAPE.matcher(value.toString())
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))))
                .replace("\r\n", "\n")
                .replace('\r', NEW_LINE)
                .replace('\n', NEW_LINE)
                .replace('\t', TAB);
    }
}
