package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.event.TimerFired;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class TimerTest {
    @AutoClose
    private final World world = Worlds.with("name prop;type none");

    private final Entity prop = world.spawn("prop", 100, 0, 200);
    private final List<TimerFired> timers = Worlds.record(world, TimerFired.class);

    @Test
    void timersOfOneTickFireInTheOrderSet() {
        prop.after(5, "b");
        world.after(5, "a");
        prop.after(0, "now");

        assertThat(firedWithin(10)).containsExactly("now@0", "b@5", "a@5");
    }

    @Test
    void aTimerReplacesOnlyItsOwnersTimerOfThatName() {
        prop.after(5, "fuse");
        world.after(6, "fuse");
        prop.after(8, "fuse");

        assertThat(firedWithin(10)).containsExactly("fuse@6", "fuse@8");
    }

    @Test
    void aFreezeDoesNotHoldATimerBack() {
        prop.freeze(100);
        prop.after(5, "fuse");

        assertThat(firedWithin(10)).containsExactly("fuse@5");
    }

    @Test
    void aTimerDueOnThisTickCanStillBeCancelledOrLoseItsEntity() {
        world.after(5, "first");
        world.after(5, "cancelled");
        prop.after(5, "orphaned");
        world.on(TimerFired.class, timer -> {
            world.cancelTimer("cancelled");
            prop.kill();
        });

        assertThat(firedWithin(10)).containsExactly("first@5");
    }

    @Test
    void aTimerThatSetsItselfWithNoDelayFiresOnceATick() {
        prop.after(0, "again");
        world.on(TimerFired.class, timer -> prop.after(0, "again"));

        assertThat(firedWithin(3)).containsExactly("again@0", "again@1", "again@2");
    }

    @Test
    void theEndOfALevelLeavesAWorldTimerItsRemainingTime() {
        world.after(10, "world");
        prop.after(10, "prop");
        Worlds.tick(world, 7);
        world.endLevel();

        assertThat(firedWithin(20)).containsExactly("world@3");
    }

    @Test
    void aHugeDelayDoesNotWrapRoundAndANegativeOneIsRefused() {
        world.tick();
        prop.after(Integer.MAX_VALUE, "never");

        assertThatThrownBy(() -> prop.after(-1, "past")).hasMessageContaining("\"past\"");
        assertThat(firedWithin(5)).isEmpty();
    }

    private List<String> firedWithin(int ticks) {
        Worlds.tick(world, ticks);
        return timers.stream()
                .map(timer -> timer.getName() + "@" + timer.getTick())
                .toList();
    }
}
