package dev.brawl.scenario.expect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.event.Body;
import dev.brawl.event.EntityEvent;
import dev.brawl.event.Landed;
import dev.brawl.event.RemovalStarted;
import dev.brawl.model.Models;
import dev.brawl.model.Trigger;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.Wall;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.lang.reflect.Proxy;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** No pack can break these, so the watcher is shown what a faulty engine would do. */
class InvariantsTest {
    @AutoClose
    private final World world = RuleBook.builder().build().newWorld(Models.parse("name thug\ntype enemy\nhealth 9"));

    private final Body thug = (Body) world.spawn("thug", 100, 0, 200);
    private final Invariants invariants = watching(world);

    @Test
    void aRealRemovalBreaksNone() {
        world.trace(invariants);
        thug.kill();
        invariants.ticked();
        assertThat(invariants.breach).isNull();
    }

    @Test
    void aStepIntoAWallAndAStayInOne() {
        WorldSettings stage =
                WorldSettings.builder().wall(new Wall(120, 160, 40, 72, 50)).build();
        try (World walled = RuleBook.builder().build().newWorld(world.getModels(), stage)) {
            Invariants watcher = watching(walled);
            Entity unseen = walled.spawn("thug", 130, 0, 200);
            watcher.ticked();
            assertThat(watcher.breach.actual()).isEqualTo("on tick 0, thug#1 is inside one, at [130, 0, 200]");

            watcher = watching(walled);
            watcher.changed(unseen, Aspect.POSITION);
            for (int tick = 0; tick < 1000; tick++) {
                watcher.ticked();
            }
            assertThat(watcher.breach).isNull();
            watcher.ticked();
            assertThat(watcher.breach.expected()).isEqualTo("nobody is left inside a wall");
        }
    }

    @Test
    void aSecondRemovalStarted() {
        start(new RemovalStarted(Trigger.NONE));
        start(new RemovalStarted(Trigger.NONE));
        assertThat(invariants.breach.actual()).isEqualTo("on tick 0, thug#1 had a second");
    }

    @Test
    void aRemovalWithoutOne() {
        thug.kill();
        invariants.changed(thug, Aspect.POPULATION);
        assertThat(invariants.breach.actual()).endsWith("was removed without one");
    }

    @Test
    void aRemovalThatDoesNotComplete() {
        start(new RemovalStarted(Trigger.NONE));
        invariants.ticked();
        assertThat(invariants.breach.expected()).isEqualTo("a started removal completes");
    }

    @Test
    void anEventAfterRemoval() {
        thug.kill();
        start(new Landed());
        assertThat(invariants.breach.expected()).isEqualTo("no Landed on a removed entity");
    }

    @Test
    void aLinkAfterRemoval() {
        Entity child = answering(Entity.class, world.spawn("thug", 100, 0, 200), "getParent", thug);
        Invariants watching = watching(answering(World.class, world, "getEntities", List.of(child)));
        thug.kill();
        watching.changed(child, Aspect.LINKS);
        watching.ticked();
        assertThat(watching.breach.expected()).isEqualTo("no parent link to a removed entity");
    }

    private static Invariants watching(World world) {
        Invariants invariants =
                new Invariants(new SyncTest(new RunHash(0), new RunHash(0), null, () -> new RunHash(0)), 0);
        invariants.started(world);
        return invariants;
    }

    private static <T> T answering(Class<T> type, T real, String getter, Object answer) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) ->
                        method.getName().equals(getter) ? answer : method.invoke(real, arguments)));
    }

    private void start(EntityEvent event) {
        event.happenTo(thug);
        invariants.eventStarted(event);
    }
}
