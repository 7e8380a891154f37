package dev.brawl.engine.clock;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.motion.Actions;
import dev.brawl.engine.motion.Animator;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.event.Action;
import dev.brawl.event.Mark;
import dev.brawl.event.decision.Bearing;
import dev.brawl.event.decision.FollowDue;
import dev.brawl.model.Following;
import dev.brawl.model.Range;
import dev.brawl.model.Xyz;
import dev.brawl.model.Zone;
import dev.brawl.world.World;
import java.util.Objects;
import lombok.RequiredArgsConstructor;

/** Measures a follower's ranges for the rules, and walks it to the destination that they give it. */
@RequiredArgsConstructor
public final class Followers {
    private static final int FAR_X = 1;
    private static final int FAR_Z = 1 << 1;
    private static final int FAR_HEIGHT = 1 << 2;
    private static final int FAR = FAR_X | FAR_Z | FAR_HEIGHT;
    private static final int OUTSIDE_RUN = 1 << 3;
    private static final int OUTSIDE_RECALL = 1 << 4;
    private static final int INSIDE_DIRECTION = 1 << 5;
    private static final int INSIDE_DIRECTION_IF_TURNED = 1 << 6;
    private static final int BUSY = 1 << 7;
    private static final int STEERED = BUSY | 1;
    private static final int FIRST_POSE_BIT = 8;

    /** The shortest rest on arrival, and the longest walk toward a moving parent before it chooses its destination again. */
    private static final int RECHECK_TICKS = 40;

    private static final int RUNNING_RECHECK_TICKS = 100;

    private static final float SAME_HEIGHT = 0.01f;

    private final Level level;
    private final Events events;
    private final Animator animator;
    private final Mover mover;
    private final Actions actions;

    /** Whether it follows a parent, or has just lost one. */
    static boolean hasWork(Actor actor) {
        return (actor.link(Actor.PARENT) != null || actor.readInt(Actor.ROUTINE_ASKED) != Actor.NOT_ASKED)
                && actor.getDefinition().getFollowing() != null
                && !actor.isDead()
                && !actor.isLinked()
                && actor.player == null;
    }

    void think(Actor actor) {
        if (!hasWork(actor)) {
            return;
        }
        Actor parent = actor.link(Actor.PARENT);
        if (parent != null) {
            follow(actor, parent, Objects.requireNonNull(actor.getDefinition().getFollowing()));
            return;
        }
        // It has just lost its parent, and nothing else would end its walk.
        actor.put(Actor.ROUTINE_ASKED, Actor.NOT_ASKED);
        if (isFree(actor)) {
            mover.stop(actor);
            actions.showIdle(actor);
        }
    }

    private void follow(Actor actor, Actor parent, Following following) {
        boolean steered = actor.is(Mark.STEERED);
        if (steered || actor.readInt(Actor.ROUTINE_ASKED) == STEERED) {
            // The host has taken it elsewhere, so its own trip is off.
            actor.put(Actor.DESTINATION_X, actor.getX());
            actor.put(Actor.DESTINATION_Z, actor.getZ());
            actor.put(Actor.WAIT_TIME, actor.isIdling() ? -1 : actor.readInt(Actor.WAIT_TIME));
        }
        Xyz offset = following.getOffset();
        float x = parent.getX() + offset.getX() * parent.getFacing().sign();
        float z = parent.getZ() + offset.getZ();
        int sign = actor.getFacing().sign();
        int ranges = measure(actor, sign, parent, following, x, z);
        boolean free = isFree(actor);
        boolean rested = actor.readInt(Actor.WAIT_TIME) < level.now;
        int situation = free ? ranges | pose(actor, parent, rested) << FIRST_POSE_BIT : steered ? STEERED : BUSY;
        boolean recallable = (ranges & OUTSIDE_RECALL) != 0;
        boolean changed = situation != actor.readInt(Actor.ROUTINE_ASKED) || (free && rested && (ranges & FAR) != 0);
        actor.put(Actor.ROUTINE_ASKED, situation);
        if (recallable || changed || events.isWanted(FollowDue.class)) {
            Bearing turned = bearing(x, z, measure(actor, -sign, parent, following, x, z));
            events.raise(actor, new FollowDue(actor, parent, following, bearing(x, z, ranges), turned, rested));
        }
        if (free && actor.exists() && isFree(actor)) {
            if (actor.isHovering() && ((ranges & FAR_HEIGHT) != 0 || actor.getVelocityY() != 0)) {
                climb(actor, Math.max(actor.getBase(), parent.getY() + offset.getY()));
            }
            walk(actor, parent);
        }
    }

