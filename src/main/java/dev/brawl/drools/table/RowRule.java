package dev.brawl.drools.table;

import dev.brawl.drools.pack.DrlText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.drools.decisiontable.SpreadsheetCompiler;
import org.drools.decisiontable.parser.ActionType;
import org.drools.decisiontable.parser.DefaultRuleSheetListener;
import org.drools.template.parser.DataListener;
import org.drools.template.parser.DecisionTableParseException;

/** The rule of one row. Drools compiles it as a table of its own, so that every error belongs to a known row. */
final class RowRule {
    private final Row row;
    private final List<String> patterns = new ArrayList<>();
    private final List<List<String>> constraints = new ArrayList<>();
    private final List<String> actions = new ArrayList<>();
    private final List<String> tested = new ArrayList<>();
    private final List<String> metadata = new ArrayList<>();
    private final Map<ActionType.Code, String> attributes;

    RowRule(Table table, Row row, Map<ActionType.Code, String> defaults, boolean pointMayGroup) {
        this.row = row;
        this.attributes = new LinkedHashMap<>(defaults);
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
                add(column, row.cell(column.index()), pointMayGroup);
            } catch (IllegalArgumentException e) {
                throw row.mistake(column.index(), String.valueOf(e.getMessage()));
            }
        }
    }

    /** Whether it is only a caption or a note. */
    boolean isEmpty() {
        return tested.isEmpty() && actions.isEmpty();
    }

    /** The designer's name for it; empty if there is none. */
    String givenName() {
        return attributes.getOrDefault(ActionType.Code.NAME, "");
    }

    /** What it tests, which stays the same when rows are added or moved. */
    String summary() {
        return tested.isEmpty() ? "always" : String.join(", ", tested).replaceAll("\\s+", " ");
    }

    String drl(String name) {
        bindEventProperties();
        List<List<String>> columns = new ArrayList<>();
        for (int i = 0; i < patterns.size(); i++) {
            if (i == 0 || !constraints.get(i).isEmpty()) {
                columns.add(List.of("CONDITION", pattern(patterns.get(i), constraints.get(i))));
            }
        }
        actions.forEach(action -> columns.add(List.of("ACTION", action)));
        metadata.forEach(annotation -> columns.add(List.of("METADATA", annotation)));
        attributes.put(ActionType.Code.NAME, name);
        attributes.forEach((kind, value) -> columns.add(List.of(kind.getColHeader(), "", quoted(kind, value))));
        try {
            return compile(columns);
        } catch (DecisionTableParseException e) {
            throw new Row.Mistake(row.line(), String.valueOf(e.getMessage()).replaceFirst(",? in cell .*", ""));
        }
    }

    private void add(Column column, String cell, boolean pointMayGroup) {
        if (column.kind() == ActionType.Code.CONDITION) {
            addCondition(column, cell.isEmpty() ? "" : column.code(cell, pointMayGroup));
            if (!cell.isEmpty()) {
                tested.add(cell);
            }
            return;
        } else if (cell.isEmpty()) {
            return;
        }
        switch (column.kind()) {
            case ACTION -> {
                String code = column.code(cell, pointMayGroup);
                if (!code.isEmpty()) {
                    String call = column.object().isEmpty() ? code : column.object() + "." + code;
                    actions.add(call.matches("(?s).*[;}]") ? call : call + ";");
                }
            }
            case METADATA -> metadata.add(column.code(cell, pointMayGroup));
            case DESCRIPTION -> {}
            case ENABLED, NOLOOP, LOCKONACTIVE, AUTOFOCUS ->
                attributes.put(column.kind(), String.valueOf(Column.isYes(cell)));
            default -> attributes.put(column.kind(), cell);
        }
    }

    /** Neighbouring columns of one pattern add to it. A column with none holds whole patterns. */
    private void addCondition(Column column, String code) {
        if (column.object().isEmpty()) {
            if (!code.isEmpty()) {
                patterns.add("");
                constraints.add(new ArrayList<>(List.of(code)));
            }
            return;
        }
        if (patterns.isEmpty() || !patterns.get(patterns.size() - 1).equals(column.object())) {
            patterns.add(column.object());
            constraints.add(new ArrayList<>());
        }
        if (!code.isEmpty()) {
            constraints.get(constraints.size() - 1).add(code);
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
        for (String variable : DrlText.variables(code)) {
            if (!DrlText.binds(code, variable)) {
                constraints.get(0).add(0, variable + " : " + variable.substring(1));
            }
        }
    }

    /** Drools cannot add to a pattern that has constraints of its own. */
    private static String pattern(String object, List<String> constraints) {
        String added = String.join(object.matches("eval\\s*(\\(\\s*\\))?") ? " && " : ", ", constraints);
        if (object.isEmpty()) {
            return added;
        }
        String bare = DrlText.bare(object);
        int from = bare.indexOf(" from ");
        String head = (from < 0 ? object : object.substring(0, from)).strip();
        String tail = from < 0 ? "" : object.substring(from);
        if (!head.endsWith(")")) {
            return head + "(" + added + ")" + tail;
        }
        String open = head.substring(0, head.length() - 1).stripTrailing();
        return open + (open.endsWith("(") || added.isEmpty() ? "" : ", ") + added + ")" + tail;
    }

    /** Drools escapes the quotes in a name, but not its backslashes. */
    private static String quoted(ActionType.Code kind, String value) {
        boolean text = kind == ActionType.Code.NAME || kind == ActionType.Code.ACTIVATIONGROUP;
        return text ? '"' + value.replace("\\", "\\\\").replaceAll("\\s+", " ") + '"' : value;
    }

    /** Each column is a heading and code, or a heading, nothing and an attribute's value. */
    private static String compile(List<List<String>> columns) {
        DefaultRuleSheetListener sheet = new DefaultRuleSheetListener(false, true);
        sheet.newRow(0, 2);
        sheet.newCell(0, 0, DefaultRuleSheetListener.ESCAPE_QUOTES_FLAG, DataListener.NON_MERGED);
        sheet.newCell(0, 1, "false", DataListener.NON_MERGED);
        sheet.newCell(1, 0, "RuleTable", DataListener.NON_MERGED);
        for (int i = 0; i < columns.size(); i++) {
            sheet.newCell(2, i, columns.get(i).get(0), DataListener.NON_MERGED);
        }
        for (int i = 0; i < columns.size(); i++) {
            sheet.newCell(4, i, columns.get(i).size() == 2 ? "$param" : "", DataListener.NON_MERGED);
        }
        for (int i = 0; i < columns.size(); i++) {
            List<String> column = columns.get(i);
            sheet.newCell(6, i, column.get(column.size() - 1), DataListener.NON_MERGED);
        }
        sheet.finishSheet();
        return new SpreadsheetCompiler().listenerToString(sheet);
    }
}
