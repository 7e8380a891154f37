package dev.brawl.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.scenario.Suite.Update;
import dev.brawl.scenario.run.Outcome;
import dev.brawl.support.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UpdateTest {
    private static final String HIT = "- damage: {target: thug, force: 10}\n";
    private static final String SPAWNED = "{event: Spawned, tick: 0, self: thug, health: 100, animation: idle}";
    private static final String PAIN =
            "{event: PainSelected, tick: 0, self: thug, attackType: normal, reset: true, health: 90, animation: pain}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            entities: {thug: {health: 1, x: "> 0"}}                   | entities: {thug: {health: 90, x: "> 0"}}
            entities: {thug: {health: , vars: {}}}                    | entities: {thug: {health: 90 , vars: {hits: 1}}}
            events: [Spawned, HitLanded, DamageApplied, PainSelected] | events: [Spawned, DamageApplied, PainSelected]
            events: [Spawned, DamageApplied, PainSelected, HitLanded] | events: [Spawned, DamageApplied, PainSelected]
            events: [DamageApplied]                                   | events: [SPAWNED, DamageApplied, PAIN]
            includes: [{event: DamageApplied, force: 3}]              | includes: [{event: DamageApplied, force: 10}]
            cues: []                                                  | cues: [{name: ouch, self: thug, values: [10]}]
            cues: [{name: ouch, values: [1]}]                         | cues: [{name: ouch, values: [10]}]
            fired:                                                    | fired: [Count hits]
            world: {}                                                 | world: {tick: 0}
            """)
    void onlyWhatIsWrongOrEmptyChanges(String before, String after) {
        String filled = after.replace("SPAWNED", SPAWNED).replace("PAIN", PAIN);
        assertUpdates(HIT + "- expect: {" + before + " } # why", HIT + "- expect: {" + filled + " } # why");
    }

    @Test
    void anEmptyExpectIsRecorded() {
        assertUpdates("- expect: # as it spawns\n- wait: 1", """
                - expect: # as it spawns
                    events:
                      - %s
                    entities:
                      thug: {health: 100, animation: idle, x: 100, y: 0, z: 200, facing: right}
                - wait: 1""".formatted(SPAWNED));
    }

    @Test
    void nothingIsRecordedAfterAWaitInVain() {
        String text = Fixture.withSteps("""
                - wait: {until: {entities: {thug: {dead: true}}}}
                - expect: {entities: {thug: {health: 0}}}""");
        assertThat(update(text)).isEmpty();
        assertThat(TextFiles.read(folder.resolve("test.yaml"))).isEqualTo(text);
    }

    @Test
    void commentsInAListSurvive() {
        assertUpdates(HIT + """
                - expect:
                    events: # 🥊 all of them
                      # the blow
                      - event: DamageApplied
                        force: 3 # raw
                      - HitLanded # never
                """, HIT + """
                - expect:
                    events: # 🥊 all of them
                      - %s
                      # the blow
                      - event: DamageApplied
                        force: 10 # raw
                      - %s
                      # never
                """.formatted(SPAWNED, PAIN));
    }

    @Test
    void aListThatLosesEveryEntryBecomesEmpty() {
        String first = "- expect: {world: {tick: 0}}\n";
        assertUpdates(first + "- expect:\n    events:\n      - HitLanded", first + "- expect:\n    events: []");
    }

    @Test
    void theByteOrderMarkLineEndsAndOtherScenariosStay() throws IOException {
        String passing = Fixture.withSteps("- expect: {world: {tick:   0}}") + "---\n";
        String failing = Fixture.withSteps("- expect:\n    events: []");
        String recorded = Fixture.withSteps("- expect:\n    events:\n      - " + SPAWNED);
        update(("\uFEFF" + passing + failing + "---\n" + failing).replace("\n", "\r\n"));
        assertThat(Files.readString(folder.resolve("test.yaml")))
                .isEqualTo(("\uFEFF" + passing + recorded + "---\n" + recorded).replace("\n", "\r\n"));
    }

    @Test
    void aRunThatEndsInAnErrorIsNotRecorded() {
        String text = Fixture.withSteps("- expect:\n- damage: {target: thug, force: 13}\n- expect:");
        assertThat(update(text))
                .singleElement()
                .satisfies(update -> assertThat(update.refusal().toString()).contains("unlucky"));
        assertThat(folder.resolve("test.yaml")).hasContent(text);
    }

    @Test
    void whatMustNotHappenAndWhatIsSharedAreNeverRewritten() {
        String text = Fixture.withSteps(
                "- expect: {excludes: [Spawned], world: &at {tick: 5}}\n- wait: 5\n- expect: {world: *at}");
        assertThat(update(text)).isEmpty();
        assertThat(folder.resolve("test.yaml")).hasContent(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            world: {vars: }             | world: {vars: {} }
            entities: {thug: {vars: }}  | entities: {thug: {vars: {} }}
            fired: , world: {tick: 0}   | fired: [] , world: {tick: 0}
            """)
    void nothingIsRecordedInAFormThatLoadsAndChecks(String before, String after) {
        assertUpdates("- expect: {" + before + "}", "- expect: {" + after + "}");
        String busy = "- set: {vars: {a: 1}}\n" + HIT + "- expect: {" + after + "}";
        assertThat(new Fixture(folder).test(Fixture.withSteps(busy)).getOutcome())
                .isEqualTo(Outcome.FAILED);
    }

    @Test
    void everyCharacterIsWrittenSoThatItReadsBack() {
        StringBuilder escapes = new StringBuilder("\\U0001F94A\\U0010FFFF");
        IntStream.rangeClosed(0, 0xFFFF)
                .forEach(unit -> escapes.append("\\u")
                        .append(HexFormat.of().toHexDigits((char) unit))
                        .append(' '));
        String set = "- set: {vars: {t: \"" + escapes + "\", \"\\x7F\": 1}}\n";
        update(Fixture.withSteps(set + "- expect: {world: {vars: }}"));
        String written = TextFiles.read(folder.resolve("test.yaml"));
        assertThat(new Fixture(folder).test(written).getOutcome()).isEqualTo(Outcome.PASSED);
    }

    @Test
    void listsLargeNumbersAndNonNumbersAreRecorded() {
        Fixture fixture = new Fixture(folder);
        fixture.write("odd.drl", """
                rule "Odd" when Spawned() then
                    world.cue("odd", 9007199254740993L, Double.NaN, java.util.List.of(1, "a"), java.util.Map.of("k", 2));
                end
                """);
        String head = Fixture.HEAD + Fixture.SPAWN;
        update(head + "  - expect: {cues: []}\npacks: [odd.drl]");
        String written = TextFiles.read(folder.resolve("test.yaml"));
        assertThat(written).contains("[9007199254740993, NaN, [1, a], {k: 2}]");
        assertThat(fixture.test(written).getOutcome()).isEqualTo(Outcome.PASSED);
        assertThat(fixture.test(written.replace("993", "992")).getOutcome()).isEqualTo(Outcome.FAILED);
    }

    @Test
    void largeWholeNumbersStayNumbers() {
        String set = "- set: {vars: {a: 3000000000, b: -9223372036854775807, c: 007}}\n";
        assertUpdates(
                set + "- expect: {world: {vars: {a: \"> 2999999999\", b: -9223372036854775806, c: 7}}}",
                set + "- expect: {world: {vars: {a: \"> 2999999999\", b: -9223372036854775807, c: \"007\"}}}");
    }

    private List<Update> update(String text) {
        List<Update> updates = new ArrayList<>();
        new Fixture(folder).suite(text).update(updates::add);
        return updates;
    }

    private void assertUpdates(String before, String after) {
        assertThat(update(Fixture.withSteps(before)))
                .singleElement()
                .satisfies(update -> assertThat(update.refusal()).isEmpty());
        String written = TextFiles.read(folder.resolve("test.yaml"));
        assertThat(written).isEqualTo(Fixture.withSteps(after));
        assertThat(new Fixture(folder).test(written).getOutcome()).isEqualTo(Outcome.PASSED);
    }
}
