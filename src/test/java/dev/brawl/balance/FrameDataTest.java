package dev.brawl.balance;

import static dev.brawl.balance.Dojo.move;
import static dev.brawl.balance.Dojo.still;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.brawl.balance.Dojo.Result;
import dev.brawl.cli.Invocation;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Each expected figure is arithmetic on the model's delays. */
class FrameDataTest extends BalanceTest {
    private static final String TIMES = "startup active recovery";

    @Test
    void aJabHasTheTimesOfItsFrames() {
        Result moves =
                dojo.hero(move("attack1", 10, 6, 14, "10")).enemy("thug", 50).play("moves", "hero");

        assertThat(moves.cells("attack1", TIMES + " damage reach knockdown cost"))
                .isEqualTo("10 6 14 10 50 false 0");
        assertThat(moves.cells("attack1", "onHit onBlock")).isEqualTo((40 - 20) + " " + (16 - 20));
    }

    @Test
    void aPauseHoldsBothAndSoChangesNothing() {
        Result moves = dojo.hero(move("attack1", 10, 6, 14, "10 0 0 0 12"))
                .enemy("thug", 50)
                .play("moves");

        assertThat(moves.cells("attack1", TIMES + " onHit onBlock")).isEqualTo("10 6 14 20 -4");
    }

    @Test
    void aSpecialHasItsCostAndAllItsHitsThoughTheFirstWouldKill() {
        String second = "delay 25\nframe none\nattack 10 -50 70 20 9 1\ndelay 2\nframe none\n";
        dojo.hero(move("freespecial", 4, 4, 2, "7", "energycost 25 1") + second).enemy("thug", 5);

        assertThat(dojo.play("moves").cells("freespecial", TIMES + " damage hits reach knockdown cost costFrom"))
                .isEqualTo("4 60 0 16 2 80 true 25 mp");
    }

    @Test
    void aShotCountsOnTheTickOfItsLaunch() {
        dojo.hero("knife dart", "anim attack1\nthrowframe 1 30\ndelay 10\nframe none\nframe none\nframe none")
                .model(
                        "dart",
                        "type none\nhealth 1\nspeed 20\nanim idle\nloop 1\ndelay 9\nattack 0 -4 8 8 13\nframe none")
                .enemy("thug", 50);

        Result moves = dojo.play("moves");

        assertThat(moves.cells("attack1", TIMES + " damage")).isEqualTo("20 1 39 13");
        assertThat(Integer.parseInt(moves.cells("attack1", "reach"))).isGreaterThan(300);
    }

    @Test
    void aThrowHurtsOnLanding() {
        dojo.hero("throwdamage 17\nthrowframewait 1", still("grab", 10), still("throw", 20) + "frame none")
                .enemy("thug", 50);

        assertThat(dojo.play("moves").cells("throw", "damage knockdown onBlock"))
                .isEqualTo("17 true -");
    }

    @Test
    void damageFromAScriptCounts() {
        dojo.write("data/zap.c", """
                void zap(int force) {
                    void self = getlocalvar("self");
                    damageentity(findtarget(self), self, force, 0, openborconstant("ATK_NORMAL"));
                }
                """);
        dojo.hero("animationscript data/zap.c", still("attack1", 20) + "@cmd zap 12\nframe none")
                .enemy("thug", 50);

        assertThat(dojo.play("moves").cells("attack1", TIMES + " damage onHit")).isEqualTo("20 1 19 12 20");
    }

    @Test
    void aBackwardAttackIsAimedBehind() {
        dojo.hero(move("attackbackward", 4, 4, 4, "8").replace("attack 10", "attack -50"))
                .enemy("thug", 50);

        assertThat(dojo.play("moves").cells("attackbackward", "damage reach")).isEqualTo("8 -50");
    }

    @Test
    void aLoneModelIsTriedOnADummy() {
        Path file = dojo.write(
                "lone.txt", "name lone\ntype player\nhealth 9\n" + still("idle", 20) + move("upper", 4, 4, 4, "8"));
        Path scenarios = dojo.folder.resolve("lone.yaml");

        assertThat(Invocation.of("moves", file, "--scenarios", scenarios).out())
                .containsPattern("upper +4 +4 +4 +8 .*enemy-dummy");
        assertThat(Invocation.of("test", scenarios).out()).contains("1 passed");
    }

    @Test
    void movesThatDoNothingOrNeverEndSaySo() {
        Result moves = dojo.hero(still("attack1", 20), move("attack2", 4, 4, 4, "1", "loop 1"))
                .enemy("thug", 50)
                .play("moves");

        assertThat(moves.row("attack1"))
                .contains(entry("note", "it does no harm"))
                .doesNotContainKey("startup");
        assertThat(moves.row("attack2"))
                .contains(entry("note", "it never ends"))
                .doesNotContainKey("recovery");
    }
}
