package dev.brawl.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.RuleBook;
import dev.brawl.model.Problem;
import dev.brawl.support.TextFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In these files, a comment {@code !! text} marks each line that must draw a problem with that text. No other may. */
class CheckTest {
    private static final String STANDS = "anim idle\nloop 1\nbbox 0 0 9 9\ndelay 5\nframe none\n";
    private static final String FALLS = "anim fall\ndelay 5\nframe none\n";
    private static final String FIGHTS = STANDS + FALLS + "anim rise\nframe none\n";
    private static final String OGRE = "name ogre\ntype enemy\nhealth 50\n" + FIGHTS;

    @TempDir
    Path folder;

    private final Map<String, String> files = new TreeMap<>();

    @Test
    void healthThatComesToNothing() {
        write("health.drl", """
                rule "Too late" when RemovalStarted($self : self) then
                    $self.setHealth(5); // !! restore it in DamageApplied or HealthAtZero
                end
                rule "Too late by other names" when $gone : RemovalStarted() then

                    Entity me = $gone.getSelf();
                    me.setHealth(me.getMaxHealth()); // !! saves nobody
                end
                rule "Heals another" when RemovalStarted($parent : self.parent) then $parent.setHealth(5); end
                rule "Zero in pain" when PainSelected($self : self) then
                    $self.cue("$self.setHealth(0);"); // $self.setHealth(0);
                    $self.setHealth( 0 ); // !! use $self.damage(null, $self.getHealth())
                end
                rule "Zero for another" when DamageApplied($self : self, $foe : attacker) then
                    $self.setHealth(0);
                    $foe.setHealth(-1); // !! leaves $foe alive
                end
                rule "Drain" when Landed($self : self) then
                    $self.setHealth($self.getHealth() - 5); // !! Math.max(1, ...)
                end
                rule "Safe drain" when Landed($self : self) then $self.setHealth(Math.max(1, $self.getHealth() - 5)); end
                rule "Tested drain" when Landed($self : self, self.health > 5) then $self.setHealth($self.getHealth() - 5); end
                rule "Zero, then gone" when Landed($self : self) then $self.setHealth(0); $self.kill(); end
                """);
        assertMarked();
    }

    @Test
    void aModuleThatOnlyAScenarioNamesKeepsItsWarningsToItself() {
        write("mod/data/models.txt", "load imp data/chars/imp.txt\n");
        write(
                "mod/data/chars/imp.txt",
                "name imp\ntype none\nknife nobody\nhelth 5\nonspawnscript data/imp.c\n" + STANDS);
        write("mod/data/imp.c", "void main() { noSuchFunction(); }\n");
        write("pack/a.drl", "rule \"Typo\" when Landed(model == \"imq\") then end\n");
        Path pack = folder.resolve("pack");
        for (String named : List.of("mod", "mod/data", "mod/data/models.txt", "mod/data/chars/imp.txt")) {
            write(
                    "pack/a.yaml",
                    "scenario: A\npacks: [a.drl]\nmodels: [../" + named + "]\nsteps: [expect: {events: []}]\n");

            Check.Result alone = Check.of(List.of(pack), RuleBook::builder);
            assertThat(alone.problems()).singleElement().asString().contains("a.drl:1", "did you mean \"imp\"");
            assertThat(alone.unshown()).containsExactly(Map.entry(folder.resolve("mod"), 3));

            Check.Result together = Check.of(List.of(pack, folder.resolve("mod")), RuleBook::builder);
            assertThat(together.problems()).hasSize(4);
            assertThat(together.unshown()).isEmpty();
        }
    }

    @Test
    void movesThatCannotWork() {
        write("imp.txt", "name imp\ntype none\n" + STANDS + "anim follow1\n@cmd airDash\nframe none\n");
        write("moves.drl", """
                rule "Right" when FrameCommand(name == "airDash", $self : self) then $self.play("follow1"); end
                rule "Case" when FrameCommand(name == "airdash") then end // !! did you mean "airDash"?
                rule "Another's" when FrameCommand(name == "roar") then end
                rule "Typo" when Landed($self : self) then $self.play("folow1"); end // !! the nearest is "follow1"
                """);
        assertMarked();
    }

