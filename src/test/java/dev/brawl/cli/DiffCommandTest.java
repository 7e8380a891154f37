package dev.brawl.cli;

import static dev.brawl.testing.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.testing.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffCommandTest {
    private static final String RAGE = """
            rule "Rage builds" when DamageApplied($self : self) then $self.add("rage", 1); end
            """;

    @TempDir
    Path folder;

    private Path scenario;
    private Path rage;

    @BeforeEach
    void writeScenario() throws IOException {
        rage = write(folder, "rage.drl", RAGE);
        Files.copy(Path.of("scenarios/conformance/models/fighter.txt"), folder.resolve("fighter.txt"));
        scenario = write(folder, "fight.yaml", """
                scenario: One lethal blow
                packs: [rage.drl]
                models: [fighter.txt]
                steps:
                  - spawn: {id: thug, model: fighter, x: 100, z: 200}
                  - wait: 7
                  - damage: {target: thug, force: 100}
                  - expect: {includes: [DamageApplied], fired: [Rage builds]}
                """);
    }

    @Test
    void textsWithOneHashCodeDiffer() {
        Path one = write(folder, "one.drl", RAGE.replace("add(\"rage\", 1)", "set(\"mood\", \"Aa\")"));
        Path other = write(folder, "other.drl", RAGE.replace("add(\"rage\", 1)", "set(\"mood\", \"BB\")"));
        assertThat(Invocation.of("diff", scenario, "--before", one, "--after", other)
                        .out())
                .contains("vars.mood: Aa", "vars.mood: BB");
    }

    @Test
    void manyStatesFitInASmallHeap() throws IOException, InterruptedException {
        Path crowd = write(
                folder,
                "crowd.yaml",
                "scenario: A crowd\nmodels: [fighter.txt]\nsteps:\n"
                        + "  - spawn: {model: fighter, x: 100, z: 200}\n".repeat(150)
                        + "  - expect: {world: {tick: 0}}\n".repeat(200));
        ProcessBuilder command =
                Jvm.command("-Xmx64m", Brawl.class.getName(), "diff", crowd.toString(), "--after", "armor");

        Jvm.Ended diff = Jvm.run(command, folder, folder.resolve(".cache"));
        assertThat(diff.printed()).contains("1 alike");
        assertThat(diff.status()).isZero();
    }

    @Test
    void aRewriteWithTheSameEffectIsAlike() {
        Path renamed = write(folder, "fury.drl", RAGE.replace("Rage builds", "Fury builds"));
        Invocation diff = Invocation.of("diff", scenario, "--before", rage, "--after", renamed);
        assertThat(diff.lines()).containsExactly("1 alike, 0 different");
        assertThat(diff.status()).isZero();
    }

    @Test
    void aStateThatNoEventShowsIsFound() {
        Invocation diff =
                Invocation.of("diff", scenario, "--after", write(folder, "new/rage.drl", RAGE.replace("1)", "2)")));
        assertThat(diff.out())
                .contains(
                        "tick 7: the same events, but another state of thug",
                        "before: vars.rage: 1",
                        "after:  vars.rage: 2",
                        "rule after:  \"Rage builds\"");
        assertThat(diff.status()).isEqualTo(1);
    }

    @Test
    void theRuleThatActsIsBlamedBeforeOneThatOnlyCounts() {
        Path stand = write(folder, "stand.drl", """
                rule "Last stand" when DamageApplied($self : self, self.health <= 0) then $self.setHealth(1); end
                rule "Count" when DamageApplied($self : self) then $self.add("hits", 1); end
                """);
        assertThat(Invocation.of("diff", scenario, "--after", stand).out())
                .contains(
                        "before: HealthAtZero of thug on tick 7",
                        "after:  PainSelected of thug on tick 7",
                        "rule after:  \"Last stand\"",
                        "or perhaps:  \"Count\"");
    }

    @Test
    void aNewErrorIsADifference() {
        Path broken = write(folder, "new/rage.drl", RAGE.replace("$self.add", "$self.getParent().add"));
        Invocation diff = Invocation.of("diff", scenario, "--after", broken);
        assertThat(diff.out()).contains("tick 7: the error", "before: no error", "rule after:  \"Rage builds\"");
        assertThat(diff.status()).isEqualTo(1);
    }

    @Test
    void badInputIsNeverAlike() {
        assertThat(Invocation.of("diff", scenario).status()).isEqualTo(2);
        assertThat(Invocation.of("diff", scenario, "--after", "no-such-pack").status())
                .isEqualTo(2);
        Invocation diff =
                Invocation.of("diff", write(folder, "typo.yaml", "scenario: Typo\nstep: []"), "--after", rage);
        assertThat(diff.lines()).endsWith("0 alike, 0 different, 1 not compared");
        assertThat(diff.status()).isEqualTo(2);
    }
}
