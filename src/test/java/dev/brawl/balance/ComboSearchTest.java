package dev.brawl.balance;

import static dev.brawl.balance.Dojo.move;
import static dev.brawl.balance.Dojo.still;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.balance.Dojo.Result;
import dev.brawl.cli.Invocation;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** After a jab hits, the next needs 40 ticks, a think and 20 more to hit. So jabs link if the flinch lasts 70. */
class ComboSearchTest extends BalanceTest {
    private static final String JAB = move("attack1", 20, 10, 30, "10");

    @Test
    void aPlantedInfiniteIsFoundAndItsScenarioFailsOnceItIsMended() {
        dojo.hero("atchain 1", JAB).enemy("thug", 50, still("pain", 70));

        assertThat(dojo.play("combos").cells("infinite", "moves damage")).isEqualTo("attack1 10");

        Path mend = dojo.pack("mend", "PainSelected(self.opponent.combo > 5, $self : self)", "$self.idle();");
        assertThat(Invocation.of("test", dojo.folder.resolve("out/rows.yaml"), "--filter", "infinite", "--pack", mend)
                        .out())
                .contains("target.idling", "1 failed");
        assertThat(dojo.play("combos", "--pack", mend).out()).contains("link").doesNotContain("infinite");
    }

    @Test
    void aShortFlinchAllowsNoLink() {
        Result combos =
                dojo.hero("atchain 1", JAB).enemy("thug", 50, still("pain", 56)).play("combos");

        assertThat(combos.rows()).hasSize(1);
        assertThat(combos.cells("best", "moves damage")).isEqualTo("attack1 10");
    }

    @Test
    void aChainThatEndsInAKnockDownIsNoLoop() {
        dojo.hero("atchain 1 1 2", JAB, move("attack2", 20, 10, 30, "25 1")).enemy("thug", 50, still("pain", 70));

        Result combos = dojo.play("combos");

        assertThat(combos.cells("best", "moves hits damage")).isEqualTo("attack1 > attack1 > attack2 3 45");
        assertThat(combos.out()).doesNotContain("infinite");
    }

    @Test
    void aFlinchThatOutlastsTheChainLoopsItsFirstAttack() {
        dojo.hero("atchain 1 2", JAB, move("attack2", 20, 10, 30, "25 1")).enemy("thug", 50, still("pain", 130));

        assertThat(dojo.play("combos").cells("infinite", "moves")).isEqualTo("attack1");
    }

    @Test
    void twoMovesThatCancelIntoEachOtherLoopOnlyIfTheyAreFree() {
        dojo.enemy("thug", 50, still("pain", 50)).model("free", cancelling(0)).model("dear", cancelling(1));

        Result combos = dojo.play("combos");

        assertThat(combos.cells("free infinite", "moves").split(" > "))
                .containsExactlyInAnyOrder("freespecial", "freespecial2");
        assertThat(combos.rows())
                .filteredOn(row -> row.containsValue("dear"))
                .extracting(row -> row.get("kind"))
                .containsExactly("best", "cancel", "cancel");
    }

    @Test
    void aJuggleIsTimedAndEndsWithItsPoints() {
        String launcher = move("upper", 10, 6, 10, "10 1", "dropv 3 0 0", "jugglecost 1");
        String fall = "anim fall\ndelay 100\n" + Dojo.BODY + "frame none\nframe none\n";
        dojo.hero(launcher)
                .model(
                        "thug",
                        "type enemy\nhealth 50\njugglepoints 3\n" + still("idle", 20) + still("pain", 4)
                                + still("rise", 4) + fall);

        Result combos = dojo.play("combos");

        assertThat(combos.cells("best", "hits")).isEqualTo("4");
        assertThat(combos.out()).doesNotContain("infinite");
    }

    private static String cancelling(int cost) {
        return "type player\nhealth 9\nmp 900\nmprate 0\ncom a2 freespecial\n" + still("idle", 20)
                + move("freespecial", 42, 4, 90, "5", "cancel 1 2 1 a freespecial2", "energycost " + cost + " 1")
                + move("freespecial2", 42, 4, 90, "7", "cancel 1 2 1 a freespecial");
    }
}