    @Test
    void namesThatNoModelHas() {
        write("ogre.txt", OGRE);
        write("imp.txt", "name imp\ntype none\n" + STANDS + "anim follow1\nframe none\n");
        write("names.drl", """
                rule "Models" when
                    Spawned(model in ("Ogre",
                        "imp"), $self : self)
                    not Entity(model == "orge") // !! did you mean "ogre"?
                then
                    $self.spawn("imp");
                    $self.spawn(Spawn.of("dragon")); // !! check that model's file or module along with this
                    $self.spawn("im" + "p");
                end
                rule "Animations" when
                    PainSelected(model == "ogre", $self : self,
                        self.animation != "pian") // !! the nearest is "pain"
                then
                    $self.animate("follow1"); // !! "ogre" has no animation "follow1"
                    $self.getParent().animate("follow");
                    $self.getParent().attack("attack7"); // !! no model has the animation
                    $self.animate("RISE");
                end
                rule "Guarded" when Landed(self.hasAnimation("land"), $self : self) then $self.animate("land"); end
                """);
        assertMarked();
    }

    @Test
    void variablesAndTimersThatNobodySets() {
        write("ogre.txt", OGRE);
        write("one/a.drl", """
                // inputs: difficulty
                function boolean isCalm(Entity who) {
                    return who.has("calm"); // !! add the line "// inputs: calm"
                }
                rule "Reads" when
                    DamageApplied($self : self, world.number("difficulty") > self.number("patience", 3),
                        self.number("rgae") > 0, // !! did you mean "rage"?
                        self.has("hitsBURN"), self.has("lastStandUsed"), self.has("staged"))
                then
                    $self.after($self.number("delay", 5), "fuse");
                end
                rule "Waits" when
                    TimerFired(name == "fuze") // !! did you mean "fuse"?
                then
                end
                """);
        write("two/b.drl", """
                rule "Writes" when DamageApplied($self : self, $type : attackType) then
                    $self.add("rage", 1);
                    $self.add("hits" + $type, 1);
                end
                """);
        write("fight.yaml", """
                scenario: A misspelt setting
                packs: [armor]
                models: [ogre.txt]
                steps:
                  - spawn: {id: a, model: ogre, vars: {staged: 1, armorTicks: 5}}
                  - set: {entity: a, vars: {armour: 1}} # !! did you mean "armor"?
                  - expect: {cues: []}
                """);
        assertThat(assertMarked().summary()).isEqualTo("1 models, 3 rules, 1 scenarios: 0 errors, 4 warnings");
    }

    @Test
    void sentencesAndTablesAreJudgedAtTheirOwnLines() {
        write("ogre.txt", OGRE);
        write("words.dslr", """
                # inputs: hard
                rule "Stand"
                When a boss takes lethal damage
                    and the world is marked "hard"
                    and it is not marked "stod" # !! did you mean "stood"?
                then set its health to 1
                    and mark it "stood"
                    and start its timer "rest" for 2 seconds
                end

                rule "Rest"
                When the timer "rest" of an "ogre" fires
                then make it play "sleep" # !! "ogre" has no animation
                    and set its health to 0 # !! alive with none
                end

                rule "Too late"
                When an "orge" is removed # !! did you mean "ogre"?
                then heal it by 5 # !! saves nobody
                end
                """);
        write("rows.drl.csv", """
                RuleTable Spawns
                CONDITION,ACTION
                Landed,$self
                model,"spawn(""$param"")"
                Model,Child
                ogre,ogre
                ogre,imp# !! no model is named "imp"
                """);
        assertMarked();
    }

    @Test
    void modelsThatNeverAppearRiseOrLeave() {
        String enemy = "\ntype enemy\nhealth 9\n";
        write("ogre.txt", OGRE);
        write("stiff.txt", "# A comment\nname stiff # !! has no \"fall\"" + enemy + STANDS);
        write("lazy.txt", "name lazy # !! add \"anim rise\"" + enemy + STANDS + FALLS);
        write("rock.txt", "name rock" + enemy + "nodrop 2\n" + STANDS);
        write("armed.txt", "name armed" + enemy + STANDS);
        write("thrower.txt", "name thrower" + enemy + """
                weapons armed none
                bomb keg
                knife dager # !! no model is named "dager"
                takedamagescript a.c # !! "a.c" does not exist
                onkillscript b.c # !! "b.c" does not exist
                anim follow1 # !! did you mean "ogre"?
                subentity orge
                landframe 0 0
                frame none
                """ + FIGHTS);
        write("keg.txt", "name keg\ntype none\n" + STANDS + """
                anim attack1
                frame none
                anim attack2 # !! give it "loop 0"
                loop 1
                frame none
                """);
        write(
                "stays.txt",
                "name stays" + enemy
                        + "death_config fall_land_air remove_vanish_air # !! add \"remove_vanish_ground\"\n" + FIGHTS);
        write(
                "ashes.txt",
                "name ashes" + enemy + "defense.death.config burn death_ground # !! death by BURN\n" + FIGHTS);
        write("corpse.txt", "name corpse" + enemy + "nodieblink 3\n" + FIGHTS + "anim death\nloop 1\nframe none\n");
        write(
                "twitch.txt",
                "name twitch" + enemy + "falldie 1\n" + FIGHTS
                        + "anim death # !! waits for the end of \"death\"\nloop 1\nframe none\n");
        write("heir.txt", "subclass ogre\nname heir\n");
        Check.Result findings = Check.of(List.of(folder), () -> {
            throw new AssertionError("models need no rules");
        });
        assertMarked(findings);
        assertThat(findings.models()).isEqualTo(12);
    }

