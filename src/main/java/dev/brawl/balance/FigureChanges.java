package dev.brawl.balance;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What differs between two tables of one shape: a row for each figure that has changed, the largest change first. */
public final class FigureChanges {
    static final List<String> COLUMNS = List.of("figure", "before", "after", "change", "percent", "note");

    private record Change(Finding row, double size) {}

    private FigureChanges() {}

    public static Figures between(Figures before, Figures after) {
        Figures.Shape old = before.shape();
        Figures.Shape shape = new Figures.Shape("changes", old.keys(), COLUMNS.subList(0, 5), List.of("note"));
        Map<String, Finding> earlier = byTitle(before);
        Map<String, Finding> later = byTitle(after);
        List<Change> changes = new ArrayList<>();
        for (String title : Stream.concat(earlier.keySet().stream(), later.keySet().stream())
                .distinct()
                .toList()) {
            Finding was = earlier.get(title);
            Finding is = later.get(title);
            // A combo that only one side has is one change, and not one for each of its figures.
            for (String figure : was == null || is == null ? old.figures().subList(0, 1) : old.figures()) {
                Object from = was == null ? null : was.get(figure);
                Object to = is == null ? null : is.get(figure);
                if (!Objects.equals(from, to)) {
                    Finding shown = Objects.requireNonNull(is == null ? was : is);
                    Finding row = shown.copy(title, shape.columns()).put("figure", figure);
                    Finding lacking = to == null ? is : from == null ? was : null;
                    row.put(
                            "note",
                            lacking == null
                                    ? null
                                    : lacking.get(
                                            old.columns().get(old.columns().size() - 1)));
                    changes.add(measured(row.put("before", from).put("after", to), from, to));
                }
            }
        }
        changes.sort(Comparator.comparingDouble(Change::size).reversed());
        return new Figures(shape, changes.stream().map(Change::row).toList());
    }

    /** A figure that comes, goes, or starts from zero has changed by more than any share. */
    private static Change measured(Finding row, @Nullable Object from, @Nullable Object to) {
        if (!(from instanceof Number && to instanceof Number)) {
            return new Change(row, Double.POSITIVE_INFINITY);
        }
        BigDecimal old = new BigDecimal(from.toString());
        BigDecimal change = new BigDecimal(to.toString()).subtract(old);
        row.put("change", change);
        if (old.signum() == 0) {
            return new Change(row, Double.MAX_VALUE);
        }
        row.put("percent", change.movePointRight(2).divide(old.abs(), 1, RoundingMode.HALF_UP));
        return new Change(row, Math.abs(change.doubleValue() / old.doubleValue()));
    }

    private static Map<String, Finding> byTitle(Figures table) {
        Map<String, Finding> rows = new LinkedHashMap<>();
        table.rows().forEach(row -> rows.put(row.getTitle(), row));
        return rows;
    }
}
