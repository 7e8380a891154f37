package dev.brawl.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.model.Problem;
import dev.brawl.report.FailureText;
import dev.brawl.report.Style;
import dev.brawl.scenario.run.Outcome;
import dev.brawl.scenario.run.ScenarioResult;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrictFormatTest {
    private static final String EXPECT = "- expect: {world: {tick: 0}}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            damge: {target: thug, force: 1}                       | unknown step "damge"; did you mean "damage"?
            damage: {target: thug, forse: 1}                      | damage has no key "forse"; did you mean "force"?
            damage: {target: thug}                                | damage needs "force"
            damage: {target: thug, force: 1, force: 2}            | the key "force" is repeated
            damage: {target: thug, force:1}                       | needs a space after its colon
            damage: {target: thug, force: 1.5}                    | expected a whole number, but found "1.5"
            damage: {target: thug, force: 99999999999}            | expected a number between
            damage: {target: thgu, force: 1}                      | unknown id "thgu"; did you mean "thug"?
            damage: {target: tug#1, force: 1}                     | did you mean "thug#1"?
            damage: {target: thug#1, force: 1}                    | "thug#1" has not been spawned
            damage: {target: thug, force: 1, type: brun}          | did you mean "BURN"?
            damage: {target: thug, force: 1, type: burn, attackType: shock} | write one of them
            damage: {target: thug, force: 1, drop: maybe}         | expected a whole number
            damage: thug                                          | expected damage: {target: ..., force: ...}
            set: {entity: thug, x: 1,5}                           | write a decimal with a point
            set: {entity: thug, x: NaN}                           | expected a number
            set: {entity: thug}                                   | nothing to change
            set: {health: 3}                                      | set needs "entity"
            spawn: {id: b, model: thugg}                          | unknown model "thugg"; did you mean "thug"?
            animate: {entity: thug, animation: pian}              | did you mean "pain"?
            wait: -1                                              | a number of ticks
            wait: 1.5                                             | not a whole number of ticks
            wait: 10000001                                        | the limit of 10000000 ticks
            expect:                                               | "expect" is empty
            expect: {includes: []}                                | "includes" is empty
            expect: {entities: {thug: {}}}                        | "thug" is empty
            expect: {entities: {thug: {health: }}}                | "health" is empty
            expect: {entities: {thug: {helth: 1}}}                | did you mean "health"?
            expect: {entities: {thug: {health: lots}}}            | expected a number
            expect: {entities: {thug: {dead: maybe}}}             | expected true or false
            expect: {excludes: [PainSelect]}                      | did you mean "PainSelected"?
            expect: {excludes: [{event: Spawned, force: 1}]}      | Spawned has no key "force"
            expect: {excludes: [{event: Spawned, self: thugs}]}   | unknown id "thugs"
            expect: {events: [Landed]}                            | hook events only
            expect: {notFired: [Count hit]}                       | did you mean "Count hits"?
            expect: {world: {tick: != 0}}                         | needs quotes
            expect: {world: {tick: > 0}}                          | needs quotes
            wait:\u00A01                                          | no-break space
            expect: {error: ""}                                   | a part of the error's message
            expect: *other                                        | no anchor &other
            """)
    void aSlipInAStepIsRefusedOnItsLine(String step, String message) {
        assertRefused(Fixture.withSteps("- " + step + "\n" + EXPECT), 5, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            pakcs: [pack.drl]                                | did you mean "packs"?
            packs: [pakc.drl]                                | did you mean "pack.drl"?
            stage: {widht: 3}                                | did you mean "width"?
            stage: {zmin: 300}                               | beyond zmax
            stage: {pits: [{x: 1}]}                          | pits needs "z"
            models: [thugs.txt]                              | did you mean "thug.txt"?
            models: [thug.txt, thug.txt]                     | already a model named "thug"
            models: [{base: thug.txt, without: [pian]}]      | did you mean "pain"?
            models: [{base: thug.txt, header: [type enemi]}] | enemi
            scenario: Again                                  | repeated; it is also on line 1, so put a line of ---
            models: [.]                                      | is not a module
            tags: a: b                                       | a colon is out of place
            """)
    void aSlipInTheHeadIsRefusedOnItsLine(String line, String message) {
        assertRefused("scenario: A test\n" + line + "\nsteps:\n" + EXPECT, 2, message);
    }

    @Test
    void aScenarioMustExpectSomething() {
        assertRefused(Fixture.HEAD + Fixture.SPAWN, 1, "no \"expect\" step");
    }

    @Test
    void anEmptyFileFails() {
        assertThat(new Fixture(folder).test("\n").getOutcome()).isEqualTo(Outcome.INVALID);
    }

    @Test
    void aTabIsNamed() {
        assertRefused(Fixture.HEAD + "\t- wait: 1\n", 4, "a tab");
    }

    @Test
    void everyFaultyStepIsReportedAtOnce() {
        var result = new Fixture(folder).test(Fixture.withSteps("- wiat: 1\n- kill: {}\n" + EXPECT));
        assertThat(result.getProblems()).extracting(Problem::line).containsExactly(5, 6);
    }

    @Test
    void aBrokenScenarioDoesNotStopTheOthersOfItsFile() {
        String good = "scenario: Good\nsteps:\n" + EXPECT + "\n";
        var results = new Fixture(folder)
                .testAll("# About\n---\n" + good + "---\nscenario: [\n--- # next\n" + good + "---\n");
        assertThat(results)
                .extracting(ScenarioResult::getOutcome)
                .containsExactly(Outcome.PASSED, Outcome.INVALID, Outcome.PASSED);
        assertThat(results.get(2).getLine()).isEqualTo(9);
    }

    @Test
    void scalarsAreTakenAsWritten() {
        String text = "\uFEFF" + Fixture.withSteps("""
                - spawn: {id: no, model: THUG, x: 010, z: 200, vars: {on: off, code: 010, n: 7, é: garçon}}
                - wait: 0.5s
                - expect:
                    world: {tick: 100}
                    entities:
                      no: {x: 10, facing: DIRECTION_RIGHT, vars: {on: "off", code: "010", n: "> 6", é: garçon}}
                """).replace("\n", "\r\n");
        var result = new Fixture(folder).test(text);
        assertThat(FailureText.reasons(result, Style.PLAIN)).isEmpty();
    }

    @Test
    void deepNestingIsRefused() {
        assertRefused("scenario: " + "[".repeat(100_000), 1, "limit of 32 levels");
    }

    @Test
    void aliasesCountAsWhatTheyStandFor() {
        String levels = IntStream.range(0, 12)
                .mapToObj(i -> "&a" + (i + 1) + " [" + ("*a" + i + ", ").repeat(9) + "]")
                .collect(Collectors.joining(", "));
        assertRefused("tags: [&a0 x, " + levels + "]", 1, "limit of 500000 values");
    }

    @Test
    void anOversizedScenarioIsRefused() {
        assertRefused("scenario: " + "x".repeat(2_000_000), 1, "limit of 2000000 characters");
    }

    private void assertRefused(String text, int line, String message) {
        ScenarioResult result = new Fixture(folder).test(text);
        assertThat(result.getOutcome()).as("%s", result.getProblems()).isEqualTo(Outcome.INVALID);
        assertThat(result.getProblems().get(0).toString())
                .startsWith(folder.resolve("test.yaml") + ":" + line + ":")
                .contains(message);
    }
}
