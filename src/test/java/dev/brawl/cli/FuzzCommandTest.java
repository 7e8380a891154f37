package dev.brawl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FuzzCommandTest {
    @TempDir
    Path folder;

    @Test
    void theNativeRulesAndTheShippedPacksKeepTheInvariants() {
        Invocation fuzz = Invocation.of("fuzz", "--fights", 200, "--out", folder);
        assertThat(fuzz.out()).endsWith("200 passed, 0 failed" + System.lineSeparator());
        assertThat(fuzz.status()).isZero();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void commandsInTheMiddleOfEventsKeepThemToo() {
        Invocation fuzz = Invocation.of(
                "fuzz",
                "scenarios/packs/together.yaml",
                "--vary",
                "--pack",
                "src/test/resources/dev/brawl/cli/meddling.drl",
                "--fights",
                100,
                "--out",
                folder);
        assertThat(fuzz.lines()).as(fuzz.toString()).endsWith("100 passed, 0 failed");
    }

    @Test
    void aPlantedBugShrinksToTenSteps() throws IOException {
        assertShrinksTo("damage leaves nobody at zero health and alive", """
                rule "The weak are finished off"
                when PainSelected($self : self, self.health < 60, self.parent != null)
                then $self.setHealth(0); end
                """);
    }

    @Test
    void theDeadWhoStayAreFound() throws IOException {
        assertShrinksTo("the dead are removed, unless they are corpses", """
                rule "Forgets to remove" @Replaces("What has vanished is removed")
                when ActionDue(action == Action.VANISH, $body : body)
                then $body.startAction(Action.NONE); end
                """);
    }

    @Test
    void chanceFromOutsideTheSeedIsFound() throws IOException {
        assertShrinksTo("one seed gives one trace", """
                rule "Luck" when DamageApplied($self : self) then $self.set("luck", Math.random()); end
                """);
    }

    @Test
    void aRuleThatThrowsIsFound() throws IOException {
        assertShrinksTo("Tell the parent", """
                rule "Tell the parent" when HealthAtZero($self : self) then $self.getParent().add("lost", 1); end
                """);
    }

    @Test
    void packsAndFoldersOfModelsCanBeGivenAsPaths() {
        Invocation fuzz = Invocation.of("fuzz", "scenarios/models/arena", "wall-bounce", "-n", 2, "--out", folder);
        assertThat(fuzz.out())
                .as(fuzz.toString())
                .contains("never fired: A falling body bounces off a wall", "2 passed, 0 failed");
    }

    @Test
    void modelsWrittenInAScenarioKeepTheirScriptFiles() throws IOException {
        Path suite = Files.createDirectories(folder.resolve("suite"));
        Files.writeString(suite.resolve("hurt.c"), "void main() {\n getlevelproperty(0); }");
        Files.writeString(suite.resolve("ogre.yaml"), """
                scenario: An ogre
                models: ["name ogre\\ntype enemy\\nhealth 50\\ntakedamagescript hurt.c\\n"]
                steps:
                  - spawn: {id: ogre, model: ogre, x: 100, z: 200}
                  - expect: {entities: {ogre: {health: 50}}}
                """);
        Path saved = folder.resolve("far/away/failures");
        assertThat(Invocation.of("fuzz", suite, "-n", 10, "--out", saved).status())
                .isEqualTo(1);
        assertThat(Invocation.of("test", saved).out()).contains("hurt.c:2").doesNotContain("does not exist");
    }

    @Test
    void badInputIsRefusedBeforeAnyFight() throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.txt"), "name thug\ntype enemmy\n");
        assertThat(Invocation.of("fuzz", broken).err()).contains("broken.txt:2");
        assertThat(Invocation.of("fuzz", folder.resolve("none.txt")).status()).isEqualTo(2);
        assertThat(Invocation.of("fuzz", "--fights", 0).status()).isEqualTo(2);
        assertThat(Invocation.of("fuzz", "--out", broken).err()).contains("is a file");
    }

    private void assertShrinksTo(String reason, String rule) throws IOException {
        Path pack = Files.writeString(folder.resolve("planted bug.drl"), rule);
        Path saved = folder.resolve("new/failures");
        Invocation fuzz = Invocation.of(
                "fuzz", "scenarios/conformance/models/fighter.txt", "--pack", pack, "-n", 20, "--out", saved);
        assertThat(fuzz.status()).as(fuzz.toString()).isEqualTo(1);
        Invocation test = Invocation.of("test", saved);
        assertThat(test.status()).isEqualTo(1);
        assertThat(test.lines()).endsWith("0 passed, 1 failed");
        assertThat(test.lines().stream().skip(1)).anyMatch(line -> line.contains(reason));
        try (Stream<Path> files = Files.list(saved)) {
            List<String> lines = Files.readAllLines(files.findFirst().orElseThrow());
            assertThat(lines.subList(lines.indexOf("steps:") + 1, lines.size())).hasSizeBetween(3, 10);
        }
    }
}
