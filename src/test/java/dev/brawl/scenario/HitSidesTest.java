package dev.brawl.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.scenario.run.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HitSidesTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HitIncoming(self.id == "thug", attacker.id == "ann") | entities: {thug: {health: 80}} | PASSED
            HitOutgoing(self.id == "ann", target.id == "thug") | entities: {thug: {health: 80}} | PASSED
            HitIncoming(self.id == "ann") | entities: {thug: {health: 90}} | PASSED
            HitAttempted() | entities: {thug: {health: 60}} | PASSED
            HitIncoming() | includes: [{event: HitIncoming, attacker: ann, force: 10}, {event: HitOutgoing, target: thug, force: 20}] | PASSED
            HitIncoming() | includes: [{event: HitAttempted, role: conferrer, other: thug}] | PASSED
            HitIncoming() | includes: [{event: HitOutgoing, self: thug}] | FAILED
            HitIncoming() | excludes: [HitAttempted] | FAILED
            """)
    void aRuleOrAnExpectationCanNameOneSideOrBoth(String pattern, String expectation, Outcome outcome) {
        Fixture fixture = new Fixture(folder);
        fixture.write(
                "pack.drl", "rule Double when $hit : " + pattern + " then $hit.setForce($hit.getForce() * 2); end");
        String steps = """
                - spawn: {id: ann, model: thug, x: 130, z: 200}
                - hit: {attacker: ann, target: thug, force: 10}
                - expect: {%s}
                """.formatted(expectation);
        assertThat(fixture.test(Fixture.withSteps(steps)).getOutcome()).isEqualTo(outcome);
    }
}