    @Test
    void aFolderOfMixedFiles() {
        write("game/data/models.txt", "load ogre data/chars/ogre.txt\nknow gone data/gone.txt # !! does not exist\n");
        write("game/data/chars/ogre.txt", OGRE);
        write("game/data/chars/unlisted.txt", "name unlisted\ntype enemy\n");
        write("notes.txt", "Type the name of a pack.\n");
        write("compose.yml", "services: {}\n");
        write(".git/x.drl", "not rules");
        write("first.drl", "rule \"Same\" when Landed() then end\n");
        write("second.drl", "rule \"Same\" when Landed() then end\n");
        write("broken/x.drl", "rule \"A\" when\n Landd() // !! did you mean \"Landed\"?\nthen end\n");
        write("tests/a.yaml", """
                scenario: Fine
                packs: [../first.drl]
                models: [../game]
                steps: [{expect: {cues: []}}]
                ---
                scenario: Not fine
                steps:
                  - wiat: 5 # !! did you mean "wait"?
                  - expect: {cues: []}
                """);
        assertThat(assertMarked().summary()).isEqualTo("2 models, 2 rules, 2 scenarios: 3 errors, 0 warnings");
    }

    @Test
    void theLevelOfAScenarioIsNoModel() {
        write("bare.txt", "hole 20 232 0 0 40 40 72\n");
        write("peopled.txt", "spawn ogre\nname Grog\nhealth 50\ncoords 100 200\nat 0\n");
        String scenario = "---\nscenario: x\nstage: {level: %s}\nsteps: [expect: {cues: []}]\n";
        write("levels.yaml", scenario.formatted("bare.txt") + scenario.formatted("peopled.txt"));
        assertThat(assertMarked().summary()).isEqualTo("0 models, 0 rules, 2 scenarios: 0 errors, 0 warnings");
    }

    @Test
    void aModelInAnotherEncodingIsNotPassedOver() {
        TextFiles.replace(folder.resolve("ogre.txt"), OGRE.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16));
        assertThat(Check.of(List.of(folder), RuleBook::builder).problems())
                .singleElement()
                .asString()
                .contains("save it as UTF-8");
    }

    @Test
    void nothingToCheckIsAnError() {
        write("notes.txt", "Nothing here.\n");
        assertThatThrownBy(this::assertMarked).hasMessageContaining("no pack, model, module or scenario in");
        assertThatThrownBy(() -> Check.of(List.of(folder.resolve("note.txt")), RuleBook::builder))
                .hasMessageContaining("did you mean \"notes.txt\"?");
    }

    @Test
    void theShippedPacksDrawNoWarning() {
        Check.Result findings = Check.of(List.of(Path.of("rules"), Path.of("scenarios/packs")), RuleBook::builder);
        assertThat(findings.problems()).isEmpty();
        assertThat(findings.rules()).isGreaterThan(21);
    }

    private void write(String name, String text) {
        files.put(name, text);
        TextFiles.replace(folder.resolve(name), text.replaceAll("(//|#) !! .*", ""));
    }

    private Check.Result assertMarked() {
        return assertMarked(Check.of(List.of(folder), RuleBook::builder));
    }

    private Check.Result assertMarked(Check.Result findings) {
        List<Problem> left = new ArrayList<>(findings.problems());
        files.forEach((name, text) -> {
            List<String> lines = text.lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                int line = i + 1;
                Stream.of(lines.get(i).split("!! ")).skip(1).forEach(words -> {
                    boolean found =
                            left.removeIf(problem -> folder.resolve(name).equals(Path.of(problem.file()))
                                    && problem.line() == line
                                    && problem.message().contains(words));
                    assertThat(found)
                            .as("%s:%d: %s, among %s", name, line, words, findings.problems())
                            .isTrue();
                });
            }
        });
        assertThat(left).isEmpty();
        return findings;
    }
}
