package dev.brawl.balance;

import static dev.brawl.balance.Dojo.move;
import static dev.brawl.balance.Dojo.still;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.brawl.balance.Dojo.Result;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TimeToKillTest extends BalanceTest {
    /** The jab takes 60 ticks, and the attacker can start the next one a think later. */
    private static final String JAB = move("attack1", 20, 10, 30, "10");

    @Test
    void hitsAndSecondsFollowFromHealthAndDelays() {
        Result table = dojo.hero(JAB).enemy("thug", 35).enemy("mouse", 4).play("balance", "--move", "attack1");

        assertThat(table.cells("mouse", "damage hits seconds")).isEqualTo("10 1 0.100");
        assertThat(table.cells("thug", "damage hits")).isEqualTo("10 4");
        assertThat(ticks(table, "thug")).isBetween(3 * 61 + 20, 3 * 63 + 20);
    }

    @Test
    void aQuickJabWaitsOutTheRepeatTime() {
        Result table =
                dojo.hero(move("attack2", 4, 4, 4, "10")).enemy("thug", 40).play("balance");

        assertThat(table.cells("thug", "hits uses")).isEqualTo("4 4");
        assertThat(ticks(table, "thug")).isEqualTo(4 + 3 * 41);
    }

    @Test
    void theChainComesInItsOrderAndWaitsForTheRise() {
        dojo.hero("atchain 1 1 2", JAB, move("attack2", 20, 10, 30, "25 1"))
                .enemy("thug", 45)
                .enemy("ogre", 46);

        Result table = dojo.play("balance", "--move", "atchain");

        assertThat(table.cells("thug", "damage hits")).isEqualTo("45 3");
        assertThat(table.cells("ogre", "damage hits uses")).isEqualTo("45 4 4");
        assertThat(ticks(table, "ogre") - ticks(table, "thug")).isGreaterThan(300);
    }

    @Test
    void aSpecialWaitsForItsMp() {
        dojo.hero("mp 20\nmprate 5", move("freespecial", 20, 10, 30, "10", "energycost 20 1"))
                .enemy("thug", 20);

        assertThat(ticks(dojo.play("balance"), "thug")).isBetween(3 * 200, 4 * 200 + 25);
    }

    @Test
    void aJumpAttackAndAGrabAreMadeFromAJumpAndAHold() {
        dojo.hero(move("jumpattack", 4, 40, 4, "10"), still("grab", 4), move("grabattack", 20, 10, 30, "10"))
                .enemy("thug", 50);

        Result table = dojo.play("balance");

        assertThat(table.cells("jumpattack", "hits uses")).isEqualTo("5 5");
        assertThat(table.cells("grabattack", "hits uses")).isEqualTo("5 5");
        assertThat(ticks(table, "jumpattack")).isGreaterThan(4 * 160);
    }

    @Test
    void oneThatIsGrabbedOnlyInPainGetsAJabFirst() {
        dojo.hero(JAB, "throwdamage 15", still("grab", 4), still("throw", 4));
        dojo.enemy("thug", 50, still("pain", 80), "paingrab 1");

        assertThat(dojo.play("balance").cells("throw", "damage uses")).isEqualTo("25 2");
        assertThat(dojo.play("moves").cells("throw", "damage hits")).isEqualTo("15 1");
    }

    @Test
    void aJumpAttackAndAGrabWaitForWhatAPackAsks() {
        dojo.hero(
                        "mp 20\nmprate 5",
                        move("jumpattack", 4, 40, 4, "10"),
                        still("grab", 4),
                        move("grabattack", 20, 10, 30, "10"))
                .enemy("thug", 20);
        Path price = dojo.write("price.drl", """
                rule "Every move needs full MP" @Replaces("A special must be affordable")
                when $test : MoveTest(self.mp < 20) then $test.reject("it is tired"); end
                rule "Every move takes it all" when MoveChosen($self : self) then $self.setMp(0); end
                """);

        Result table = dojo.play("balance", "--pack", price);

        for (String move : new String[] {"jumpattack", "grabattack"}) {
            assertThat(table.cells(move, "hits reason")).isEqualTo("2 -");
            assertThat(ticks(table, move)).isBetween(3 * 200, 6 * 200);
        }
    }

    @Test
    void anAttackerThatIsInterruptedTriesAgain() {
        dojo.hero(move("jumpattack", 4, 40, 4, "10"), still("jump", 4), still("fall", 4), still("rise", 4));
        dojo.enemy("thug", 30).enemy("witch", 30);
        Path retort = dojo.write("retort.drl", """
                rule "A thug stops every second jump, and a witch every one"
                when
                    AnimationStarted(animation == "jump", $self : self)
                    Entity($model : model, id == "target", health < 30)
                then
                    $self.add("jumps", 1);
                    if ($model.equals("witch") || $self.number("jumps") % 2 == 1) {
                        $self.after(0, "retort");
                    }
                end
                rule "Retort" when TimerFired(name == "retort", $self : self) then $self.knockOver(0, 1, 0); end
                """);

        Result table = dojo.play("balance", "--pack", retort);

        assertThat(table.cells("thug", "hits uses reason")).isEqualTo("3 3 -");
        assertThat(ticks(table, "thug")).isGreaterThan(ticks(dojo.play("balance"), "thug") + 50);
        assertThat(table.cells("witch", "reason")).isEqualTo("it keeps interrupting the attacker");
    }

    @Test
    void aJumpAttackThatAPackMakesFreeWaitsForNoMp() {
        dojo.hero(move("jumpspecial", 4, 40, 4, "10", "energycost 50 1")).enemy("thug", 20);
        Path free = dojo.write("free.drl", """
                rule "Free" @Replaces("A special must be affordable") when MoveTest(tick < 0) then end
                """);

        assertThat(dojo.play("balance").cells("thug", "reason")).endsWith("it cannot pay");
        assertThat(dojo.play("balance", "--pack", free).cells("thug", "hits")).isEqualTo("2");
    }

    @Test
    void aPackDecidesWhoIsGrabbedOnlyInPain() {
        dojo.hero(JAB, "throwdamage 15", still("grab", 4), still("throw", 4));
        dojo.enemy("thug", 50, still("pain", 80)).enemy("eel", 45, still("pain", 80), "paingrab 1");
        Path swap = dojo.write("swap.drl", """
                rule "Only a thug is wary" @Replaces("Resistance is greater while not in pain")
                when $test : GrabTest(!self.inPain, model == "thug") then $test.reject(); end
                """);

        Result kills = dojo.play("balance", "--pack", swap);
        assertThat(kills.cells("throw thug", "damage uses")).isEqualTo("25 2");
        assertThat(kills.cells("throw eel", "damage uses")).isEqualTo("15 3");
        assertThat(dojo.play("moves", "--pack", swap, "--target", "thug").cells("throw", "damage note"))
                .isEqualTo("15 -");
    }

    @Test
    void aJumpAttackIsTimedForOneThatHovers() {
        dojo.hero(move("jumpattack", 4, 4, 4, "10"));
        dojo.model("bat", "type enemy\nhealth 10\nanim idle\nseta 110\nbbox -9 -20 18 20\nframe none");

        assertThat(dojo.play("balance").cells("bat", "hits")).isEqualTo("1");
    }

    /** The attacker's waits pass over ticks in which nothing happens. */
    @Test
    void timersAndExpiriesComeOnTimeDuringAWait() {
        dojo.hero(move("attack1", 20, 10, 600, "10")).enemy("timed", 15).enemy("marked", 15);
        Path late = dojo.write("late.drl", """
                declare Bruise @role(event) @expires(750ms) end
                declare Victim who : Entity end
                rule "Set" when HitIncoming(model == "timed", $self : self) then $self.after(133, "end"); end
                rule "Go off" when TimerFired($self : self) then $self.damage(null, 5); end
                rule "Mark" when HitIncoming(model == "marked", $self : self)
                then insert(new Bruise()); insert(new Victim($self)); end
                rule "Fester" when Victim($who : who) not Bruise() then $who.damage(null, 5); end
                """);

        Result table = dojo.play("balance", "--pack", late, "--move", "attack1");

        assertThat(ticks(table, "timed")).isEqualTo(20 + 133);
        assertThat(ticks(table, "marked")).isBetween(20 + 150, 20 + 151);
    }

    @Test
    void eachSurvivorHasItsReason() {
        dojo.hero(JAB, move("freespecial", 4, 4, 4, "1", "energycost 5 1"))
                .model("stone", "type enemy\nhealth 50\ndefense normal 0\n" + still("idle", 20))
                .model("ghost", "type enemy\nhealth 50\nanim idle\nframe none")
                .model("ant", "type enemy\nhealth 50\nanim idle\nbbox -5 -5 10 5\nframe none")
                .enemy("troll", 50)
                .enemy("giant", 99_999);
        Path heal = dojo.pack("heal", "PainSelected(model == \"troll\", $self : self)", "$self.setHealth(50);");

        Result table = dojo.play("balance", "--pack", heal, "--limit", 20);

        assertThat(table.status()).isZero();
        assertThat(table.cells("attack1 stone", "hits seconds reason")).isEqualTo("- - it takes no damage");
        assertThat(table.cells("attack1 ghost", "reason")).isEqualTo("it has no body box");
        assertThat(table.cells("attack1 ant", "reason")).isEqualTo("the move never hits it");
        assertThat(table.cells("attack1 troll", "reason")).isEqualTo("it heals as fast as it is hurt");
        assertThat(table.cells("attack1 giant", "reason")).matches("it has 99\\d+ health left after 20 s");
        assertThat(table.cells("freespecial giant", "reason")).endsWith("it cannot pay");
    }

    @Test
    void chanceGivesASpreadThatIsTheSameForAnyJobsAndShards() {
        dojo.hero(JAB, move("attack2", 20, 10, 30, "20")).enemy("thug", 100).enemy("ogre", 100);
        Path luck = dojo.pack(
                "luck", "$hit : HitIncoming(model == \"thug\")", "if (world.chance(0.5)) { $hit.setForce(50); }");

        Result one = dojo.play("balance", "--pack", luck, "-j", 1);

        Map<String, String> lucky = one.row("attack1", "thug");
        assertThat(Integer.parseInt(lucky.get("hitsMin"))).isBetween(2, Integer.parseInt(lucky.get("hitsMax")) - 1);
        assertThat(one.row("attack1", "ogre")).doesNotContainKey("hitsMin");
        assertThat(dojo.play("balance", "--pack", luck, "-j", 4).out()).isEqualTo(one.out());
        assertThat(Stream.of("1/2", "2/2")
                        .flatMap(shard -> dojo.play("balance", "--pack", luck, "--shard", shard).rows().stream()))
                .containsExactlyInAnyOrderElementsOf(one.rows());
    }

    @Test
    void aCharacterThatFailsStopsNoOther() {
        dojo.hero(JAB).enemy("cursed", 20).enemy("thug", 20).model("broken", "type enemy\nsubclass nobody");
        Path curse =
                dojo.pack("curse", "HitIncoming(model == \"cursed\")", "throw new IllegalStateException(\"boo\");");

        Result table = dojo.play("balance", "--pack", curse, "--move", "attack1");

        assertThat(table.status()).isEqualTo(1);
        assertThat(table.cells("cursed", "reason")).startsWith("failed: ").contains("boo");
        assertThat(table.cells("thug", "hits")).isEqualTo("2");
        assertThat(table.err()).contains("curse.drl", "nobody");
    }

    @Test
    void changesComeLargestFirst() {
        dojo.hero(JAB).enemy("thug", 40).enemy("ogre", 40).enemy("imp", 40).enemy("same", 40);
        Path nerf = dojo.pack(
                "nerf",
                "$hit : HitIncoming(model != \"same\", $model : model)",
                "$hit.setForce($model.equals(\"thug\") ? 9 : $model.equals(\"ogre\") ? 5 : 0);");

        Result changes = dojo.play("balance", "--after", nerf, "--move", "attack1");

        assertThat(changes.rows().get(0)).contains(entry("target", "imp"), entry("note", "it takes no damage"));
        assertThat(changes.cells("ogre hits", "before after change percent")).isEqualTo("4 8 4 100.0");
        assertThat(changes.rows().get(changes.rows().size() - 1))
                .contains(entry("target", "thug"), entry("percent", "-10.0"));
        assertThat(changes.out()).doesNotContain("same");
        assertThat(dojo.play("balance", "--before", nerf, "--after", nerf).out())
                .contains("No figure has changed");
    }

    @Test
    void aSettingIsSwept() {
        dojo.hero(JAB).enemy("thug", 40);

        Result table = dojo.play(
                "balance", "--move", "attack1", "--pack", "damage-cap", "--vary", "target.damageCap=2,4..8:4");

        assertThat(table.rows())
                .extracting(row -> row.get("target.damageCap") + ":" + row.get("hits"))
                .containsExactly("2:20", "4:10", "8:5");
        assertThat(table.err()).isEmpty();
        assertThat(dojo.play("balance", "--pack", "damage-cap", "--vary", "damagCap=2")
                        .err())
                .contains("did you mean \"damageCap\"");
    }

    private static int ticks(Result table, String value) {
        return (int) Math.round(Double.parseDouble(table.cells(value, "seconds")) * 200);
    }
}
