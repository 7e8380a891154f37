package dev.brawl.engine.motion;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.state.Actor;
import dev.brawl.event.Landed;
import dev.brawl.event.Mark;
import dev.brawl.event.Obstructed;
import dev.brawl.event.decision.DescentBegun;
import dev.brawl.event.decision.FallObstructed;
import dev.brawl.event.decision.GroundReached;
import dev.brawl.model.Axis;
import dev.brawl.model.Barrier;
import dev.brawl.model.Movement;
import dev.brawl.world.Saturating;
import dev.brawl.world.Wall;
import dev.brawl.world.WorldSettings;
import java.util.EnumSet;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Changes places and velocities, tells the scene, and raises the events of a flight. */
@RequiredArgsConstructor
public final class Mover {
    /** Velocities are in units per two ticks. */
    public static final double PER_TICK = 0.5;

    /** A toss raises an entity this far at once, so that it counts as airborne. */
    private static final float LIFT = 0.5f;

    private static final long MOVEMENT =
            Mark.mask(EnumSet.range(Mark.GRAVITY, Mark.WALL_DEFLECTION).toArray(Mark[]::new));

    private final WorldSettings settings;
    private final Events events;
    private final Scene scene;

    public static float finite(double value) {
        if (!Float.isFinite((float) value)) {
            throw new IllegalArgumentException(value + " cannot be a position or a velocity");
        }
        // Adding zero turns a negative zero, which a mirrored standstill gives, into the plain one.
        return (float) value + 0f;
    }

    /** How many times its velocity counts along the floor. */
    public static int floorScale(Actor actor) {
        return actor.is(Mark.DOUBLE_SPEED) ? 2 : 1;
    }

    public static long marksOf(Movement movement) {
        return Mark.GRAVITY.bitIf(movement.isGravity())
                | Mark.FOLLOWS_TERRAIN.bitIf(!movement.isNoAdjustBase())
                | Mark.FALLS_IN_PITS.bitIf(movement.isSubjectToHole())
                | Mark.MIN_Z.bitIf(movement.isSubjectToMinZ())
                | Mark.MAX_Z.bitIf(movement.isSubjectToMaxZ())
                | Mark.ON_SCREEN.bitIf(movement.isSubjectToScreen())
                | Mark.GROUND_DEATH.bitIf(movement.isGroundDeath())
                | Mark.WALL_DEFLECTION.bitIf(movement.isWallDeflection());
    }

    public static void setMovement(Actor actor, Movement movement) {
        actor.replaceMarks(MOVEMENT, marksOf(movement));
        actor.put(Actor.SUBJECT_TO_WALL, movement.isSubjectToWall());
        actor.put(Actor.SUBJECT_TO_PLATFORM, movement.isSubjectToPlatform());
        actor.put(Actor.SUBJECT_TO_OBSTACLE, movement.isSubjectToObstacle());
        actor.put(Actor.SUBJECT_TO_BASEMAP, movement.isSubjectToBasemap());
        actor.put(Actor.NO_HIT_HEAD, movement.isNoHitHead());
    }

    /** Records a place without telling the scene. */
    public static void place(Actor actor, double x, double y, double z) {
        float newX = finite(x);
        float newY = finite(y);
        actor.put(Actor.Z, finite(z));
        actor.put(Actor.X, newX);
        actor.put(Actor.Y, newY);
        actor.level.relist(actor);
    }

    /** Records a velocity without telling the scene, and returns whether it is a new one. */
    public static boolean recordVelocity(Actor actor, double x, double y, double z) {
        float newX = finite(x);
        float newY = finite(y);
        float newZ = finite(z);
        boolean changed = newX != actor.getVelocityX() || newY != actor.getVelocityY() || newZ != actor.getVelocityZ();
        actor.put(Actor.VELOCITY_X, newX);
        actor.put(Actor.VELOCITY_Y, newY);
        actor.put(Actor.VELOCITY_Z, newZ);
        return changed;
    }

    public void teleport(Actor actor, double x, double y, double z) {
        place(actor, x, y, z);
        actor.put(Actor.DESTINATION_X, actor.getX());
        actor.put(Actor.DESTINATION_Z, actor.getZ());
        scene.teleported(actor);
    }

    public void settle(Actor newcomer) {
        scene.settle(newcomer);
    }

