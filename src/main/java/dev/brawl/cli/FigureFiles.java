package dev.brawl.cli;

import dev.brawl.balance.FigureText;
import dev.brawl.balance.Figures;
import dev.brawl.base.Names;
import dev.brawl.support.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The files that a table of figures is written to. */
final class FigureFiles {
    @Option(names = "--csv", paramLabel = "FILE", description = "Write the table as CSV.")
    private @Nullable Path csv;

    @Option(names = "--json", paramLabel = "FILE", description = "Write the table as JSON.")
    private @Nullable Path json;

    @Option(names = "--scenarios", paramLabel = "FILE", description = "Write each row's fight as a scenario.")
    private @Nullable Path scenarios;

    void check() {
        OutputFiles.check(named(), this::isEarlierOutput);
    }

    /** Whether one is a pipe or a device, which the table's text would get in the way of. */
    boolean hasStream() {
        return named().stream().anyMatch(TextFiles::isStream);
    }

    void write(Figures table, int jobs) {
        if (csv != null) {
            TextFiles.replace(csv, FigureText.csv(table));
        }
        if (json != null) {
            TextFiles.replace(json, FigureText.json(table));
        }
        if (scenarios != null) {
            Path folder = TextFiles.isStream(scenarios) ? Path.of("") : scenarios.resolveSibling("");
            TextFiles.replace(scenarios, FigureText.scenarios(table, folder, jobs));
        }
    }

    private List<Path> named() {
        return Stream.of(csv, json, scenarios).filter(Objects::nonNull).toList();
    }

    private boolean isEarlierOutput(Path file) {
        try (InputStream stream = Files.newInputStream(file)) {
            String start = new String(stream.readNBytes(256), StandardCharsets.ISO_8859_1);
            return start.isEmpty()
                    || (file.equals(scenarios) && start.startsWith(FigureText.SCENARIOS_HEADING))
                    || (file.equals(csv) && isPlainCsv(file));
        } catch (IOException e) {
            return false;
        }
    }

    /** A decision table is a CSV file too. */
    private static boolean isPlainCsv(Path file) throws IOException {
        try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            return Names.fold(file.toString()).endsWith(".csv")
                    && lines.noneMatch(line -> Names.fold(line).contains("ruletable"));
        }
    }
}
