package dev.brawl.world;

import dev.brawl.model.Animation;
import dev.brawl.model.AttackBox;
import dev.brawl.model.Frame;
import java.util.List;

/** What a game reads to draw, move and collide an entity, beyond the entity's own properties. */
public interface HostQueries {
    /** The animation that it plays: one empty frame, if its model has none. */
    Animation animationOf(Entity entity);

    /** The frame that it shows, with its duration and body boxes. */
    Frame frameOf(Entity entity);

    /** The attack boxes of that frame; none while it is frozen or knocked down, unless it flies as a weapon. */
    List<AttackBox> liveAttacksOf(Entity entity);

    /** What gravity adds to its upward velocity in a hundredth of a second; 0 while it floats or dives. */
    float gravityOn(Entity entity);

    /** Whether hit stun or a freeze holds its animation and motion now. */
    boolean isPaused(Entity entity);
}
