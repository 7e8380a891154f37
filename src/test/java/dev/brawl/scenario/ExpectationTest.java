package dev.brawl.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.report.FailureText;
import dev.brawl.report.Style;
import dev.brawl.scenario.format.ScenarioSource;
import dev.brawl.scenario.run.Outcome;
import dev.brawl.scenario.run.Scenario;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.scenario.trace.Trace;
import dev.brawl.support.TextFiles;
import dev.brawl.world.Pit;
import dev.brawl.world.WorldSettings;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectationTest {
    private static final String HIT = "- damage: {target: thug, force: 10, type: burn}\n";

    @TempDir
    Path folder;

    /** Each row has an expectation that holds after one hit, and a near miss. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            events: [Spawned, DamageApplied, PainSelected]        | events: [Spawned, DamageApplied]
            events: [Spawned, DamageApplied, PainSelected]        | events: [Spawned, PainSelected, DamageApplied]
            events: [Spawned, DamageApplied, PainSelected]        | events: [Spawned, DamageApplied, PainSelected, Spawned]
            includes: [Spawned, PainSelected]                     | includes: [PainSelected, Spawned]
            includes: [DamageApplied]                             | includes: [DamageApplied, DamageApplied]
            includes: {event: DamageApplied, health: 90}          | includes: {event: DamageApplied, health: 100}
            includes: {event: DamageApplied, animation: idle}     | includes: {event: DamageApplied, animation: pain}
            includes: {event: PainSelected, attackType: ATK_BURN} | includes: {event: PainSelected, attackType: shock}
            excludes: {event: DamageApplied, force: "> 10"}       | excludes: {event: DamageApplied, force: ">= 10"}
            fired: [Count hits]                                   | fired: [Count hits, Count hits]
            notFired: [Throw at 13]                               | notFired: [Throw at 13, Count hits]
            cues: [ouch]                                          | cues: []
            cues: {name: ouch, self: thug, values: [10]}          | cues: {name: ouch, self: thug, values: [11]}
            entities: {thug: {x: 100.5}}                          | entities: {thug: {x: 100.6}}
            entities: {thug: {parent: null}}                      | entities: {thug: {parent: thug}}
            entities: {thug: {children: []}}                      | entities: {thug: {children: [thug]}}
            entities: {thug: {vars: {hits: 1, other: null}}}      | entities: {thug: {vars: {other: 0}}}
            entities: {thug#1: {exists: false}}                   | entities: {thug#1: {dead: false}}
            world: {tick: 0}                                      | world: {tick: "!= 0"}
            world: {vars: {hits: null}}                           | error: anything
            """)
    void anExpectationHoldsAndItsNearMissDoesNot(String holds, String misses) {
        assertThat(test(HIT + "- expect: {" + holds + "}").getOutcome()).isEqualTo(Outcome.PASSED);
        assertThat(test(HIT + "- expect: {" + misses + "}").getOutcome()).isEqualTo(Outcome.FAILED);
    }

    @Test
    void eventKeysCoverTheTimeSinceThePreviousExpect() {
        var result = test(HIT + """
                - expect: {world: {tick: 0}}
                - wait: 50
                - expect: {events: [], cues: [], notFired: [Count hits], includes: [AnimationFinished]}
                """);
        assertThat(result.getOutcome()).isEqualTo(Outcome.PASSED);
    }

    @Test
    void aFailingRuleEndsTheRunUnlessItIsExpected() {
        String unlucky = "- damage: {target: thug, force: 13}\n";
        var unexpected = test(unlucky + "- expect: {world: {tick: 0}}");
        assertThat(unexpected.getOutcome()).isEqualTo(Outcome.ERROR);
        assertThat(unexpected.getProblems().get(0).toString()).contains("test.yaml:5:", "Throw at 13", "unlucky");
        assertThat(test(unlucky + "- expect: {error: unlucky, entities: {thug: {health: 87}}}")
                        .getOutcome())
                .isEqualTo(Outcome.PASSED);
        assertThat(test(unlucky + "- expect: {error: other}").getOutcome()).isEqualTo(Outcome.FAILED);
    }

    @Test
    void aFailureShowsBothValuesAndMarksTheEvent() {
        var result = test(HIT + "- expect:\n    events:\n      - Spawned\n      - {event: DamageApplied, force: 11}");
        List<String> lines = FailureText.details(result, Style.PLAIN);
        assertThat(lines.get(0)).endsWith("test.yaml:9: hook event 2 differs in force");
        assertThat(lines.subList(1, 3))
                .containsExactly(
                        "  expected: {event: DamageApplied, force: 11}",
                        "  actual:   {event: DamageApplied, force: 10}");
        assertThat(lines)
                .filteredOn(line -> line.startsWith(">"))
                .singleElement()
                .asString()
                .contains("DamageApplied thug");
    }

    @Test
    void aTraceHasRulesChangesAndArithmeticAndOnlyFailuresGetOne() {
        assertThat(test(HIT + "- expect: {world: {tick: 0}}").getTrace().entries())
                .isEmpty();
        Trace trace = test(HIT + "- expect: {world: {tick: 1}}").getTrace();
        assertThat(trace.entries().stream().map(entry -> entry.what().toString()))
                .containsSubsequence(
                        "damage {target: thug, force: 10, type: burn}",
                        "damage to thug: force 10 x offense 1 = 10, x defense 1 = 10",
                        "thug.health: 100 -> 90",
                        "rule \"Count hits\"",
                        "thug.vars.hits: null -> 1",
                        "cue ouch on thug [10]",
                        "thug.animation: idle -> pain");
    }

    @Test
    void tracingChangesNoResult() {
        ScenarioLoader loader = new ScenarioLoader();
        Path file = Path.of("scenarios/conformance/nested-hooks.yaml");
        for (ScenarioSource source : ScenarioSource.split(file, TextFiles.read(file))) {
            Scenario scenario = loader.load(source);
            ScenarioResult plain = new ScenarioRunner(Suite.DEFAULT_TIMEOUT).run(scenario, loader.bookFor(scenario));
            ScenarioResult traced = new ScenarioRunner(Suite.DEFAULT_TIMEOUT).trace(scenario, loader.bookFor(scenario));
            assertThat(traced.getTrace().entries()).isNotEmpty();
            assertThat(traced.getMismatches()).isEqualTo(plain.getMismatches());
            assertThat(traced.getFired()).containsExactlyInAnyOrderElementsOf(plain.getFired());
        }
    }

    @Test
    void everyStageValueAndTheSeedReachTheWorld() {
        new Fixture(folder);
        String text = Fixture.withSteps("- expect: {world: {tick: 0}}") + """
                seed: 7
                stage: {width: 640, noHit: yes, gravity: -0.2, pits: [{x: 1, z: 2, width: 3, depth: 4}]}
                """;
        Scenario scenario = new ScenarioLoader().load(new ScenarioSource(folder.resolve("a.yaml"), 1, 0, text));
        assertThat(scenario.getSettings())
                .isEqualTo(WorldSettings.builder()
                        .seed(7)
                        .width(640)
                        .noHit(true)
                        .gravity(-0.2f)
                        .pit(new Pit(1, 2, 3, 4))
                        .build());
    }

    private ScenarioResult test(String steps) {
        return new Fixture(folder).test(Fixture.withSteps(steps));
    }
}
