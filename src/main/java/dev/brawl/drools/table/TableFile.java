package dev.brawl.drools.table;

import dev.brawl.base.Names;
import dev.brawl.drools.pack.DrlText;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.drools.pack.Translation;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.ListIterator;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a {@code .drl.csv} file or a sheet: settings and tables in Drools' format, among any titles and empty rows. */
public final class TableFile {
    private static final Pattern TITLE = Pattern.compile("(?is)rule ?table(?:[\\s:]+(.*))?");

    /** One item of a list. A comma between the angle brackets of a type, up to the name after them, parts nothing. */
    private static final Pattern ITEM = Pattern.compile("[^,<]*<.*?>[\\[\\]\\s]*[\\w$][^,]*|[^,]+");

    private static final String SETTINGS = "import|variables|functions|queries|declare|ruleset|sequential|notes";

    private final RuleFile file;
    private final Sheet sheet;
    private final Column.Reading reading;
    private final Translation translation = new Translation();
    private final Map<ColumnKind, String> defaults = new EnumMap<>(ColumnKind.class);
    private final Map<String, Integer> names = new HashMap<>();

    private @Nullable Table table;
    private boolean anyTable;

    private TableFile(RuleFile file, PropertyTypes types) {
        this.file = file;
        this.sheet = Sheet.read(file);
        this.reading = new Column.Reading(types, sheet.separator() == ';');
    }

    /** The file as DRL, less the rows with errors. Throws a {@link BadInputException} if it holds no table. */
    public static Translation translate(RuleFile file, PropertyTypes types, Consumer<Problem> problems) {
        return new TableFile(file, types).read(problems);
    }

    private Translation read(Consumer<Problem> problems) {
        int previous = 0;
        for (ListIterator<Row> rows = sheet.rows().listIterator(); rows.hasNext(); ) {
            Row row = rows.next();
            try {
                readRow(row, row.number() > previous + 1, rows);
            } catch (Row.Mistake e) {
                problems.accept(Problem.error(file.name(), e.line, String.valueOf(e.getMessage())));
            }
            previous = sheet.rows().get(rows.previousIndex()).number();
        }
        if (!anyTable) {
            int line = sheet.rows().stream()
                    .filter(row -> row.cells().stream()
                            .anyMatch(cell -> Names.fold(cell).equals("condition")))
                    .mapToInt(Row::line)
                    .findFirst()
                    .orElse(1);
            String message = "no table here; one starts with a cell such as \"RuleTable Armour\", above its headings";
            throw new BadInputException(Problem.error(file.name(), line, message));
        }
        return translation;
    }

    private void readRow(Row row, boolean afterGap, ListIterator<Row> rows) {
        String first = row.cell(row.firstColumn());
        Matcher title = TITLE.matcher(first);
        if (title.matches() && !isAboveAnotherTitle(rows)) {
            anyTable = true;
            table = null;
            String stem = file.name().replaceFirst("(?i)^(?:.*/)?(.*)\\.drl\\.(?:csv|xlsx)", "$1");
            table = Table.read(title.group(1) == null ? stem : title.group(1), row, rows, reading);
        } else if (table == null || (afterGap && Names.fold(first).matches(SETTINGS))) {
            readSetting(row, first, Column.straightened(row.after(row.firstColumn())));
        } else if (!table.isSpannedBy(row)) {
            RowRule rule = new RowRule(table, row.filled(), defaults);
            if (!rule.isEmpty()) {
                String name =
                        rule.givenName().isEmpty() ? unique(table.name() + ": " + rule.summary()) : rule.givenName();
                translation.add(rule.drl(name), row.line());
            }
        }
    }

    /** A caption such as "Rule table for bosses" starts no table. */
    private static boolean isAboveAnotherTitle(ListIterator<Row> rows) {
        if (!rows.hasNext()) {
            return false;
        }
        Row next = rows.next();
        rows.previous();
        return TITLE.matcher(next.cell(next.firstColumn())).matches();
    }

    /** Anything else outside a table is a title. Rows fire in their order, so Sequential changes nothing. */
    private void readSetting(Row row, String key, String value) {
        if (value.isEmpty()) {
            return;
        }
        switch (Names.fold(key)) {
            case "import" -> addEach("import ", value, row);
            case "variables" -> addEach("global ", value, row);
            case "dialect" -> translation.add("dialect \"" + DrlText.escape(Column.unquoted(value)) + '"', row.line());
            case "functions", "queries", "declare" -> translation.add(value, row.line());
            default ->
                ColumnKind.of(key)
                        .filter(kind -> !anyTable && key.length() > 1 && kind.isAttribute())
                        .ifPresent(kind -> setDefault(kind, value, row));
        }
    }

    private void setDefault(ColumnKind kind, String value, Row row) {
        try {
            defaults.put(kind, kind.attribute(value));
        } catch (IllegalArgumentException e) {
            throw row.mistake(row.firstColumn(), String.valueOf(e.getMessage()));
        }
    }

    private void addEach(String keyword, String list, Row row) {
        ITEM.matcher(list)
                .results()
                .map(item -> item.group().strip())
                .filter(item -> !item.isEmpty())
                .forEach(item -> translation.add(keyword + item + ";", row.line()));
    }

    private String unique(String name) {
        int count = names.merge(name, 1, Integer::sum);
        return count == 1 ? name : name + " (" + count + ")";
    }
}
