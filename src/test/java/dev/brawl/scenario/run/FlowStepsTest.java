package dev.brawl.scenario.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.report.FailureText;
import dev.brawl.report.Style;
import dev.brawl.scenario.Suite;
import dev.brawl.support.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Repeats, waits for something, calls, loads and cases. */
class FlowStepsTest {
    private static final String HEAD = """
            scenario: A flow
            models: ["name imp\\ntype enemy\\nhealth 100\\nanim idle\\nframe none"]
            steps:
              - spawn: {id: imp, model: imp, x: 100, z: 200}
            """;

    @TempDir
    private Path folder;

    private List<ScenarioResult> test(String text) {
        TextFiles.replace(folder.resolve("flow.yaml"), text);
        List<ScenarioResult> results = new ArrayList<>();
        Suite.builder().paths(List.of(folder)).build().test(results::add);
        return results;
    }

    private static String withSteps(String steps) {
        return HEAD + "  - " + steps.replace("; ", "\n  - ") + "\n";
    }

    private static String reasons(ScenarioResult result) {
        return String.join("\n", FailureText.reasons(result, Style.PLAIN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            repeat: {times: 3, steps: [{repeat: {times: 2, steps: [{damage: {target: imp, force: 1}}]}}, {wait: 5}]}; expect: {world: {tick: 15}, entities: {imp: {health: 94}}} |
            repeat: {times: 2, steps: [{damage: {target: imp, force: 1}}, {expect: {entities: {imp: {health: 99}}}}]} | 98
            repeat: {times: 0, steps: [timeOver]}; expect: {events: []} | flow.yaml:5: error: a repeat needs
            repeat: {times: 99999, steps: [{repeat: {times: 99999, steps: [timeOver]}}]}; expect: {events: []} | limit of 200000 steps
            call: {entity: imp, command: after, with: [7, go]}; wait: {until: {includes: {event: TimerFired, name: go}}}; expect: {world: {tick: 8}, includes: [Spawned, TimerFired]} |
            wait: {until: {entities: {imp: {health: 100}}}}; expect: {world: {tick: 0}} |
            wait: {until: {includes: Spawned}, atMost: 1s}; expect: {world: {tick: 200}} | Spawned
            wait: {until: {cues: []}}; expect: {events: []} | until has no key "cues"
            call: {entity: imp, command: damage, with: [null, {force: 7, type: burn}]}; expect: {includes: {event: DamageApplied, attackType: burn, force: 7}} |
            call: {command: spawn, with: [{model: imp, id: two, x: 9}]}; call: {entity: two, command: set, with: [foe, {entity: imp}]}; expect: {entities: {two: {x: 9, vars: {foe: imp}}}} |
            call: {entity: imp, command: setHelth, with: 1}; expect: {events: []} | "setHealth"
            call: {entity: imp, command: setHealth, with: 1.5}; expect: {events: []} | flow.yaml:5: error: setHealth takes [int]
            call: {entity: imp, command: damage, with: [imp, {froce: 1}]}; expect: {events: []} | no field "froce"
            call: {command: close}; expect: {events: []} | unknown command of World
            load: none.save; expect: {events: []} | flow.yaml:5: error: there is no saved game
            load: flow.yaml; expect: {events: []} | is not a saved game
            """)
    void aStepDoesItsWorkOrSaysWhatIsWrong(String steps, String reason) {
        String reasons = reasons(test(withSteps(steps)).get(0));

        assertThat(reasons).contains(reason == null ? "" : reason);
        assertThat(reasons.isEmpty()).as(reasons).isEqualTo(reason == null);
    }

    @Test
    void eachCaseIsAScenarioOfItsOwn() {
        String cases = "cases:\n  - {force: 10, left: 90}\n  - {force: 20, left: 81}\n";
        String text =
                withSteps("damage: {target: imp, force: $force}; expect: {entities: {imp: {health: $left}}}") + cases;

        assertThat(test(text))
                .map(result -> result.getTitle() + " " + result.getOutcome() + " " + result.getLine())
                .containsExactly("A flow {force: 10, left: 90} PASSED 8", "A flow {force: 20, left: 81} FAILED 9");
        assertThat(test(text.replace("A flow", "A blow of $force")).get(1).getTitle())
                .isEqualTo("A blow of 20");
        assertThat(reasons(test(text.replace("$left", "90")).get(0))).contains("has no $left");
        assertThat(reasons(test(text.replace("$left", "$lfet")).get(0))).contains("\"$left\"");
        assertThat(reasons(test(text.replace(", left: 81", "")).get(0))).contains("flow.yaml:9", "needs \"left\"");
    }

    @Test
    void updateLeavesWhatIsRepeatedAlone() {
        String text = withSteps("repeat: {times: 2, steps: [{wait: 1}, {expect: {world: {tick: 1}}}]}");
        test(text);
        Suite.builder().paths(List.of(folder)).build().update(update -> {});

        assertThat(folder.resolve("flow.yaml")).hasContent(text);
    }

    @Test
    void theSyncTestFindsStateThatARollbackLeavesBehind() {
        TextFiles.replace(folder.resolve("own.drl"), """
                rule "Keep" when Spawned($self : self) then $self.set("own", new java.awt.Point()); end
                rule "Count" when DamageApplied($self : self) then $self.set("n", ++((java.awt.Point) $self.getVars().get("own")).x); end
                """);
        String text = withSteps("damage: {target: imp, force: 1}; expect: {invariants: true}") + "packs: [own.drl]\n";

        assertThat(reasons(test(text).get(0)))
                .contains("rolling back before every step changes nothing", "imp.vars.n: 1 -> 2");

        String crowd = "  - repeat: {times: 600, steps: [spawn: {model: imp, x: 100, z: 200}]}\n";
        String late = "  - repeat: {times: 40, steps: [damage: {target: imp, force: 1}]}\n";
        assertThat(reasons(test(HEAD + crowd + late + "  - expect: {invariants: true}\npacks: [own.drl]\n")
                        .get(0)))
                .as("in a world too large to roll back at every step")
                .contains("rolling back before every step changes nothing");
    }
}
