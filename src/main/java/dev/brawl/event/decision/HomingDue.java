package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.world.Entity;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The homing shot {@code self} thinks, and may change its course. */
@Getter
@RequiredArgsConstructor
public final class HomingDue extends DecisionEvent {
    /** The nearest entity that has passed {@link PreyTest}, if any. */
    private final @Nullable Body prey;
    /** The speed at which it would fly straight. */
    private final float speed;

    /** How a homing shot measures distance: along x and along z, added up. */
    public static float distance(Entity one, Entity other) {
        return Math.abs(one.getX() - other.getX()) + Math.abs(one.getZ() - other.getZ());
    }

    /** Has it fly along its facing at this speed, on a slope that leads to the target. */
    public void flyAt(Entity target, double chaseSpeed) {
        Body shot = getBody();
        float distance = distance(shot, target);
        float pace = distance == 0 ? 0 : (float) chaseSpeed;
        float whole = distance == 0 ? 1 : distance;
        shot.slide(
                pace
                        * Math.abs(target.getX() - shot.getX())
                        / whole
                        * shot.getFacing().sign(),
                pace * (target.getZ() - shot.getZ()) / whole);
    }
}