    private static boolean isFree(Actor actor) {
        return actor.isIdling()
                && (!actor.isAirborne() || actor.isHovering())
                && actor.getAction() == Action.NONE
                && !actor.is(Mark.STEERED);
    }

    private static int measure(Actor actor, int sign, Actor parent, Following following, float x, float z) {
        int dx = ((int) x - (int) actor.getX()) * sign;
        int dy = (int) (parent.getY() + following.getOffset().getY()) - (int) actor.getY();
        int dz = (int) z - (int) actor.getZ();
        int dbase = (int) parent.getBase() - (int) actor.getBase();
        Zone near = following.getRange();
        Zone run = following.getRunRange();
        boolean beyondRun = misses(run.getX(), dx)
                || misses(run.getY(), dy)
                || misses(run.getZ(), dz)
                || misses(run.getBase(), dbase);
        Zone beside = following.getDirectionRange();
        int toParent = ((int) parent.getX() - (int) actor.getX()) * sign;
        int aboveBy = (int) parent.getY() - (int) actor.getY();
        int nearerBy = (int) parent.getZ() - (int) actor.getZ();
        return (misses(near.getX(), dx) ? FAR_X : 0)
                | (misses(near.getZ(), dz) ? FAR_Z : 0)
                | (misses(near.getY(), dy) || misses(near.getBase(), dbase) ? FAR_HEIGHT : 0)
                | (beyondRun ? OUTSIDE_RUN : 0)
                | (following.getRecallRange().contains(dx, dy, dz, dbase) ? 0 : OUTSIDE_RECALL)
                | (beside.contains(toParent, aboveBy, nearerBy, dbase) ? INSIDE_DIRECTION : 0)
                | (beside.contains(-toParent, aboveBy, nearerBy, dbase) ? INSIDE_DIRECTION_IF_TURNED : 0);
    }

    /** An axis whose minimum is above its maximum is switched off. */
    private static boolean misses(Range range, int distance) {
        return !range.isEmpty() && !range.contains(distance);
    }

    /** Everything that the native rules read besides the ranges, as a small number. */
    private static int pose(Actor actor, Actor parent, boolean rested) {
        int side = (int) Math.signum(parent.getX() - actor.getX()) + 1;
        return side << 4
                | (rested ? 1 : 0) << 3
                | actor.getFacing().ordinal() << 2
                | parent.getFacing().ordinal() << 1
                | (actor.isRunning() ? 1 : 0);
    }

    private static Bearing bearing(float x, float z, int ranges) {
        return new Bearing(
                x,
                z,
                (ranges & FAR_X) != 0,
                (ranges & FAR_Z) != 0,
                (ranges & FAR_HEIGHT) != 0,
                (ranges & OUTSIDE_RUN) != 0,
                (ranges & OUTSIDE_RECALL) != 0,
                (ranges & INSIDE_DIRECTION) != 0);
    }

    /** A velocity is the way covered between two thinks, so the last step ends at that height. */
    private void climb(Actor actor, float height) {
        float speed = actor.read(Actor.SPEED).getX();
        float dy = height - actor.getY();
        float step = Math.abs(dy) < SAME_HEIGHT ? 0 : Math.max(-speed, Math.min(speed, dy));
        mover.setVelocity(actor, actor.getVelocityX(), step, actor.getVelocityZ());
    }

