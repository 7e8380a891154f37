package dev.brawl.balance;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.brawl.report.Style;
import dev.brawl.scenario.Workers;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A table as text: for the terminal, as CSV, as JSON, and as scenarios. */
public final class FigureText {
    /** The first line of a file of scenarios, by which one is known to be ours to replace. */
    public static final String SCENARIOS_HEADING = "# Fights that brawl played. Each ends by checking the target.";

    /** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
    private static final Pattern NOT_TEXT =
            Pattern.compile("(?is)\\s*[=+\\-@].*|[\\t\\r].*|[\\d.,:/%\\- ]+(e[+-]?\\d+|[ap]m)?|true|false"
                    + "|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[-/ ]?\\d+");

    private static final Set<String> SIGNED = Set.of("onHit", "onBlock", "change", "percent");

    private FigureText() {}

    /** Aligned columns, without those that are empty throughout. */
    public static void print(Figures table, Style style, PrintWriter out) {
        List<Finding> rows = table.rows();
        List<String> columns = table.shape().columns().stream()
                .filter(column -> !table.shape().details().contains(column)
                        || rows.stream().anyMatch(row -> row.get(column) != null))
                .toList();
        List<String[]> lines = new ArrayList<>();
        lines.add(columns.toArray(String[]::new));
        int[] widths = columns.stream().mapToInt(String::length).toArray();
        boolean[] numeric = new boolean[widths.length];
        for (Finding row : rows) {
            String[] cells = new String[widths.length];
            for (int i = 0; i < cells.length; i++) {
                Object value = row.get(columns.get(i));
                cells[i] = value == null && i == cells.length - 1 && !numeric[i] ? "" : cell(columns.get(i), value);
                widths[i] = Math.max(widths[i], cells[i].length());
                numeric[i] |= value instanceof Number;
            }
            lines.add(cells);
        }
        for (int n = 0; n < lines.size(); n++) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                String cell = lines.get(n)[i];
                line.append(numeric[i] ? StringUtils.leftPad(cell, widths[i]) : StringUtils.rightPad(cell, widths[i]))
                        .append("  ");
            }
            String text = line.toString().stripTrailing();
            out.println(n == 0 ? style.strong(text) : rows.get(n - 1).getFailure() == null ? text : style.bad(text));
        }
    }

    /** An apostrophe keeps a name as text. */
    public static String csv(Figures table) {
        List<String> columns = table.shape().columns();
        StringJoiner text = new StringJoiner("\n", "", "\n");
        text.add(CSVFormat.DEFAULT.format(
                columns.stream().map(FigureText::asText).toArray()));
        for (Finding row : table.rows()) {
            text.add(CSVFormat.DEFAULT.format(
                    columns.stream().map(row::get).map(FigureText::asText).toArray()));
        }
        return text.toString();
    }

    /** An array, with an object on a line for each row. */
    public static String json(Figures table) {
        Gson gson = new GsonBuilder().serializeNulls().disableHtmlEscaping().create();
        StringJoiner text = new StringJoiner(",\n", "[\n", "\n]\n").setEmptyValue("[]\n");
        for (Finding row : table.rows()) {
            Map<String, @Nullable Object> values = new LinkedHashMap<>();
            table.shape().columns().forEach(column -> values.put(column, row.get(column)));
            text.add(gson.toJson(values));
        }
        return text.toString();
    }

    /** A scenario for each fight, with paths that start from this folder. */
    public static String scenarios(Figures table, Path folder, int jobs) {
        StringJoiner text = new StringJoiner("---\n", SCENARIOS_HEADING + "\n", "");
        Workers.inOrder(withFights(table.rows()).iterator(), jobs, row -> scenario(row, folder), text::add);
        return text.toString();
    }

    /** Several changes may be of one fight, and only the first is kept. */
    static List<Finding> withFights(List<Finding> rows) {
        Set<String> titles = new HashSet<>();
        return rows.stream()
                .filter(row -> row.getFight() != null && titles.add(row.getTitle()))
                .toList();
    }

    static String scenario(Finding row, Path folder) {
        return Objects.requireNonNull(row.getFight()).get().text(row.getTitle(), folder);
    }

    private static String cell(String column, @Nullable Object value) {
        if (value instanceof Number number) {
            return (SIGNED.contains(column) && number.doubleValue() > 0 ? "+" : "") + number;
        }
        if (value instanceof Boolean yes) {
            return yes ? "yes" : "no";
        }
        String text = value == null ? "-" : value.toString();
        return text.chars().anyMatch(Character::isISOControl) ? text.replaceAll("\\p{Cc}", "?") : text;
    }

    private static @Nullable Object asText(@Nullable Object value) {
        return value instanceof String text && NOT_TEXT.matcher(text).matches() ? "'" + text : value;
    }
}
