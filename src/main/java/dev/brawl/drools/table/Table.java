package dev.brawl.drools.table;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The heading of one table: the four rows below its RuleTable cell.
 *
 * @param start the column of that cell; columns before it are the designer's own
 */
record Table(String name, int start, List<Column> columns) {
    private static final Pattern PARAMETER = Pattern.compile("\\$(param|1)\\b");

    /** Reads the heading, and leaves the rows at the first rule. */
    static Table read(String name, Row title, ListIterator<Row> rows, Column.Reading reading) {
        Row headings = next(rows, title, "column headings");
        while (isCaption(headings)) {
            headings = next(rows, title, "CONDITION and ACTION headings");
        }
        return read(name, title, headings.filled(), rows, reading);
    }

    private static Table read(String name, Row title, Row headings, ListIterator<Row> rows, Column.Reading reading) {
        Row objects = next(rows, title, "patterns");
        // Tables whose snippets are whole patterns leave this row empty, and empty rows are not kept.
        boolean noObjects = objects.cells().stream()
                .anyMatch(cell -> PARAMETER.matcher(cell).find());
        Row snippets = noObjects ? objects : next(rows, title, "code");
        boolean spaced = snippets.number() - headings.number() > 2;
        Row labels = next(rows, title, "rules");
        if (labels.number() > snippets.number() + 1 && !spaced && !looksLikeLabels(labels, rows)) {
            rows.previous();
        } else {
            checkLabels(labels, title.firstColumn());
        }
        List<Column> columns = new ArrayList<>();
        for (int i = title.firstColumn(); i < headings.cells().size(); i++) {
            if (!headings.cell(i).isEmpty()) {
                Column left = columns.isEmpty() ? null : columns.get(columns.size() - 1);
                columns.add(new Heading(headings, objects, snippets).column(i, left, reading));
            }
        }
        if (columns.stream().noneMatch(column -> column.kind == ColumnKind.CONDITION)) {
            throw headings.mistake(title.firstColumn(), "this table has no CONDITION column");
        }
        return new Table(name, title.firstColumn(), columns);
    }

    /** Whether the row is one cell that is merged across the table. */
    boolean isSpannedBy(Row row) {
        return row.firstColumn() <= start
                && columns.size() > 1
                && columns.stream().skip(1).allMatch(column -> row.merged().containsKey(column.index))
                && row.merged().values().stream().allMatch(row.cell(row.firstColumn())::equals);
    }

    Optional<Column> column(int index) {
        return columns.stream().filter(column -> column.index == index).findFirst();
    }

    /** A row after an empty one holds the labels, or is the first rule if the labels were left empty. */
    private static boolean looksLikeLabels(Row row, ListIterator<Row> rows) {
        if (!rows.hasNext()) {
            return false;
        }
        Row below = rows.next();
        rows.previous();
        return row.cells().stream().noneMatch(Table::isNumber)
                && IntStream.range(0, row.cells().size())
                        .anyMatch(i -> !row.cell(i).isEmpty() && isNumber(below.cell(i)));
    }

    private static void checkLabels(Row labels, int start) {
        for (int i = start; i < labels.cells().size(); i++) {
            if (isNumber(labels.cell(i))) {
                throw labels.mistake(
                        i, "the row below the code holds the columns' labels, and is no rule; insert one above this");
            }
        }
    }

    private static boolean isCaption(Row row) {
        return row.cells().stream()
                .noneMatch(cell ->
                        ColumnKind.of(cell).or(() -> ColumnKind.nearest(cell)).isPresent());
    }

    private static boolean isNumber(String cell) {
        return cell.matches("-?\\d[\\d.,]*");
    }

    private static Row next(Iterator<Row> rows, Row title, String what) {
        if (!rows.hasNext()) {
            throw title.mistake(title.firstColumn(), "this table ends before its " + what);
        }
        return rows.next();
    }
}
