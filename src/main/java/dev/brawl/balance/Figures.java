package dev.brawl.balance;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table of findings. */
public record Figures(Shape shape, List<Finding> rows) {
    /**
     * A table's columns.
     *
     * @param keys those that say what a row is about
     * @param figures those that a change is looked for in
     * @param details the rest
     */
    public record Shape(
            String name, List<String> keys, List<String> figures, List<String> details, List<String> columns) {
        Shape(String name, List<String> keys, List<String> figures, List<String> details) {
            this(
                    name,
                    keys,
                    figures,
                    details,
                    Stream.of(keys, figures, details).flatMap(List::stream).toList());
        }

        Finding finding(String title) {
            return new Finding(title, columns);
        }
    }

    /** The rows of tables of one shape, those about the same thing together. */
    public static Figures interleaved(List<Figures> tables, int settings) {
        Shape shape = tables.get(0).shape;
        if (tables.size() == 1) {
            return tables.get(0);
        }
        List<String> own = shape.keys.subList(0, shape.keys.size() - settings);
        Map<List<?>, List<Finding>> groups = new LinkedHashMap<>();
        for (Figures table : tables) {
            for (Finding row : table.rows) {
                groups.computeIfAbsent(own.stream().map(row::get).toList(), key -> new ArrayList<>())
                        .add(row);
            }
        }
        return new Figures(shape, groups.values().stream().flatMap(List::stream).toList());
    }

    /** With a key column for each setting. */
    Figures under(List<Setting> settings) {
        if (settings.isEmpty()) {
            return this;
        }
        List<String> added = settings.stream()
                .map(Setting::label)
                .map(label -> shape.columns.contains(label) || FigureChanges.COLUMNS.contains(label)
                        ? "vars." + label
                        : label)
                .toList();
        Shape wider = new Shape(
                shape.name, Stream.concat(shape.keys.stream(), added.stream()).toList(), shape.figures, shape.details);
        String suffix = settings.stream()
                .map(setting -> setting.label() + " " + setting.value())
                .collect(Collectors.joining(", ", ", with ", ""));
        List<Finding> marked = new ArrayList<>();
        for (Finding row : rows) {
            Finding copy = row.copy(row.getTitle() + suffix, wider.columns);
            for (int i = 0; i < settings.size(); i++) {
                copy.put(added.get(i), settings.get(i).value());
            }
            marked.add(copy);
        }
        return new Figures(wider, marked);
    }
}