    public boolean admits(Actor actor, float x, float z, float grabDistance) {
        return scene.admits(actor, x, z, grabDistance);
    }

    /** For what moves freely, and so notices a wall only once it is inside. */
    public void lookForWall(Actor actor) {
        if (scene.encloses(actor)) {
            actor.put(Mark.AT_WALL, true);
        }
    }

    /** Something has stopped its move along this axis. */
    public void obstruct(Actor actor, Barrier barrier, Axis axis, @Nullable Actor other, @Nullable Wall wall) {
        boolean falling = actor.isFalling();
        if (events.isWanted(Obstructed.class, actor)) {
            events.raise(actor, new Obstructed(barrier, axis, other, wall));
        }
        boolean solid = barrier == Barrier.WALL || barrier == Barrier.PLATFORM || barrier == Barrier.OBSTACLE;
        if (solid && falling && actor.isFalling()) {
            events.raise(actor, new FallObstructed(barrier, wall == null ? 0 : wall.type()));
        }
    }

    public void setVelocity(Actor actor, double x, double y, double z) {
        if (actor.exists() && recordVelocity(actor, x, y, z)) {
            scene.launched(actor);
        }
    }

    public void slide(Actor actor, double x, double z) {
        setVelocity(actor, x, actor.getVelocityY(), z);
    }

    public void stop(Actor actor) {
        setVelocity(actor, 0, 0, 0);
    }

    /** With x along its facing. */
    public void toss(Actor actor, double x, double y, double z) {
        slide(actor, x * actor.getFacing().sign(), z);
        lift(actor, y);
    }

    public void lift(Actor actor, double speed) {
        if (speed != 0 && actor.exists()) {
            float upward = finite(speed);
            actor.put(Actor.Y, actor.getY() + LIFT);
            actor.put(Actor.VELOCITY_Y, upward);
            actor.schedule(Actor.GRAVITY_TIME, 1);
            scene.teleported(actor);
            scene.launched(actor);
        }
    }

    public void pause(Actor actor, int ticks) {
        if (ticks > 0 && actor.exists()) {
            actor.increase(Actor.THINK_TIME, ticks);
            actor.put(
                    Actor.PAUSED_UNTIL,
                    Saturating.add(Math.max(actor.readInt(Actor.PAUSED_UNTIL), actor.now()), ticks));
            scene.paused(actor, ticks);
        }
    }

    /** Pauses it for a hit of its own. */
    public void recoil(Actor actor, int ticks) {
        pause(actor, ticks);
        actor.schedule(Actor.RECOIL_UNTIL, ticks);
    }

    public static boolean isPaused(Actor actor) {
        return actor.readInt(Actor.PAUSED_UNTIL) > actor.now() || actor.isHeldStill();
    }

    public float gravityOn(Actor actor) {
        return actor.is(Mark.GRAVITY) && !actor.getCurrent().isDive() && !isHovering(actor)
                ? (float) (settings.getGravity() * (1.0 - actor.getAntigravity()))
                : 0;
    }

    /** The built-in stage holds such an entity still, and a game is only told of no gravity. */
    private boolean isHovering(Actor actor) {
        return scene.isHosted() && actor.readInt(Actor.GRAVITY_TIME) > actor.now() + 1;
    }

    /** The end of a tick in the air: gravity, then the drop frame. */
    public void accelerate(Actor actor) {
        float speed = (float) (actor.getVelocityY() + gravityOn(actor) * PER_TICK);
        actor.putQuietly(
                Actor.VELOCITY_Y, Math.max(-settings.getMaxFallSpeed(), Math.min(settings.getMaxTossSpeed(), speed)));
        int dropFrame = actor.getCurrent().getDropFrame();
        if (actor.getVelocityY() <= 0
                && actor.getFrame() < dropFrame
                && dropFrame < actor.getCurrent().getFrameCount()) {
            events.raise(actor, new DescentBegun());
        }
    }

    public static boolean hasComeDown(Actor actor) {
        return actor.getVelocityY() <= 0 && (actor.getY() <= actor.getBase() || !actor.isAirborne()) && actor.exists();
    }

    /** The entity has come down on its base. */
    public void land(Actor actor) {
        actor.put(Actor.Y, actor.getBase());
        actor.put(Mark.FALLING, false);
        actor.put(Mark.CRASHED, false);
        events.raise(actor, new GroundReached());
        events.raise(actor, new Landed());
    }
}
