package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.brawl.RuleBook;
import dev.brawl.event.Spawned;
import dev.brawl.model.Attack;
import dev.brawl.model.Facing;
import dev.brawl.world.Entity;
import dev.brawl.world.RuleException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleFailureTest {
    private static final RuleBook BOOK = Fight.book("failing");

    private final Fight fight = new Fight(BOOK);
    private final Entity hero = fight.spawn("hero");

    @Test
    void theErrorNamesPackFileLineRuleEventAndEntity() {
        fight.world.set("break", "DamageApplied");
        RuleException failure = catchThrowableOfType(RuleException.class, () -> hero.damage(hero, 1));
        assertThat(failure)
                .hasMessage("dev/brawl/drools/failing.drl:9: rule \"Throw\" of pack \"failing\", on DamageApplied of"
                        + " hero at tick 0, failed: broken on purpose")
                .hasCauseInstanceOf(IllegalStateException.class);
        assertThat(failure.getRule().name()).isEqualTo("Throw");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Spawned",
                "HitAttempted",
                "DamageApplied",
                "HealthAtZero",
                "PainSelected",
                "FallStarted",
                "HitBlocked",
                "HitLanded",
                "RemovalStarted"
            })
    void aThrowInAHookChangesNothingElseInTheFight(String hook) {
        List<String> failures = new ArrayList<>();
        List<String> unbroken = playWholeLife("", failures);
        assertThat(failures).isEmpty();
        assertThat(playWholeLife(hook, failures)).isEqualTo(unbroken).contains(hook);
        assertThat(failures).isNotEmpty().allMatch(message -> message.contains("on " + hook + " of"));
    }

    @Test
    void aConditionThatThrowsIsNoMatchAndNamesItsLine() {
        assertThatThrownBy(() -> fight.signal(hero, "divide"))
                .hasMessageContainingAll("failing.drl:15:", "\"Divide\"", "by zero");
        assertThat(fight.cues).containsExactly("went on");
        hero.set("divisor", 2);
        assertThat(fight.signal(hero, "divide")).containsExactly("divided", "went on");
    }

    @Test
    void aConditionThatWouldThrowBeforeItsTurnDoesNotCount() {
        assertThat(fight.signal(hero, "mend")).containsExactly("divided");
    }

    @Test
    void aThrowInsideAJoinLeavesTheSessionSound() {
        assertThatThrownBy(() -> fight.signal(hero, "join")).hasMessageContaining("\"Divide in a join\"");
        hero.set("divisor", 2);
        assertThat(fight.signal(hero, "join")).containsExactly("joined hero");
    }

    @Test
    void aConsequenceDoesNotStartWithoutItsBindings() {
        assertThatThrownBy(() -> fight.signal(hero, "bind")).hasMessageContainingAll("in a binding", "by zero");
        assertThat(fight.cues).isEmpty();
    }

    @Test
    void aConditionCannotRaiseEvents() {
        assertThatThrownBy(() -> fight.signal(hero, "command"))
                .hasMessageContaining("a condition cannot issue commands");
        assertThat(fight.signal(hero, "mend")).containsExactly("divided");
    }

    @Test
    void deletingAnEntityPointsToKill() {
        assertThatThrownBy(() -> fight.signal(hero, "delete")).hasMessageContaining("kill() removes one");
    }

    @Test
    void anOrdinaryRuleFailsInTheSameWay() {
        RuleException failure = catchThrowableOfType(RuleException.class, () -> fight.signal(hero, "bad fact"));
        assertThat(List.of(failure.getMessage(), failure.getSuppressed()[0].getMessage()))
                .anyMatch(message -> message.contains("\"Bad fact\""))
                .anyMatch(message -> message.contains("\"Bad fact test\""));
        assertThat(fight.signal(hero, "mend")).containsExactly("divided");
    }

    @Test
    void twoSpawnsOnDeathAreIndependentAndMirroredByFacing() {
        Entity twin = fight.spawn("twin");
        twin.setFacing(Facing.LEFT);
        twin.damage(twin, 100);
        List<Entity> halves = fight.world.entitiesOf("twin").stream()
                .filter(each -> each != twin)
                .toList();
        assertThat(halves).extracting(Entity::getX).containsExactly(80f, 120f);
        halves.get(0).setHealth(5);
        assertThat(halves.get(1).getHealth()).isEqualTo(100);
    }

    @Test
    void endlessNestingStopsAndShowsTheCycle() {
        assertThatThrownBy(() -> fight.spawn("endless"))
                .isInstanceOf(RuleException.class)
                .hasMessageContainingAll("rule \"Multiply\"", "nested 256 deep", "Spawned > \"Multiply\"");
        assertThat(fight.signal(hero, "mend")).containsExactly("divided");
    }

    @Test
    void nativeRulesFinishARunawaySoNobodyIsLeftAtZeroHealthAlive() {
        hero.setHealth(60);
        assertThatThrownBy(() -> hero.damage(hero, Attack.of(1).tag(1))).hasMessageContaining("\"Echo\"");
        assertThat(hero.getHealth()).isLessThanOrEqualTo(0);
        assertThat(hero.isDead()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1, 0, Echo", "2, 1, Fall again", "3, 1, Hit again", "4, 500, Die again", "5, 0, Remove again"})
    void theDeepestNestingFitsOnAnOrdinaryThread(int tag, int force, String rule) {
        Entity imp = fight.spawn("imp");
        hero.set("heir", tag == 5 ? true : null);
        FutureTask<Void> call = new FutureTask<>(
                () -> {
                    fight.world.hit(imp, hero, Attack.of(force).drop(1).tag(tag));
                    hero.kill();
                },
                null);
        new Thread(null, call, "one megabyte", 1 << 20).start();
        assertThatThrownBy(call::get)
                .cause()
                .hasMessageContainingAll(rule, "nested 256 deep")
                .hasNoSuppressedExceptions();
    }

    @Test
    void aListenerThatNestsWithoutEndIsStoppedTooThoughItBranches() {
        fight.world.on(Spawned.class, event -> {
            event.getSelf().spawn("imp");
            event.getSelf().spawn("imp");
        });
        assertThatThrownBy(() -> fight.spawn("imp")).hasMessageContaining("Spawned > a listener");
        assertThat(fight.world.getEntities()).hasSizeLessThan(1000);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"recur | more than 1,000 deep", "overflow | overflowed the thread's stack"})
    void endlessRecursionLeavesTheWorldUsable(String timer, String message) {
        for (int round = 0; round < 3; round++) {
            assertThatThrownBy(() -> fight.signal(hero, timer))
                    .isInstanceOf(RuleException.class)
                    .hasMessageContaining(message);
            assertThat(fight.signal(hero, "mend")).containsExactly("divided");
        }
    }

    @Test
    void aMillionFiringsStopAndDoNotStartAgain() {
        assertThatThrownBy(() -> fight.signal(hero, "count")).hasMessageContainingAll("\"Count for ever\"", "million");
        assertThat(fight.signal(hero, "mend")).containsExactly("divided");
    }

    @Test
    void anInterruptEndsALoopAndStaysSet() {
        try {
            assertThatThrownBy(() -> fight.signal(hero, "spin")).hasMessageContainingAll("\"Spin\"", "interrupted");
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(fight.signal(hero, "mend")).containsExactly("divided");
    }

    /** The hook events of a fighter's life, and how it ends. */
    private static List<String> playWholeLife(String brokenHook, List<String> failures) {
        Fight fight = new Fight(BOOK);
        Entity hero = fight.spawn("hero");
        hero.setFacing(Facing.LEFT);
        fight.world.set("break", brokenHook);
        attempt(() -> fight.spawn("imp"), failures);
        Entity imp = fight.world.find("imp");
        imp.block();
        attempt(() -> fight.world.hit(hero, imp, Attack.of(5)), failures);
        imp.idle();
        attempt(() -> fight.world.hit(hero, imp, Attack.of(5)), failures);
        attempt(() -> fight.world.hit(hero, imp, Attack.of(500)), failures);
        for (int tick = 0; tick < 2000 && imp.exists(); tick++) {
            attempt(fight.world::tick, failures);
        }
        assertThat(imp.exists()).isFalse();
        fight.cues.add("removed at " + fight.world.getTick() + " with " + imp.getHealth());
        return fight.cues;
    }

    private static void attempt(Runnable call, List<String> failures) {
        try {
            call.run();
        } catch (RuleException e) {
            failures.add(e.getMessage());
        }
    }
}
