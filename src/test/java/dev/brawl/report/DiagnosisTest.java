package dev.brawl.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.scenario.Suite;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.scenario.trace.TraceIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each rule of the pack acts only on an entity that has its variable, and "Bystander" fires beside them all. */
class DiagnosisTest {
    private static final String PACK = """
            rule Bystander when DamageApplied($self : self) then $self.set("seen", true); $self.cue("ouch"); end
            rule Offense when HitOutgoing($self : self, self.has("offense")) then $self.setOffense(AttackType.NORMAL, 3); end
            rule Fire when HitOutgoing($self : self, self.has("fire")) then $self.setOffense(AttackType.BURN, 3); end
            rule Defense when HitIncoming($self : self, self.has("defense")) then $self.setDefense(AttackType.NORMAL, 2); end
            rule Force when $hit : HitIncoming(self.has("force")) then $hit.setForce(1); end
            rule Cancel when $hit : HitIncoming(self.has("cancel")) then $hit.cancel(); end
            rule Reject when $contact : ContactMade(self.has("reject")) then $contact.reject(); end
            rule Launch when $hit : HitIncoming(self.has("launch")) then $hit.setLaunch(4, 4, 0); end
            rule Heal when DamageApplied($self : self, self.has("heal")) then $self.setHealth(95); end
            rule Thorns when DamageApplied($self : self, $foe : attacker, self.has("thorns")) then $foe.damage($self, 500); end
            rule Push when HitLanded($self : self, self.has("push")) then $self.setVelocity(2, 0, 0); end
            rule Step when HitLanded($self : self, self.has("step")) then $self.moveTo($self.getX(), 0, 210); end
            rule Count when HitLanded($self : self, self.has("count")) then $self.getWorld().set("hits", 1); end
            rule Shout when HitLanded($self : self, self.has("shout")) then $self.cue("shout"); end
            rule Vanish when HitLanded($foe : target, self.has("vanish")) then $foe.kill(); end
            rule Throws when HitLanded($self : self, self.has("throws")) then $self.getParent().cue("x"); end
            rule Divides when HitLanded(self.has("divides"), 1 / (force - 10) > 0) then end
            """;

    private static final ScenarioLoader LOADER = new ScenarioLoader();

    @TempDir
    static Path folder;

