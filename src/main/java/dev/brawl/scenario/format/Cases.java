package dev.brawl.scenario.format;

import dev.brawl.model.BadInputException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code cases} of a scenario: a table, each of whose rows makes a scenario by giving values to {@code $names}. */
public final class Cases {
    static final String KEY = "cases";

    private static final int MOST = 1000;
    private static final Pattern NAME = Pattern.compile("\\$([A-Za-z]\\w*)");
    private static final Pattern LIKELY = Pattern.compile("[\"']?cases[\"']? *:");

    private final YamlNode row;
    private final Set<String> used = new HashSet<>();

    /** One case. All those of a scenario share its parsed text, which is never changed. */
    public record CaseRow(YamlNode root, YamlNode values) {}

    private Cases(YamlNode row) {
        this.row = row;
    }

    /** The scenario, or one for each of its cases. Its errors are reported later, when it is loaded. */
    static List<ScenarioSource> of(ScenarioSource source) {
        try {
            boolean likely =
                    source.text().contains(KEY) && LIKELY.matcher(source.text()).find();
            List<CaseRow> rows = likely ? rowsOf(YamlParser.parse(source)) : List.of();
            return rows.isEmpty()
                    ? List.of(source)
                    : rows.stream().map(source::withRow).toList();
        } catch (BadInputException e) {
            return List.of(source);
        }
    }

    /** The scenario with the values of its case in place. One that has not been split stands for its first case. */
    static YamlNode parse(ScenarioSource source) {
        if (source.row() != null) {
            return filledWith(source.row());
        }
        YamlNode root = YamlParser.parse(source);
        return rowsOf(root).stream().findFirst().map(Cases::filledWith).orElse(root);
    }

    /** Every node of the result is marked as shared, so {@code --update} rewrites none. */
    private static YamlNode filledWith(CaseRow row) {
        YamlNode root = row.root;
        Cases cases = new Cases(row.values);
        YamlNode filled = like(root, YamlNode.Kind.MAP, "", root.line);
        for (YamlNode.Entry entry : root.entries()) {
            if (entry.name().equals("scenario")
                    && entry.value().isScalar()
                    && !entry.value().isBlank()) {
                filled.put(entry.key(), cases.title(entry.value()));
            } else if (!entry.name().equals(KEY)) {
                filled.put(entry.key(), cases.fill(entry.value()));
            }
        }
        for (YamlNode.Entry column : cases.row.entries()) {
            if (!cases.used.contains(column.name())) {
                throw column.key().error("the scenario has no $" + column.name() + ", so this value changes nothing");
            }
        }
        return filled;
    }

    private static List<CaseRow> rowsOf(YamlNode root) {
        YamlNode table = root.find(KEY);
        if (table == null) {
            return List.of();
        }
        if (table.isEmpty() || table.items().size() > MOST) {
            throw table.error("\"cases\" takes from 1 to " + MOST + " rows, such as {force: 10, left: 70}");
        }
        List<String> names = table.items().get(0).entries().stream()
                .map(YamlNode.Entry::name)
                .toList();
        for (YamlNode row : table.items()) {
            row.only("the first case", names);
            names.forEach(name -> row.require("like the first, this case", name));
        }
        table.share();
        return table.items().stream().map(row -> new CaseRow(root, row)).toList();
    }

    /** A title that names no value is followed by the row, so that each case has its own. */
    private YamlNode title(YamlNode written) {
        String text = replaceIn(written.text());
        return like(
                written, YamlNode.Kind.QUOTED, text.equals(written.text()) ? text.strip() + " " + row : text, row.line);
    }

    private YamlNode fill(YamlNode node) {
        if (node.isScalar()) {
            Matcher whole = NAME.matcher(node.isBlank() ? "" : node.text());
            if (node.kind == YamlNode.Kind.PLAIN && whole.matches()) {
                YamlNode value = row.find(whole.group(1));
                if (value == null) {
                    throw node.unknown(
                            "value of a case",
                            row.entries().stream()
                                    .map(each -> "$" + each.name())
                                    .toList());
                }
                used.add(whole.group(1));
                return value;
            }
            return like(node, node.kind, node.isBlank() ? "" : replaceIn(node.text()), node.line);
        }
        YamlNode copy = like(node, node.kind, "", node.line);
        if (node.kind == YamlNode.Kind.LIST) {
            node.items().forEach(item -> copy.add(fill(item)));
        } else {
            node.entries().forEach(entry -> copy.put(fill(entry.key()), fill(entry.value())));
        }
        return copy;
    }

    private String replaceIn(String text) {
        return NAME.matcher(text).replaceAll(name -> {
            YamlNode value = row.find(name.group(1));
            used.add(name.group(1));
            return Matcher.quoteReplacement(
                    value == null
                            ? name.group()
                            : value.isScalar() && !value.isBlank() ? value.text() : value.toString());
        });
    }

    private static YamlNode like(YamlNode node, YamlNode.Kind kind, String text, int line) {
        YamlNode copy = new YamlNode(node.file, kind, text, line, node.start);
        copy.end = node.end;
        copy.flow = node.flow;
        copy.shared = true;
        return copy;
    }
}
