package dev.brawl.balance;

import dev.brawl.report.Tally;
import dev.brawl.report.html.HtmlReport;
import dev.brawl.report.html.Replay;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.Workers;
import dev.brawl.scenario.format.ScenarioSource;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.support.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tables as a page. It is the report of {@code brawl test}, with a tab for each table and their fights as its scenarios. */
public final class FigurePage {
    /** Each row ends with the number of its scenario, or with 0 if it has none. */
    private record Tab(String name, int keys, List<String> columns, List<List<@Nullable Object>> rows) {}

    private final HtmlReport report;

    /**
     * A page in this folder, which need not exist.
     *
     * @throws dev.brawl.model.BadInputException if it would replace something that is not a report
     */
    public FigurePage(Path folder) {
        this.report = new HtmlReport(folder);
    }

    /** The rows that get a replay, if there may be so many. */
    public static List<Finding> replayed(List<Figures> tables, int most) {
        List<Finding> rows =
                tables.stream().flatMap(table -> table.rows().stream()).toList();
        return FigureText.withFights(rows).stream()
                .sorted(Comparator.comparing(row -> !row.isFeatured()))
                .limit(most)
                .toList();
    }

    public void write(
            List<Figures> tables, List<Finding> replayed, ScenarioLoader loader, int jobs, Runnable progress) {
        Suite suite = Suite.builder().loader(loader).build();
        Tally tally = new Tally();
        Workers.inOrder(replayed.iterator(), jobs, row -> replay(row, suite, loader), replay -> {
            tally.report(replay.result());
            report.add(replay);
            progress.run();
        });
        Map<String, Integer> numbers = new HashMap<>();
        replayed.forEach(row -> numbers.put(row.getTitle(), numbers.size() + 1));
        List<Tab> tabs = tables.stream().map(table -> tab(table, numbers)).toList();
        report.finish(
                tally.getCoverage(),
                new HtmlReport.Extra(
                        tabs,
                        TextFiles.resource(FigurePage.class, "figures.js"),
                        TextFiles.resource(FigurePage.class, "figures.css")));
    }

    private Replay replay(Finding row, Suite suite, ScenarioLoader loader) {
        Path start = Path.of("");
        ScenarioSource source = new ScenarioSource(Path.of("fight"), 1, 0, FigureText.scenario(row, start));
        return Replay.of(suite, loader.load(source));
    }

    private static Tab tab(Figures table, Map<String, Integer> numbers) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Finding row : table.rows()) {
            List<@Nullable Object> cells = new ArrayList<>();
            table.shape().columns().forEach(column -> cells.add(row.get(column)));
            cells.add(numbers.getOrDefault(row.getTitle(), 0));
            rows.add(cells);
        }
        return new Tab(
                table.shape().name(), table.shape().keys().size(), table.shape().columns(), rows);
    }
}