    @BeforeAll
    static void writePack() throws IOException {
        Files.writeString(folder.resolve("pack.drl"), PACK);
        Files.copy(Path.of("scenarios/conformance/models/fighter.txt"), folder.resolve("fighter.txt"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            offense | none    | entities: {b: {health: 90}}                       | Offense
            none    | defense | entities: {b: {health: 90}}                       | Defense
            offense | defense | entities: {b: {health: 90}}                       | Offense, Defense
            none    | force   | entities: {b: {health: 90}}                       | Force
            none    | cancel  | entities: {b: {health: 90}}                       | Cancel
            none    | reject  | entities: {b: {health: 90}}                       | Reject
            none    | heal    | entities: {b: {health: 90}}                       | Heal
            none    | thorns  | entities: {a: {health: 100}}                      | Thorns
            none    | thorns  | entities: {a: {dead: false}}                      | Thorns
            none    | launch  | entities: {b: {x: 1}}                             | Launch
            push    | none    | entities: {a: {x: 100}}                           | Push
            push    | none    | entities: {a: {velocityX: 0}}                     | Push
            step    | none    | entities: {a: {z: 200}}                           | Step
            vanish  | none    | entities: {b: {exists: true}}                     | Vanish
            count   | none    | world: {vars: {hits: 2}}                          | Count
            count   | none    | world: {vars: {}}                                 | Count
            shout   | none    | cues: [ouch]                                      | Shout
            shout   | none    | cues: [ouch, whisper]                             | Shout
            shout   | none    | notFired: [Shout]                                 | Shout
            vanish  | none    | excludes: [RemovalStarted]                        | Vanish
            offense | none    | includes: [{event: DamageApplied, health: 90}]    | Offense
            none    | force   | includes: [{event: DamageApplied, force: 10}]     | Force
            none    | force   | includes: [{event: HitLanded, force: 10}]         | Force
            """)
    void aFailureLeadsToThePackRulesBehindItAndNoOthers(String ofA, String ofB, String expect, String rules)
            throws IOException {
        assertThat(diagnose(hit(ofA, ofB) + "  - expect: {" + expect + "}").causes())
                .filteredOn(cause -> !cause.rule().isNative())
                .extracting(cause -> cause.rule().name())
                .containsExactly(rules.split(", ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            none    | none    | entities: {b: {health: 1}}
            fire    | none    | entities: {b: {health: 1}}
            none    | launch  | entities: {b: {health: 1}}
            offense | defense | entities: {a: {health: 1}}
            step    | none    | entities: {a: {x: 1}}
            push    | none    | entities: {a: {z: 1}}
            none    | none    | fired: [Shout]
            none    | none    | cues: [ouch, shout]
            """)
    void aRuleThatIsOnlyCloseByIsNotBlamed(String ofA, String ofB, String expect) throws IOException {
        assertThat(diagnose(hit(ofA, ofB) + "  - expect: {" + expect + "}").causes())
                .isEmpty();
    }

    @Test
    void nativeRulesAreNamedWhereTheyMadeTheValue() throws IOException {
        assertThat(names(diagnose(hit("none", "none") + "  - expect: {entities: {b: {x: 1}}}")))
                .containsExactly("A fall launches its victim");
        assertThat(names(diagnose(hit("none", "none") + "  - expect: {entities: {b: {animation: idle}}}")))
                .contains("A reaction shows the type's animation");
    }

    @Test
    void whatCameBeforeTheValueWasLastRightIsNotBlamed() throws IOException {
        String healed = hit("none", "heal") + "  - expect: {entities: {b: {health: 95}}}\n";
        assertThat(names(diagnose(healed + "  - expect: {entities: {b: {health: 1}}}")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"throws, Throws, true", "divides, Divides, false"})
    void anErrorLeadsToTheRuleThatFailed(String ofA, String rule, boolean fired) throws IOException {
        Diagnosis found = diagnose(hit(ofA, "none") + "  - expect: {world: {tick: 20}}");
        assertThat(names(found)).containsExactly(rule);
        assertThat(found.entity()).isEqualTo("a");
        assertThat(found.causes().get(0).row() == found.row()).isEqualTo(fired);
    }

    private static String hit(String ofA, String ofB) {
        return """
                  - spawn: {id: a, model: fighter, x: 100, z: 200, vars: {%s: true}}
                  - spawn: {id: b, model: foe, x: 130, z: 200, vars: {%s: true}}
                  - contact: {attacker: a, target: b, force: 10, drop: 1, attackId: 1}
                  - wait: 20
                """.formatted(ofA, ofB);
    }

    private static Diagnosis diagnose(String steps) throws IOException {
        Path file = Files.writeString(folder.resolve("test.yaml"), """
                scenario: A test
                packs: [pack.drl]
                models: [{base: fighter.txt, header: [type player]}, {base: fighter.txt, name: foe, header: [type enemy]}]
                steps:
                """ + steps);
        List<ScenarioResult> results = new ArrayList<>();
        Suite.builder().path(file).loader(LOADER).build().trace(results::add);
        ScenarioResult result = results.get(0);
        assertThat(result.getTrace().entries()).as("%s", result.getProblems()).isNotEmpty();
        assertThat(result.isPassed()).isFalse();
        TraceIndex trace = new TraceIndex(result.getTrace());
        return result.getMismatches().isEmpty()
                ? Diagnosis.ofError(result, trace)
                : Diagnosis.of(result.getMismatches().get(0), trace);
    }

    private static List<String> names(Diagnosis diagnosis) {
        return diagnosis.causes().stream().map(cause -> cause.rule().name()).toList();
    }
}
