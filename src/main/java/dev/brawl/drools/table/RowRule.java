package dev.brawl.drools.table;

import dev.brawl.drools.bridge.compiler.DrlTokens;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import dev.brawl.drools.bridge.compiler.DroolsParsers.Token;
import dev.brawl.drools.pack.DrlText;
import dev.brawl.drools.pack.Workbook;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The rule of one row. */
final class RowRule {
    /** What a spreadsheet shows for a formula that failed. */
    private static final Pattern FAILED = Pattern.compile("#([A-Z][A-Z/0]{2,}[!?]|N/A)|Err:\\d{3}");

    private final List<String> patterns = new ArrayList<>();
    private final List<List<String>> constraints = new ArrayList<>();
    private final List<String> actions = new ArrayList<>();
    private final List<String> tested = new ArrayList<>();
    private final List<String> metadata = new ArrayList<>();
    private final Map<ColumnKind, String> defaults;
    private final Map<ColumnKind, String> attributes = new EnumMap<>(ColumnKind.class);
    private String givenName = "";

    /** The defaults are lines of DRL, for the attributes that the row leaves empty. */
    RowRule(Table table, Row row, Map<ColumnKind, String> defaults) {
        this.defaults = defaults;
        for (int i = table.start(); i < row.cells().size(); i++) {
            if (!row.cell(i).isEmpty() && table.column(i).isEmpty()) {
                throw row.mistake(
                        i,
                        "\"" + row.cell(i) + "\" is in a column with no heading; head it NOTES or, if a decimal comma"
                                + " has split a cell, write a point");
            }
        }
        for (Column column : table.columns()) {
            try {
                add(column, row.cell(column.index));
            } catch (IllegalArgumentException e) {
                throw row.mistake(column.index, String.valueOf(e.getMessage()));
            }
        }
    }

    /** Whether it is only a caption or a note. */
    boolean isEmpty() {
        return tested.isEmpty() && actions.isEmpty();
    }

    /** The designer's name for it; empty if there is none. */
    String givenName() {
        return givenName;
    }

    /** What it tests, which stays the same when rows are added or moved. */
    String summary() {
        return tested.isEmpty() ? "always" : String.join(", ", tested).replaceAll("\\s+", " ");
    }

    String drl(String name) {
        bindEventProperties();
        List<String> lines = new ArrayList<>();
        lines.add("rule \"" + DrlText.escape(name.replaceAll("\\s+", " ")) + '"');
        lines.addAll(metadata);
        defaults.forEach(attributes::putIfAbsent);
        lines.addAll(attributes.values());
        lines.add("when");
        for (int i = 0; i < patterns.size(); i++) {
            if (i == 0 || !constraints.get(i).isEmpty()) {
                lines.add(pattern(patterns.get(i), constraints.get(i)));
            }
        }
        lines.add("then");
        lines.addAll(actions);
        lines.add("end");
        return String.join("\n", lines);
    }

    private void add(Column column, String cell) {
        if (column.kind == ColumnKind.DESCRIPTION) {
            return;
        }
        checkValue(cell);
        if (column.kind == ColumnKind.CONDITION) {
            addCondition(column, cell.isEmpty() ? "" : column.code(cell));
            if (!cell.isEmpty()) {
                tested.add(cell);
            }
        } else if (!cell.isEmpty()) {
            switch (column.kind) {
                case ACTION -> addAction(column.object, column.code(cell));
                case METADATA -> addMetadata(column.code(cell));
                case NAME -> givenName = cell;
                default -> {
                    if (attributes.put(column.kind, column.kind.attribute(cell)) != null) {
                        throw new IllegalArgumentException("this row already has a " + column.kind.heading());
                    }
                }
            }
        }
    }

    private static void checkValue(String cell) {
        if (cell.equals(Workbook.DATE)) {
            throw new IllegalArgumentException(
                    "the spreadsheet has made a date or a time of this; format the cell as text, and type it again");
        } else if (cell.equals(Workbook.UNCALCULATED)) {
            throw new IllegalArgumentException(
                    "this formula has no value yet; open the file in a spreadsheet program, and save it");
        } else if (FAILED.matcher(cell).matches()) {
            throw new IllegalArgumentException("its formula gives " + cell);
        }
    }

    /** A column with no pattern holds whole patterns. */
    private void addCondition(Column column, String code) {
        if (!column.continues && !(column.object.isEmpty() && code.isEmpty())) {
            patterns.add(column.object);
            constraints.add(new ArrayList<>());
        }
        if (!code.isEmpty()) {
            constraints.get(constraints.size() - 1).add(code);
        }
    }

    private void addAction(String object, String code) {
        if (!code.isEmpty()) {
            String call = object.isEmpty() ? code : object + "." + code;
            actions.add(call.endsWith(";") || call.endsWith("}") ? call : call + ";");
        }
    }

    private void addMetadata(String code) {
        if (!code.isEmpty()) {
            metadata.add(code.startsWith("@") ? code : "@" + code);
        }
    }

    /** A variable that nothing binds, such as {@code $self}, is the first pattern's property of that name. */
    private void bindEventProperties() {
        if (patterns.isEmpty() || patterns.get(0).isEmpty()) {
            return;
        }
        List<String> all = new ArrayList<>(patterns);
        constraints.forEach(all::addAll);
        all.addAll(actions);
        String code = String.join("\n", all);
        Set<String> bound = DrlTokens.bound(code);
        for (String variable : DrlTokens.variables(code)) {
            if (!bound.contains(variable)) {
                constraints.get(0).add(0, variable + " : " + variable.substring(1));
            }
        }
    }

    /** The pattern with these constraints after its own. */
    private static String pattern(String object, List<String> constraints) {
        if (object.isEmpty()) {
            return constraints.get(0);
        }
        boolean eval = object.matches("(not\\s+)?eval\\s*(\\(\\s*\\))?");
        String added = eval && constraints.size() > 1
                ? "(" + String.join(") && (", constraints) + ")"
                : String.join(", ", constraints);
        int end = endOfPattern(object);
        String head = object.substring(0, end).strip();
        String tail = " " + object.substring(end);
        if (head.matches("[^(]*:\\s*/.*|/.*")) {
            return head + (added.isEmpty() ? "" : "[" + added + "]") + tail;
        } else if (!head.endsWith(")")) {
            return head + "(" + added + ")" + tail;
        }
        String open = head.substring(0, head.length() - 1).stripTrailing();
        return open + (open.endsWith("(") || added.isEmpty() ? "" : ", ") + added + ")" + tail;
    }

    /** Where the pattern's source or annotations start, or else its end. */
    private static int endOfPattern(String object) {
        int depth = 0;
        for (Token token : DroolsParsers.tokens(object)) {
            depth += token.nesting();
            if (depth == 0 && List.of("from", "over", "@").contains(token.text())) {
                return token.start();
            }
        }
        return object.length();
    }
}
