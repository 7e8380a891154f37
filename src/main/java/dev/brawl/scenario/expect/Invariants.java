package dev.brawl.scenario.expect;

import dev.brawl.event.Body;
import dev.brawl.event.DamageApplied;
import dev.brawl.event.DecisionEvent;
import dev.brawl.event.Mark;
import dev.brawl.event.RemovalStarted;
import dev.brawl.scenario.format.Accessor;
import dev.brawl.scenario.format.Step;
import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.format.YamlNode;
import dev.brawl.scenario.trace.WorldObserver;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Watches a run for {@code invariants: true}, and keeps the first breach that no expectation has reported yet. */
@RequiredArgsConstructor
public final class Invariants extends WorldObserver {
    /**
     * @param expected the invariant, in words that name no entity, so that the fuzzer can group breaches by it
     * @param event the index of the event that had last begun
     */
    record Breach(String expected, String actual, int event) {}

    private static final List<Accessor> LINKS = Stream.of(
                    "parent",
                    "owner",
                    "subEntity",
                    "opponent",
                    "holder",
                    "held",
                    "boundTo",
                    "platform",
                    "children",
                    "owned")
            .map(Accessor::ofEntity)
            .toList();

    private final SyncTest sync;

    /** The index of the last step that asks for the invariants. */
    private final int lastCheck;

    private final WorkBudget budget = new WorkBudget();
    private final DeathTimer deathTimer = new DeathTimer();
    private final WallWatch wallWatch = new WallWatch();
    private final Set<Entity> removalStarted = new HashSet<>();
    private final Set<Entity> damaged = new LinkedHashSet<>();

    @Nullable Breach breach;

    private boolean linksChanged;
    private int events;

    /** Fails the expectation if an invariant has been broken since the last one that asked. */
    void report(Checker checker, YamlNode where) {
        if (breach != null) {
            checker.mismatch(where, "invariants", breach.expected, breach.actual, breach.event);
            breach = null;
        }
    }

    @Override
    public void eventStarted(Event event) {
        events++;
        Entity self = event.getSelf();
        if (self == null || event instanceof DecisionEvent) {
            return;
        }
        String name = event.getClass().getSimpleName();
        if (!self.exists()) {
            broken("no " + name + " on a removed entity", self, "had one after its removal");
        } else if (event instanceof RemovalStarted && !removalStarted.add(self)) {
            broken("one RemovalStarted for each removal", self, "had a second");
        } else if (event instanceof DamageApplied) {
            damaged.add(self);
        }
    }

    @Override
    public void changed(@Nullable Entity entity, Aspect aspect) {
        linksChanged |= aspect == Aspect.POPULATION || aspect == Aspect.LINKS || aspect == Aspect.OPPONENT;
        if (entity != null && aspect == Aspect.POPULATION && !entity.exists() && !removalStarted.remove(entity)) {
            broken("one RemovalStarted for each removal", entity, "was removed without one");
        }
        if (entity != null && (aspect == Aspect.POSITION || aspect == Aspect.POPULATION || aspect == Aspect.TRAITS)) {
            wallWatch.notice(entity);
        }
        if (entity != null && aspect == Aspect.STATE) {
            deathTimer.notice(entity);
        }
    }

    @Override
    public void stepStarted(Step step) {
        check(step.getIndex() == lastCheck || (linksChanged && budget.allows(world().getEntities()::size)));
        if (!step.getName().equals("wait") && !step.isExpect()) {
            deathTimer.restart();
        }
    }

    @Override
    public void ticked() {
        check(true);
        Entity overdue = deathTimer.tick(world());
        if (overdue != null) {
            String state = "is still there, in the animation " + Values.show(overdue.getAnimation());
            broken("the dead are removed, unless they are corpses", overdue, state);
        }
        Entity walledIn = wallWatch.tick(world());
        if (walledIn != null) {
            String place = Values.show(List.of(walledIn.getX(), walledIn.getY(), walledIn.getZ()));
            broken("nobody is left inside a wall", walledIn, "is inside one, at " + place);
        }
    }

    /** Runs between two calls to the world, when every removal and every damage must be complete. */
    private void check(boolean withLinks) {
        if (!removalStarted.isEmpty() || !damaged.isEmpty()) {
            removalStarted.forEach(entity -> broken("a started removal completes", entity, "still exists"));
            damaged.stream()
                    .filter(entity -> entity.exists() && entity.getHealth() <= 0 && !entity.isDead())
                    // An item gives up its health to whoever picks it up.
                    .filter(entity -> !((Body) entity).is(Mark.PARKED))
                    // One whose last health a pack takes as it lands dies when it comes to rest.
                    .filter(entity -> !((Body) entity).is(Mark.SPENT_ON_LANDING))
                    .forEach(entity -> broken(
                            "damage leaves nobody at zero health and alive",
                            entity,
                            "is alive with health " + entity.getHealth()));
            removalStarted.clear();
            damaged.clear();
        }
        if (linksChanged && withLinks) {
            linksChanged = false;
            world().getEntities().forEach(this::checkLinks);
        }
        if (breach == null) {
            breach = sync.check(world().getTick(), events - 1);
        }
    }

    private void checkLinks(Entity entity) {
        for (Accessor link : LINKS) {
            Object value = link.read(entity);
            for (Object each : value instanceof List<?> several ? several : Collections.singleton(value)) {
                if (each instanceof Entity other && !other.exists()) {
                    broken("no " + link.name() + " link to a removed entity", entity, "has one to " + other.getId());
                }
            }
        }
    }

    private void broken(String invariant, Entity entity, String fact) {
        if (breach == null) {
            breach = new Breach(
                    invariant, "on tick " + world().getTick() + ", " + entity.getId() + " " + fact, events - 1);
        }
    }
}
