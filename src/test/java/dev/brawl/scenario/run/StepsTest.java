package dev.brawl.scenario.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.report.FailureText;
import dev.brawl.report.Style;
import dev.brawl.scenario.ScenarioRunner;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.format.ScenarioSource;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepsTest {
    private static final String HEAD = """
            scenario: A step
            stage: {width: 960}
            models:
              - {base: fighter.txt, name: hero, header: [type player, smartbomb 7 0], append: [anim grab, frame none]}
              - {base: fighter.txt, name: thug, header: [mp 50]}
              - "name pie\\ntype item\\nhealth 10\\nanim idle\\nframe none"
            steps:
              - spawn: {id: hero, model: hero, x: 100, z: 200, health: 50}
              - spawn: {id: thug, model: thug, x: 120, z: 200, facing: left}
            """;

    private static final ScenarioLoader LOADER = new ScenarioLoader();

    /** Each row has steps, and an expectation that holds with them and not without. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            set: {entity: thug, maxHealth: 300, health: 250, mp: 5} | entities: {thug: {health: 250, mp: 5}}
            set: {entity: thug, z: 210, facing: right}              | entities: {thug: {x: 120, z: 210, facing: right}}
            set: {entity: thug, parent: hero, velocityX: 2}         | entities: {thug: {parent: hero, velocityX: 2}}
            set: {vars: {round: 2}}                                 | world: {vars: {round: 2}}
            damage: {target: thug, force: 500, noKill: true}        | entities: {thug: {health: 1}}
            damage: {target: thug, force: 1, drop: 1, launch: {y: 5}} | entities: {thug: {velocityY: 5}}
            damage: {target: thug, force: 1, drop: true}            | includes: {event: FallStarted, drop: 1}
            hit: {attacker: hero, target: thug, force: 1, attackType: ATK_BURN} | includes: {event: HitLanded, attackType: AttackType.BURN}
            animate: {entity: hero, animation: ANI_GRAB}            | entities: {hero: {animation: grab}}
            hit: {attacker: hero, target: thug, force: 1, tag: 9}   | includes: {event: HitLanded, tag: 9}
            contact: {attacker: hero, target: thug, force: 1, attackId: 4} | includes: {event: HitAttempted, attackId: 4}
            grab: {entity: hero, target: thug}                      | entities: {hero: {held: thug}}
            grab: {entity: hero, target: thug}; release: {entity: hero} | includes: PainSelected, entities: {hero: {held: null}}
            grab: {entity: hero, target: thug}; throw: {entity: hero} | entities: {thug: {falling: true}}
            bind: {entity: thug, target: hero, x: 50}; wait: 4      | entities: {thug: {boundTo: hero, x: 150}}
            spawn: {id: pie, model: pie}; pickUp: {entity: hero, item: pie} | entities: {hero: {health: 60}}
            walk: {entity: hero, x: -1}                             | entities: {hero: {facing: left}}
            keys: {entity: hero, held: [up, jump]}                  | includes: {event: KeysChanged, self: hero}
            smartbomb: {entity: hero}                               | includes: {event: DamageApplied, force: 7}
            freeze: {entity: thug, ticks: 10}                       | entities: {thug: {frozen: true}}
            toss: {entity: thug, x: 1, y: 3}                        | entities: {thug: {velocityX: -1, velocityY: 3}}
            kill: {target: thug, trigger: script_killentity_user_2} | includes: {event: RemovalStarted, trigger: script_killentity_user_2}
            camera: {x: 9000}; wait: 10                             | entities: {thug: {exists: false}}
            timeOver                                                | includes: {event: DamageApplied, attackType: timeover}
            gameOver: {}                                            | entities: {hero: {exists: false}}
            completeLevel                                           | world: {levelCompleted: true}
            endLevel                                                | includes: {event: RemovalStarted, trigger: all}
            """)
    void aStepReachesTheWorld(String steps, String expectation) {
        String expect = "  - expect: {" + expectation + "}\n";
        String played =
                Stream.of(steps.split("; ")).map(step -> "  - " + step + "\n").collect(Collectors.joining());
        assertThat(FailureText.details(run(HEAD + played + expect), Style.PLAIN))
                .isEmpty();
        assertThat(run(HEAD + expect).getOutcome()).isEqualTo(Outcome.FAILED);
    }

    private static ScenarioResult run(String text) {
        Scenario scenario =
                LOADER.load(new ScenarioSource(Path.of("scenarios/conformance/models/step.yaml"), 1, 0, text));
        return new ScenarioRunner(Suite.DEFAULT_TIMEOUT).run(scenario, LOADER.bookFor(scenario));
    }
}
