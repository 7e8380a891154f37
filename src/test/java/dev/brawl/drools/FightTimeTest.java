package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.RuleBook;
import dev.brawl.engine.Worlds;
import dev.brawl.model.BadInputException;
import dev.brawl.world.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FightTimeTest {
    private static final RuleBook COMBO = Fight.bookOf("""
            declare Blow @role(event) @expires(1s) number : int end
            declare Kick extends Blow end
            declare Echo @role(event) end
            rule Blow when TimerFired(name == "blow") then world.add("n", 1); insert(new Blow(world.number("n"))); end
            rule Kick when TimerFired(name == "kick") then insert(new Kick(9)); end
            rule Combo when $first : Blow() $next : Blow(this != $first, this after[0s,500ms] $first)
            then world.cue("combo", $first.getNumber(), $next.getNumber()); end
            rule Opener when $blow : Blow() not Blow(this before[1ms,2s] $blow) then world.set("opener", $blow.getNumber()); end
            rule Echo when Blow(number == 1) then insertLogical(new Echo()); end
            rule Late when TimerFired(name == "late") $echo : Echo() $blow : Blow(number > 1, this after[400ms] $echo)
            then world.cue("late", $blow.getNumber()); end
            rule Count when TimerFired(name == "count") accumulate(Blow(); $n : count()) then world.cue("count", $n); end
            """);

    private record Times(long start, long end) {}

    @ParameterizedTest
    @CsvSource({"100, true", "101, false", "1, true", "2000, false"})
    void aComboWindowIsMeasuredInTicks(int gap, boolean combo) {
        Fight fight = new Fight(COMBO);
        play(fight, "blow", gap);
        play(fight, "blow", 1);
        assertThat(fight.cues).isEqualTo(combo ? List.of("combo 1 2") : List.of());
    }

    @ParameterizedTest
    @CsvSource({"blow, 199, 1", "blow, 200, 0", "kick, 199, 1", "kick, 200, 0"})
    void anEventExpiresOnItsTick(String event, int age, int left) {
        Fight fight = new Fight(COMBO);
        play(fight, event, age);
        play(fight, "count", 1);
        assertThat(fight.cues).containsExactly("count " + left);
    }

    @Test
    void timesSurviveASnapshotASaveAReloadAndTheEndOfALevel() {
        List<Consumer<Fight>> breaks = List.of(
                fight -> {},
                fight -> {
                    Snapshot before = fight.world.snapshot();
                    play(fight, "nothing", 300);
                    fight.world.restore(before);
                },
                fight -> fight.world.restore(fight.world.snapshot().toBytes()),
                fight -> COMBO.reload(fight.world),
                fight -> fight.world.endLevel(),
                fight -> {
                    fight.world.endLevel();
                    fight.world.restore(fight.world.snapshot().toBytes());
                });
        for (Consumer<Fight> interruption : breaks) {
            Fight fight = new Fight(COMBO);
            play(fight, "nothing", 1000);
            for (String step : "blow 100,kick 1,blow 1,late 97,count 1,count 1,blow 1".split(",", -1)) {
                play(fight, step.substring(0, step.indexOf(' ')), Integer.parseInt(step.replaceAll("\\D", "")));
                interruption.accept(fight);
            }
            assertThat(fight.cues)
                    .containsExactly("combo 1 9", "combo 9 2", "late 9", "late 2", "count 3", "count 2", "combo 2 3");
            assertThat(fight.world.number("opener")).isEqualTo(9);
        }
    }

    /** The meanings are those of Drools' language reference. */
    @Test
    void eachOperatorMeansWhatItsDefinitionSays() {
        Map<String, BiPredicate<Times, Times>> meanings = new LinkedHashMap<>();
        meanings.put("this after $b", (a, b) -> a.start > b.end);
        meanings.put("this after[10ms,20ms] $b", (a, b) -> within(a.start - b.end, 10, 20));
        meanings.put("this after[10,*] $b", (a, b) -> a.start - b.end >= 10);
        meanings.put("this not after[10ms] $b", (a, b) -> a.start - b.end < 10);
        meanings.put("$b after[0s,10ms] this", (a, b) -> within(b.start - a.end, 0, 10));
        meanings.put("length > 0 && this after[5ms] $b", (a, b) -> a.end > a.start && a.start - b.end >= 5);
        meanings.put("this before $b", (a, b) -> a.end < b.start);
        meanings.put("this before[5ms,1s] $b", (a, b) -> within(b.start - a.end, 5, 1000));
        meanings.put("this coincides $b", Times::equals);
        meanings.put(
                "this coincides[10ms,5ms] $b",
                (a, b) -> Math.abs(a.start - b.start) <= 10 && Math.abs(a.end - b.end) <= 5);
        meanings.put("this during $b", (a, b) -> b.start < a.start && a.end < b.end);
        meanings.put(
                "this during[5ms,10ms] $b", (a, b) -> within(a.start - b.start, 5, 10) && within(b.end - a.end, 5, 10));
        meanings.put("this includes $b", (a, b) -> a.start < b.start && b.end < a.end);
        meanings.put("this includes[5ms] $b", (a, b) -> within(b.start - a.start, 1, 5) && within(a.end - b.end, 1, 5));
        meanings.put("this finishes $b", (a, b) -> b.start < a.start && a.end == b.end);
        meanings.put("this finishedby[5ms] $b", (a, b) -> a.start < b.start && Math.abs(a.end - b.end) <= 5);
        meanings.put("this meets $b", (a, b) -> a.end == b.start);
        meanings.put("this metby[5ms] $b", (a, b) -> Math.abs(a.start - b.end) <= 5);
        meanings.put("this overlaps $b", (a, b) -> a.start < b.start && b.start < a.end && a.end < b.end);
        meanings.put(
                "this overlappedby[5ms,10ms] $b",
                (a, b) -> b.start < a.start && b.end < a.end && within(b.end - a.start, 5, 10));
        meanings.put("this starts $b", (a, b) -> a.start == b.start && a.end < b.end);
        meanings.put("this startedby[5ms] $b", (a, b) -> Math.abs(a.start - b.start) <= 5 && a.end > b.end);
        StringBuilder drl = new StringBuilder("""
                declare Move @role(event) @timestamp(at) @duration(length) id : int at : long length : long end
                rule Move when TimerFired(name == "move")
                then insert(new Move(world.number("id"), world.longNumber("at"), world.longNumber("length"))); end
                """);
        meanings.keySet().forEach(test -> drl.append("""
                rule "%1$s" when $b : Move() $a : Move(%2$s) then world.cue("%1$s", $a.getId(), $b.getId()); end
                """.formatted(test.replace("$", ""), test)));
        Fight fight = new Fight(Fight.bookOf(drl.toString()));
        Random random = new Random(5);
        List<Times> moves = new ArrayList<>();
        for (int id = 0; id < 30; id++) {
            long start = 5L * random.nextInt(10);
            moves.add(new Times(start, start + 5L * random.nextInt(6)));
            fight.world.set("id", id);
            fight.world.set("at", start);
            fight.world.set("length", moves.get(id).end - start);
            play(fight, "move", 1);
            fight.world.restore(fight.world.snapshot().toBytes());
        }
        meanings.forEach((test, meaning) -> {
            String name = test.replace("$", "") + " ";
            List<String> expected = new ArrayList<>();
            for (int pair = 0; pair < 900; pair++) {
                if (meaning.test(moves.get(pair / 30), moves.get(pair % 30))) {
                    expected.add(name + pair / 30 + " " + pair % 30);
                }
            }
            assertThat(fight.cues.stream().filter(cue -> cue.startsWith(name)))
                    .as(test)
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(expected);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            rule R when $a : E() not E(this after[0s,2s] $a) then end # set a timer
            rule R when $a : E() not E(this not before $a) then end # set a timer
            rule R when forall($a : E() E(this meets $a)) then end # set a timer
            rule R when $a : Spawned() E(this before $a) then end # @role(event)
            rule R when $a : E() Spawned(this after $a) then end # @role(event)
            rule R when $a : E() F(this after $a) then end # @role(event)
            rule R when $a : E() E(n after $a) then end # @role(event)
            rule R when $a : E() E(this after $a) from List.of($a) then end # @role(event)
            query Q(E $a) E(this after $a) end # @role(event)
            rule R when $a : E() E(n == 1 || this after $a) then end # a constraint of its own
            rule R when $a : E() E(!(this after $a)) then end # not after
            rule R when $a : E() E(this after[1m30s] $a) then end # one unit
            rule R when $a : E() E(this after[-1s,1s] $a) then end # swap after and before
            rule R when $a : E() E(this after[2s,1s] $a) then end # after[1s,2s]
            rule R when $a : E() E(this during[1s,2s,3s,4s] $a) then end # at most two
            declare window Last E() over window:time(2s) end # @expires(2s)
            declare G @expires(1s) end # needs @role(event)
            declare G @role(event) @expires(soon) end # one time
            declare G @role(event) @timestamp(tick) tick : int end # of type long
            """)
    void whatCannotBeExactIsRefusedAtItsLine(String drl, String advice) {
        assertThatThrownBy(() -> Fight.bookOf(
                        "declare E @role(event) @expires(1s) n : int end declare F end rule A when F() then end\n"
                                + drl))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("test.drl:2", advice);
    }

    @Test
    void whyNamesTheOperatorThatFailed() {
        Fight fight = new Fight(COMBO);
        var why = COMBO.why(fight.world, "Late");
        fight.world.trace(why);
        play(fight, "blow", 10);
        play(fight, "blow", 1);
        play(fight, "late", 1);
        assertThat(String.join("\n", why.report())).contains("after[400ms]").doesNotContain("threw", "timestamp");
    }

    @Test
    void eventsThatNothingDeletesArePointedOut() {
        assertThat(COMBO.warnings()).isEmpty();
        String declaration = "declare E @role(event) end rule R when $e : E() then ";
        assertThat(Fight.bookOf(declaration + "delete($e); end").warnings()).isEmpty();
        assertThat(Fight.bookOf(declaration + "end").warnings())
                .singleElement()
                .asString()
                .contains("test.drl:1", "pile up");
    }

    private static boolean within(long value, long least, long most) {
        return least <= value && value <= most;
    }

    /** Raises a timer now, and lets so many ticks pass. */
    private static void play(Fight fight, String timer, int ticks) {
        fight.world.after(0, timer);
        Worlds.tick(fight.world, ticks);
    }
}