    private void walk(Actor actor, Actor parent) {

        if (actor.is(Mark.MIN_Z) && actor.is(Mark.MAX_Z) && actor.readFloat(Actor.DESTINATION_Z) != actor.getZ()) {
            actor.put(Actor.DESTINATION_Z, level.keepOnFloor(actor.readFloat(Actor.DESTINATION_Z)));
        }
        float dx = actor.readFloat(Actor.DESTINATION_X) - actor.getX();
        float dz = actor.readFloat(Actor.DESTINATION_Z) - actor.getZ();
        // Depth counts double, because the floor is drawn foreshortened.
        float longest = Math.max(Math.abs(dx), 2 * Math.abs(dz));
        if (longest == 0 && actor.getVelocityX() == 0 && actor.getVelocityZ() == 0) {
            return;
        }
        float speed = actor.isRunning()
                ? actor.getDefinition().getRunSpeed()
                : actor.read(Actor.SPEED).getX();
        float velocityX = longest == 0 ? 0 : along(dx, longest, speed);
        float velocityZ = longest == 0 ? 0 : along(2 * dz, longest, speed) / 2;
        // A child spawn covers twice its velocity between two thinks, and would step to and fro across the point.
        int scale = Mover.floorScale(actor);
        if (Math.abs(dx) < Math.max(1, Math.abs(velocityX) * scale)) {
            velocityX = 0;
            actor.put(Actor.DESTINATION_X, actor.getX());
        }
        if (Math.abs(dz) < Math.max(1, Math.abs(velocityZ) * scale)) {
            velocityZ = 0;
            actor.put(Actor.DESTINATION_Z, actor.getZ());
        }
        mover.slide(actor, velocityX, velocityZ);
        if (velocityX != 0 || velocityZ != 0) {
            float steps = Math.abs(velocityX) > Math.abs(velocityZ) ? dx / velocityX : dz / velocityZ;
            keepGoing(actor, parent, steps / scale);
            return;
        }
        actions.showIdle(actor);
        // As in OpenBOR, one whose last step has ended on the very point does not rest.
        if (longest != 0) {
            int rest = (World.TICKS_PER_SECOND - actor.getDefinition().getAggression()) / 2;
            actor.schedule(Actor.WAIT_TIME, Math.max(RECHECK_TICKS, rest));
        }
    }

    /** An axis's share of the speed, rounded as in OpenBOR so that it arrives on the same think. */
    private static float along(float distance, float longest, float speed) {
        return Math.abs(distance) == longest ? Math.copySign(speed, distance) : speed / longest * distance;
    }

    /** The animation of a walk: up or down if the parent lies more that way than aside, else backward or forward. */
    private static String gait(Actor actor, Actor parent) {
        float dz = parent.getZ() - actor.getZ();
        String steep = dz < 0 ? "up" : "down";
        if (2 * Math.abs(dz) > Math.abs(parent.getX() - actor.getX()) && actor.hasAnimation(steep)) {
            return steep;
        }
        boolean backward = actor.getVelocityX() * actor.getFacing().sign() < 0;
        return backward && actor.hasAnimation("backwalk") ? "backwalk" : "walk";
    }

    /** It chooses its destination again when it should have arrived, or sooner while the parent moves. */
    private void keepGoing(Actor actor, Actor parent, float stepsLeft) {
        String pace = actor.isRunning() ? "run" : gait(actor, parent);
        if (!actor.getAnimation().equals(pace)) {
            animator.play(actor, pace);
        }
        int now = level.now;
        if (actor.readInt(Actor.WAIT_TIME) < now) {
            actor.schedule(Actor.WAIT_TIME, (int) (2 * stepsLeft));
        }
        if (parent.getVelocityX() != 0 || parent.getVelocityZ() != 0) {
            int recheck = actor.isRunning() ? RUNNING_RECHECK_TICKS : RECHECK_TICKS;
            actor.put(Actor.WAIT_TIME, Math.min(actor.readInt(Actor.WAIT_TIME), now + recheck));
        }
    }
}
