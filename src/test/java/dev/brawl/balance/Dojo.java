package dev.brawl.balance;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.brawl.cli.Invocation;
import dev.brawl.support.TextFiles;
import dev.brawl.testing.TestFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A small module in a folder, and the commands run on it. Its delays are given in ticks. */
final class Dojo {
    static final String BODY = "bbox -10 -60 20 60\n";

    /** One run of a command. Each row has the values that are not null, as text. */
    record Result(int status, String out, String err, List<Map<String, String>> rows) {
        Map<String, String> row(String... values) {
            List<Map<String, String>> found = rows.stream()
                    .filter(row -> row.values().containsAll(List.of(values)))
                    .toList();
            assertThat(found).as("%s in%n%s%s", List.of(values), out, err).hasSize(1);
            return found.get(0);
        }

        /** These columns of the one row that has these values. Both are lists parted by spaces. */
        String cells(String value, String columns) {
            Map<String, String> row = row(value.split(" "));
            return Stream.of(columns.split(" "))
                    .map(column -> row.getOrDefault(column, "-"))
                    .collect(Collectors.joining(" "));
        }
    }

    final Path folder;
    private final StringBuilder list = new StringBuilder();

    Dojo(Path folder) {
        this.folder = folder;
    }

    static String still(String name, int ticks) {
        return "anim " + name + "\ndelay " + ticks / 2 + "\n" + BODY + "frame none\n";
    }

    /** A box from 10 to 50 ahead. The attack is its force, and then its drop, block, flash and pause. */
    static String move(String name, int startup, int active, int recovery, String attack, String... lines) {
        return "anim " + name + "\n" + String.join("\n", lines) + "\n" + BODY
                + "delay " + startup / 2 + "\nframe none\n"
                + "delay " + active / 2 + "\nattack 10 -50 40 20 " + attack + "\nframe none\n"
                + "delay " + recovery / 2 + "\nattack 0 0 0 0\nframe none\n";
    }

    Dojo hero(String... parts) {
        return model("hero", "type player\nhealth 100\n" + String.join("\n", parts) + "\n" + still("idle", 20));
    }

    /** It flinches for 40 ticks, or for 16 when it blocks. */
    Dojo enemy(String name, int health, String... parts) {
        return model(
                name,
                "type enemy\nhealth " + health + "\n" + still("idle", 20) + still("pain", 40) + still("block", 20)
                        + still("blockpain", 16) + still("rise", 20) + "anim fall\ndelay 10\nframe none\nframe none\n"
                        + String.join("\n", parts));
    }

    Dojo model(String name, String text) {
        String file = "data/model" + list.length() + ".txt";
        write(file, "name " + name + "\n" + text + "\n");
        write("data/models.txt", list.append("load " + name + " " + file + "\n").toString());
        return this;
    }

    Path write(String name, String text) {
        return TestFiles.write(folder, name, text);
    }

    Path pack(String name, String when, String then) {
        return write(name + ".drl", "rule \"" + name + "\"\nwhen\n" + when + "\nthen\n" + then + "\nend\n");
    }

    /** Runs the command on this module, and checks that the scenarios which it writes pass. */
    Result play(String command, Object... options) {
        Path json = folder.resolve("out/rows.json");
        Path scenarios = folder.resolve("out/rows.yaml");
        Invocation result = Invocation.of(
                Stream.concat(Stream.of(command, folder, "--json", json, "--scenarios", scenarios), Stream.of(options))
                        .toArray());
        assertThat(result.status()).as(result.err()).isLessThan(2);
        if (TextFiles.read(scenarios).contains("steps:")) {
            Invocation replayed = Invocation.of("test", scenarios);
            assertThat(replayed.status()).as(replayed.out() + replayed.err()).isZero();
        }
        List<Map<String, String>> rows = new ArrayList<>();
        JsonParser.parseString(TextFiles.read(json)).getAsJsonArray().forEach(element -> {
            Map<String, String> row = new LinkedHashMap<>();
            element.getAsJsonObject().entrySet().stream()
                    .filter(entry -> !entry.getValue().isJsonNull())
                    .forEach(entry -> row.put(entry.getKey(), entry.getValue().getAsString()));
            rows.add(row);
        });
        return new Result(result.status(), result.out(), result.err(), rows);
    }
}
