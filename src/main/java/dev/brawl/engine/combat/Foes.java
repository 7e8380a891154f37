package dev.brawl.engine.combat;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Bounds;
import dev.brawl.engine.state.Level;
import dev.brawl.event.decision.FactionTest;
import dev.brawl.event.decision.HomingDue;
import dev.brawl.event.decision.PreyTest;
import dev.brawl.model.EntityType;
import dev.brawl.model.Facing;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Range;
import dev.brawl.model.Zone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Predicate;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Looks for the entities that one is hostile to. The rules decide who those are. */
@RequiredArgsConstructor
public final class Foes {
    /** OpenBOR sees no target this far away, with x and z added up. */
    private static final int OUT_OF_SIGHT = 9999;

    /** A search for the nearest is made again after each refusal. After so many, it sorts all the rest. */
    private static final int MOST_SEARCHES = 8;

    private final Level level;
    private final Events events;
    private final Hits hits;

    /** Of two that are equally near, the earlier. */
    public @Nullable Actor nearest(Actor seeker) {
        return nearestThatPasses(
                seeker,
                (dx, dz) -> dx * dx + dz * dz,
                Double.POSITIVE_INFINITY,
                member -> member.getType() != EntityType.OBSTACLE && mayBeHostile(seeker, member, FactionTest.class),
                other -> other.getType() != EntityType.OBSTACLE && isInSight(seeker, other, 0),
                other -> hits.isHostile(seeker, other));
    }

    /** Offers the rules each body in a homing shot's range, nearest first. */
    public @Nullable Actor prey(Actor shot) {
        Range range = shot.getDefinition().getChaseRange();
        return nearestThatPasses(
                shot,
                (dx, dz) -> (float) dx + (float) dz,
                range.getMax() == Integer.MAX_VALUE ? Double.POSITIVE_INFINITY : range.getMax() + 1.0,
                member -> member.hasBody() && mayBeHostile(shot, member, PreyTest.class),
                other ->
                        !other.equals(shot) && other.hasBody() && range.contains((int) HomingDue.distance(shot, other)),
                other -> !events.raise(other, new PreyTest(shot)).isRejected() && other.exists());
    }

    /** The first foe, which gives way to a nearer one ahead or, if it cannot be hit, to the next. */
    public @Nullable Actor target(Actor seeker, @Nullable String animation, int detection) {
        Zone reach = animation == null ? Zone.UNLIMITED : seeker.getDefinition().reach(animation);
        if (reach == null) {
            return null;
        }
        List<Actor> near =
                level.places.within(around(seeker, reach), member -> mayBeHostile(seeker, member, FactionTest.class));
        Predicate<Actor> hostile = other -> hits.isHostile(seeker, other);
        Actor chosen = null;
        float least = 0;
        for (Actor other : near) {
            float distance = Math.abs(other.getX() - seeker.getX()) + Math.abs(other.getZ() - seeker.getZ());
            boolean ahead = (seeker.getX() < other.getX()) == (seeker.getFacing() == Facing.RIGHT);
            if ((chosen == null || !isOpenToHits(chosen) || (ahead && distance < least))
                    && distance > 0
                    && distance < OUT_OF_SIGHT
                    && (animation == null || seeker.hasInRange(other, animation))
                    && isInSight(seeker, other, detection)
                    && passes(hostile, other)) {
                chosen = other;
                least = distance;
            }
        }
        return chosen;
    }

    private @Nullable Actor nearestThatPasses(
            Actor seeker,
            DoubleBinaryOperator distance,
            double limit,
            Predicate<Actor> sides,
            Predicate<Actor> eligible,
            Predicate<Actor> test) {
        List<Actor> refused = new ArrayList<>();
        Predicate<Actor> untried = other -> eligible.test(other) && !refused.contains(other);
        while (refused.size() < MOST_SEARCHES) {
            Actor next = level.places.nearest(seeker, distance, limit, sides, untried);
            if (next == null || passes(test, next)) {
                return next;
            }
            refused.add(next);
        }
        return level.population.all().stream()
                .filter(untried)
                .sorted(Comparator.comparingDouble(other -> distance.applyAsDouble(
                        Math.abs(other.getX() - seeker.getX()), Math.abs(other.getZ() - seeker.getZ()))))
                .filter(other -> passes(test, other))
                .findFirst()
                .orElse(null);
    }

    private boolean passes(Predicate<Actor> test, Actor other) {
        boolean passed = test.test(other);
        if (!passed) {
            level.places.noteRefusal();
        }
        return passed;
    }

    /** The native rules give one answer for all of a type and faction. A pack's may not. */
    private boolean mayBeHostile(Actor seeker, Actor member, Class<? extends FactionTest> test) {
        return events.isWanted(test) || hits.isHostile(seeker, member);
    }

    /** The part of the floor that is in sight, and in this range ahead of it. */
    private static Bounds around(Actor seeker, Zone reach) {
        long x = (int) seeker.getX();
        long z = (int) seeker.getZ();
        long back = Math.max(reach.getX().getMin(), -OUT_OF_SIGHT);
        long front = Math.min(reach.getX().getMax(), OUT_OF_SIGHT);
        boolean right = seeker.getFacing() == Facing.RIGHT;
        return Bounds.ofWhole(
                right ? x + back : x - front,
                right ? x + front : x - back,
                z + Math.max(reach.getZ().getMin(), -OUT_OF_SIGHT),
                z + Math.min(reach.getZ().getMax(), OUT_OF_SIGHT));
    }

    private static boolean isInSight(Actor seeker, Actor other, int detection) {
        return !other.equals(seeker)
                && !other.isDead()
                && other.getDefinition().getStealth()
                        <= (long) seeker.getDefinition().getDetection() + detection;
    }

    private static boolean isOpenToHits(Actor actor) {
        return actor.hasBody() && !actor.isInvincibleBy(Invincibility.INTANGIBLE);
    }
}
