package dev.brawl.world;

import dev.brawl.model.Axis;
import dev.brawl.model.Barrier;
import org.jspecify.annotations.Nullable;

/** What a game with its own physics and animation tells a hosted world. The built-in stage takes only the camera. */
public interface HostReports {
    /** The entity is here now, over the same floor as before. */
    void place(Entity entity, double x, double y, double z);

    /** The entity is here now, over a floor of this height. */
    void place(Entity entity, double x, double y, double z, double floor);

    /** Its velocity is this now. Without this report the world reckons with its own gravity, and with no friction. */
    void moving(Entity entity, double x, double y, double z);

    /** Its current animation has reached this frame, whose moves, spawns and throws now happen. */
    void frameEntered(Entity entity, int frame);

    /** Its current animation has run out, and does not loop. */
    void animationFinished(Entity entity);

    /** It has come down on its floor. Without this report it lands on the next tick that finds it there, sinking. */
    default void landed(Entity entity) {
        landed(entity, entity.getVelocityY());
    }

    /** It has come down on its floor at this downward speed, from which a bounce is worked out. */
    void landed(Entity entity, double speed);

    /** It has run into a wall. A fall plays {@code hitwall}, a shot rebounds, and a bomb goes off. */
    default void hitWall(Entity entity) {
        obstructed(entity, Barrier.WALL, Axis.X, null);
    }

    /** Something has stopped its move: a platform or an obstacle, which is then the other entity, or anything else. */
    void obstructed(Entity entity, Barrier barrier, Axis axis, @Nullable Entity other);

    /** The top left corner of the screen is here now. */
    void camera(double x, double y);
}
