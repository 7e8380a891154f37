package dev.brawl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.brawl.scenario.Fixture;
import dev.brawl.support.TextFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class TestCommandTest {
    private static final String PASSES = "- damage: {target: thug, force: 1}\n- expect: {world: {tick: 0}}";
    private static final String FAILS = "- expect: {world: {tick: 1}}";

    @TempDir
    Path folder;

    private Fixture fixture;

    @BeforeEach
    void writeFixture() {
        folder = folder.resolve("my fights");
        fixture = new Fixture(folder);
    }

    @Test
    void passesAreQuiet() {
        write("a", PASSES);
        Invocation run = Invocation.of("test", folder);
        assertThat(run.status()).isZero();
        assertThat(run.lines()).containsExactly("1 passed, 0 failed");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aFailureGivesOneAndBadInputTwo() {
        write("a", PASSES);
        write("b", FAILS);
        assertThat(Invocation.of("test", folder).status()).isEqualTo(1);
        write("c", "- wiat: 1");
        Invocation run = Invocation.of("test", folder);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.lines()).last().isEqualTo("1 passed, 2 failed");
        assertThat(run.out()).doesNotContain("\tat ", "\u001B");
        assertThat(Invocation.of("test", folder, "--verbose").out()).contains("\tat ", "PASSED a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --filter=nothing            | no scenario with the tag or title
            --shard=0/2                 | shards count from 1
            --shard=half                | such as 2/4
            --jobs=0                    | from 1 to 256
            --timeout=soon              | not a time
            --min-coverage=101          | not a percentage
            --pack=nosuch               | unknown pack "nosuch"
            --covrage                   | --coverage
            missing.yaml                | missing.yaml: error: no such file
            """)
    void misuseIsExplained(String argument, String message) {
        write("a", PASSES);
        Invocation run = Invocation.of("test", folder, argument);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message).doesNotContain("\tat ");
    }

    @Test
    void aMisspeltModelCommandIsShownEvenOnAPass() {
        fixture.write("a.yaml", Fixture.withSteps(PASSES).replace("[thug.txt]", "[{base: thug.txt, header: helth 5}]"));
        assertThat(Invocation.of("test", folder).out()).contains("a.yaml:2: warning", "health");
    }

    @Test
    void noScenarioIsAnError() {
        assertThat(Invocation.of("test", folder).status()).isEqualTo(2);
    }

    @Test
    void aReportNeverReplacesAScenario() {
        Path scenario = write("a", PASSES);
        assertThat(Invocation.of("test", folder, "--junit", scenario).status()).isEqualTo(2);
        assertThat(scenario).content().startsWith("scenario: a");
        assertThat(Invocation.of("test", folder, "--junit", folder.resolve("out"), "--json", folder.resolve("./out"))
                        .err())
                .contains("the same file");
    }

    @Test
    void theOrderIsTheSameWithAnyNumberOfJobs() {
        IntStream.range(10, 40).forEach(i -> write("s" + i, "- wait: " + (40 - i) * 500 + "\n" + FAILS));
        assertThat(Invocation.of("test", folder, "--jobs=8").out())
                .contains("0 passed, 30 failed")
                .isEqualTo(Invocation.of("test", folder, "--jobs=1").out());
    }

    @Test
    void shardsShareOutEveryScenarioOnce() {
        Stream.of("a", "b", "c").forEach(name -> write(name, PASSES));
        List<Invocation> shards = IntStream.rangeClosed(1, 4)
                .mapToObj(i -> Invocation.of("test", folder, "-v", "--shard", i + "/4"))
                .toList();
        assertThat(shards).allMatch(shard -> shard.status() == 0);
        assertThat(shards.stream().flatMap(shard -> shard.lines().stream()).filter(line -> line.contains("PASSED")))
                .map(line -> line.substring(line.length() - 1))
                .containsExactly("a", "b", "c");
    }

    @Test
    void aFilterTakesATagOrPartOfATitle() {
        write("Boss fight", PASSES);
        write("other", FAILS);
        fixture.write("tagged.yml", Fixture.withSteps(PASSES) + "tags: [BOSS]\n");
        assertThat(Invocation.of("test", folder, "--filter", "boss").lines()).containsExactly("2 passed, 0 failed");
    }

    @Test
    void anExtraPackJoinsEveryScenarioOnce() {
        String steps = "  - damage: {target: thug, force: 1}\n  - expect: {cues: [ouch]}\n";
        fixture.write("a.yaml", Fixture.HEAD + Fixture.SPAWN + steps);
        fixture.write("b.yaml", Fixture.HEAD + Fixture.SPAWN + steps + "packs: [pack.drl]\n");
        assertThat(Invocation.of("test", folder).lines()).last().isEqualTo("1 passed, 1 failed");
        assertThat(Invocation.of("test", folder, "--pack", folder.resolve("pack.drl"))
                        .status())
                .isZero();
    }

    @Test
    void anEndlessRuleFailsOnlyItsScenario() {
        write("a", "- damage: {target: thug, force: 66}\n- expect: {error: Spin}");
        Invocation endless = Invocation.of("test", folder, "--timeout", "500ms");
        assertThat(endless.status()).isEqualTo(1);
        assertThat(endless.out()).contains("timed out after 0.5 s", "Spin at 66");
        write("b", PASSES);
        assertThat(Invocation.of("test", folder, "--timeout=2", "--jobs=1").lines())
                .last()
                .isEqualTo("1 passed, 1 failed");
    }

    @Test
    void coverageNamesWhatNeverFired() {
        write("a", PASSES);
        Invocation run = Invocation.of("test", folder, "--min-coverage", "33", "--packs-only");
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("pack.drl:9: never fired: Throw at 13", "coverage: 1 of 3 rules fired (33.3%)");
        assertThat(Invocation.of("test", folder, "--min-coverage", "34", "--packs-only")
                        .status())
                .isEqualTo(1);
        assertThat(Invocation.of("test", folder, "--coverage").out()).containsPattern("native/.*: never fired");
    }

    @Test
    void reportsKeepAwkwardTitlesAsText() throws Exception {
        fixture.write("a.yaml", Fixture.withSteps(FAILS).replace("A test", "\"<b> & \\\"é\\\" \\a]]>\""));
        write("b", PASSES);
        write("c", "- wiat: 1");
        Path xml = folder.resolve("out/junit.xml");
        Path json = folder.resolve("out/results.json");
        Invocation.of("test", folder, "--junit", xml, "--json", json);

        Document document =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(xml.toFile());
        var path = XPathFactory.newDefaultInstance().newXPath();
        assertThat(path.evaluate("concat(/*/@tests, /*/@failures, /*/@errors)", document))
                .isEqualTo("311");
        assertThat(path.evaluate("//testcase[failure]/@name", document)).isEqualTo("<b> & \"é\" \uFFFD]]>");
        assertThat(path.evaluate("//failure/@message", document)).isEqualTo("world.tick: expected 1, actual 0");

        JsonObject report = JsonParser.parseString(Files.readString(json)).getAsJsonObject();
        JsonObject first = report.getAsJsonArray("scenarios").get(0).getAsJsonObject();
        assertThat(report.get("failed").getAsInt()).isEqualTo(2);
        assertThat(first.get("title").getAsString()).isEqualTo("<b> & \"é\" \u0007]]>");
        assertThat(first.get("outcome").getAsString()).isEqualTo("failed");
    }

    @Test
    void updateRecordsAndThenTests() {
        write("a", FAILS);
        Invocation run = Invocation.of("test", folder, "--update");
        assertThat(run.lines()).containsExactly(folder.resolve("a.yaml") + ":1: updated: a", "1 passed, 0 failed");
    }

    @Test
    void watchSurvivesABrokenSave() throws InterruptedException {
        Path scenario = write("a", PASSES);
        String pack = TextFiles.read(folder.resolve("pack.drl"));
        BlockingQueue<String> rounds = new LinkedBlockingQueue<>();
        PrintWriter out = new PrintWriter(new StringWriter() {
            @Override
            public void flush() {
                if (toString().contains("Watching")) {
                    rounds.add(toString());
                    getBuffer().setLength(0);
                }
            }
        });
        Thread watcher = new Thread(() -> Brawl.run(out, out, "test", "--watch", scenario.toString()));
        watcher.start();
        try {
            assertThat(rounds.poll(1, TimeUnit.MINUTES)).contains("1 passed, 0 failed");
            fixture.write("pack.drl", "rule oops");
            assertThat(rounds.poll(1, TimeUnit.MINUTES)).contains("pack.drl:1", "0 passed, 1 failed");
            fixture.write("pack.drl", pack);
            assertThat(rounds.poll(1, TimeUnit.MINUTES)).contains("1 passed, 0 failed");
            fixture.write("a.yaml", "");
            assertThat(rounds.poll(1, TimeUnit.MINUTES)).contains("no scenario");
            write("a", FAILS);
            assertThat(rounds.poll(1, TimeUnit.MINUTES)).contains("world.tick");
            String script = "void main() { setglobalvar(\"n\", %d); }";
            fixture.write("born.c", script.formatted(1));
            fixture.write(
                    "a.yaml",
                    Fixture.withSteps("- expect: {world: {vars: {n: 1}}}")
                            .replace("[thug.txt]", "[{base: thug.txt, header: onspawnscript born.c}]"));
            assertThat(rounds.poll(1, TimeUnit.MINUTES)).contains("1 passed, 0 failed");
            fixture.write("born.c", script.formatted(22));
            assertThat(rounds.poll(1, TimeUnit.MINUTES)).contains("actual:   22");
        } finally {
            watcher.interrupt();
            watcher.join();
        }
    }

    @Test
    void runPrintsTheTreeWithEachRulesPlace() {
        Invocation run = Invocation.of("run", write("a", PASSES));
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("tick 0", "rule \"Count hits\"", "pack.drl:1", "thug.health: 100 -> 99");
        assertThat(Invocation.of("run", folder, "--decisions").lines())
                .hasSizeGreaterThan(run.lines().size());
    }

    @Test
    void aWarningAboutAPackIsShownOnceEvenIfAllPass(@TempDir Path home) throws IOException {
        Files.writeString(home.resolve("p.drl"), "rule R when $h : HitAttempted() then $h.setForce(1); end");
        String scenario = "scenario: %s\npacks: [p.drl]\nsteps: [{expect: {cues: []}}]\n";
        Files.writeString(home.resolve("s.yaml"), scenario.formatted("One") + "---\n" + scenario.formatted("Two"));
        Invocation result = Invocation.of("test", home);
        assertThat(result.status()).isZero();
        assertThat(result.out()).containsOnlyOnce("changes the hit on both sides");
    }

    private Path write(String title, String steps) {
        return fixture.write(title + ".yaml", Fixture.withSteps(steps).replace("A test", title));
    }
}
