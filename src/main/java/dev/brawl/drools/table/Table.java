package dev.brawl.drools.table;

import dev.brawl.drools.pack.DrlText;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.drools.decisiontable.parser.ActionType;

/**
 * The heading of one table: the four rows below its RuleTable cell.
 *
 * @param start the column of that cell; columns before it are the designer's own
 */
record Table(String name, int start, List<Column> columns) {
    private static final Pattern WHOLE_PATTERN = Pattern.compile(
            "(\\$?\\w+\\s*:\\s*)?[A-Z]\\w*\\s*\\(|(not|exists|eval|forall\\s*\\((?![^{}]*\\)\\{)|accumulate)\\b");
    private static final Pattern PARAMETER = Pattern.compile("\\$(param|1)\\b");

    /** Reads the heading, and leaves the rows at the first rule. */
    static Table read(String name, Row title, ListIterator<Row> rows) {
        Row headings = next(rows, title, "column headings");
        while (isCaption(headings)) {
            headings = next(rows, title, "CONDITION and ACTION headings");
        }
        return read(name, title, headings, rows);
    }

    private static Table read(String name, Row title, Row headings, ListIterator<Row> rows) {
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
            int at = i;
            if (!headings.cell(i).isEmpty()) {
                boolean noCode = snippets.cell(i).isEmpty()
                        && ColumnHeading.nearest(headings.cell(i)).isEmpty();
                ActionType.Code kind = ColumnHeading.of(headings.cell(i))
                        .or(() -> noCode ? Optional.of(ActionType.Code.DESCRIPTION) : Optional.empty())
                        .orElseThrow(() -> headings.mistake(at, ColumnHeading.unknown(headings.cell(at))));
                if (kind == ActionType.Code.CONDITION || kind == ActionType.Code.ACTION) {
                    checkCode(objects, i);
                    checkCode(snippets, i);
                }
                String snippet = Column.straightened(snippets.cell(i)).replace('\n', ' ');
                String object = noObjects ? "" : Column.straightened(objects.cell(i));
                object = object.replaceFirst("\\s*(\\.\\.\\.|\u2026)$", "").replace('\n', ' ');
                object = object.isEmpty() ? merged(columns, kind, snippet) : object;
                if (kind == ActionType.Code.CONDITION && object.isEmpty() && snippet.matches("[a-z][^(]*")) {
                    throw objects.mistake(
                            i, "the first CONDITION of a pattern needs it above its code, such as DamageApplied");
                }
                columns.add(new Column(i, kind, object, snippet));
            }
        }
        if (columns.stream().noneMatch(column -> column.kind() == ActionType.Code.CONDITION)) {
            throw headings.mistake(title.firstColumn(), "this table has no CONDITION column");
        }
        return new Table(name, title.firstColumn(), columns);
    }

    Optional<Column> column(int index) {
        return columns.stream().filter(column -> column.index() == index).findFirst();
    }

    /** A spreadsheet saves merged cells as the first one's text and then empty ones. */
    private static String merged(List<Column> before, ActionType.Code kind, String snippet) {
        Column left = before.isEmpty() ? null : before.get(before.size() - 1);
        boolean standsAlone = kind == ActionType.Code.CONDITION
                ? WHOLE_PATTERN.matcher(snippet).lookingAt()
                : !DrlText.bare(snippet).matches("(?!insert|delete|retract|update|modify|if\\b)\\w+\\s*\\(.*");
        return left == null || left.kind() != kind || standsAlone ? "" : left.object();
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
                .noneMatch(cell -> ColumnHeading.of(cell)
                        .or(() -> ColumnHeading.nearest(cell))
                        .isPresent());
    }

    /** Checks a column's code once. The compiler would report the same mistake for every row. */
    private static void checkCode(Row row, int column) {
        String bare = DrlText.bare(Column.straightened(row.cell(column)));
        if (count(bare, '"') % 2 == 1) {
            throw row.mistake(column, "a quote is never closed");
        } else if (count(bare, '(') != count(bare, ')')) {
            throw row.mistake(column, "a " + (count(bare, '(') > count(bare, ')') ? ")" : "(") + " is missing");
        } else if (bare.matches("(?s).*[\\w)]\\s*=\\s*[\"$].*") && !bare.contains(";") && !bare.contains("(")) {
            throw row.mistake(column, "write == to compare; one = assigns");
        }
    }

    private static long count(String text, char letter) {
        return text.chars().filter(each -> each == letter).count();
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
