package dev.brawl.scenario;

import dev.brawl.event.Body;
import dev.brawl.event.DamageApplied;
import dev.brawl.event.DecisionEvent;
import dev.brawl.event.Mark;
import dev.brawl.event.RemovalStarted;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.World;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches a run for {@code invariants: true}, and keeps the first breach that no expectation has reported yet. */
final class Invariants implements Observer {
    /**
     * @param expected the invariant, in words that name no entity, so that like breaches are equal in it
     * @param event the index of the event that had last begun
     */
    record Breach(String expected, String actual, int event) {}

    private static final List<Property> LINKS = Stream.of(
                    "parent", "owner", "subEntity", "opponent", "holder", "held", "boundTo", "children", "owned")
            .map(Property::ofEntity)
            .toList();

    private final World world;
    private final Fingerprint fingerprint;
    private final Deaths deaths = new Deaths();
    private final Set<Entity> announced = new HashSet<>();
    private final Set<Entity> damaged = new LinkedHashSet<>();
    private @Nullable Breach breach;
    private boolean linksChanged;
    private int events;

    Invariants(World world, Fingerprint fingerprint) {
        this.world = world;
        this.fingerprint = fingerprint;
    }

    @Nullable
    Breach breach() {
        return breach;
    }

    /** Fails the expectation if an invariant has been broken since the last one that asked. */
    void report(Run run, Node where) {
        if (breach != null) {
            run.mismatch(where, "invariants", breach.expected, breach.actual, breach.event);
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
        } else if (event instanceof RemovalStarted && !announced.add(self)) {
            broken("one RemovalStarted for each removal", self, "had a second");
        } else if (event instanceof DamageApplied) {
            damaged.add(self);
        }
    }

    @Override
    public void changed(@Nullable Entity entity, Aspect aspect) {
        linksChanged |= aspect == Aspect.POPULATION || aspect == Aspect.LINKS || aspect == Aspect.OPPONENT;
        if (entity != null && aspect == Aspect.POPULATION && !entity.exists() && !announced.remove(entity)) {
            broken("one RemovalStarted for each removal", entity, "was removed without one");
        }
        if (entity != null && aspect == Aspect.STATE) {
            deaths.notice(entity);
        }
    }

    @Override
    public void stepStarted(Step step) {
        check();
        if (!step.getName().equals("wait") && step.expectation() == null) {
            deaths.restart();
        }
    }

    @Override
    public void ticked() {
        check();
        Entity overdue = deaths.tick(world);
        if (overdue != null) {
            String state = "is still there, in the animation " + Values.show(overdue.getAnimation());
            broken("the dead are removed, unless they are corpses", overdue, state);
        }
    }

    /** Between two calls, when everything that was begun must be over. */
    private void check() {
        if (!announced.isEmpty() || !damaged.isEmpty()) {
            announced.forEach(entity -> broken("a started removal completes", entity, "still exists"));
            damaged.stream()
                    .filter(entity -> entity.exists() && entity.getHealth() <= 0 && !entity.isDead())
                    // An item gives up its health to whoever picks it up.
                    .filter(entity -> !((Body) entity).is(Mark.PARKED))
                    .forEach(entity -> broken(
                            "damage leaves nobody at zero health and alive",
                            entity,
                            "is alive with health " + entity.getHealth()));
            announced.clear();
            damaged.clear();
        }
        if (linksChanged) {
            linksChanged = false;
            world.getEntities().forEach(this::checkLinks);
        }
        if (!fingerprint.agrees() && breach == null) {
            breach = new Breach("one seed gives one trace", "two runs differ by tick " + world.getTick(), events - 1);
        }
    }

    private void checkLinks(Entity entity) {
        for (Property link : LINKS) {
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
                    invariant, "on tick " + world.getTick() + ", " + entity.getId() + " " + fact, events - 1);
        }
    }
}
