package dev.brawl.engine.combat;

import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Population;
import dev.brawl.model.EntityType;
import dev.brawl.model.Facing;
import dev.brawl.model.Invincibility;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Looks for the entities that one is hostile to. The rules decide who those are. */
@RequiredArgsConstructor
public final class Foes {
    /** OpenBOR sees no target this far away, with x and z added up. */
    private static final float OUT_OF_SIGHT = 9999;

    private final Population population;
    private final Hits hits;

    /** Of two that are equally near, the earlier. */
    public @Nullable Actor nearest(Actor seeker) {
        Actor nearest = null;
        double least = Double.POSITIVE_INFINITY;
        for (Actor other : population.all()) {
            double dx = other.getX() - seeker.getX();
            double dz = other.getZ() - seeker.getZ();
            if (dx * dx + dz * dz < least && other.getType() != EntityType.OBSTACLE && isFoe(seeker, other, 0)) {
                nearest = other;
                least = dx * dx + dz * dz;
            }
        }
        return nearest;
    }

    /** The first foe, which gives way to a nearer one ahead or, if it cannot be hit, to the next. */
    public @Nullable Actor target(Actor seeker, @Nullable String animation, int detection) {
        Actor chosen = null;
        float least = 0;
        for (Actor other : population.all()) {
            float distance = Math.abs(other.getX() - seeker.getX()) + Math.abs(other.getZ() - seeker.getZ());
            boolean ahead = (seeker.getX() < other.getX()) == (seeker.getFacing() == Facing.RIGHT);
            if ((chosen == null || !isOpenToHits(chosen) || (ahead && distance < least))
                    && distance > 0
                    && distance < OUT_OF_SIGHT
                    && (animation == null || seeker.hasInRange(other, animation))
                    && isFoe(seeker, other, detection)) {
                chosen = other;
                least = distance;
            }
        }
        return chosen;
    }

    private boolean isFoe(Actor seeker, Actor other, int detection) {
        return !other.equals(seeker)
                && !other.isDead()
                && other.getDefinition().getStealth()
                        <= (long) seeker.getDefinition().getDetection() + detection
                && hits.isHostile(seeker, other);
    }

    private static boolean isOpenToHits(Actor actor) {
        return !actor.getCurrentFrame().getBodyBoxes().isEmpty() && !actor.isInvincibleBy(Invincibility.INTANGIBLE);
    }
}
