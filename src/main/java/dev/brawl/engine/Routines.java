package dev.brawl.engine;

import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.event.decision.RoutineDue;
import dev.brawl.model.Facing;
import dev.brawl.model.Range;
import dev.brawl.model.Subtype;
import dev.brawl.model.Xyz;
import java.util.Comparator;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The steering that routines do at every think, and the watch for what their rules decide. */
@RequiredArgsConstructor
final class Routines {
    /** No routine cares about a side of the screen until it is further than this beyond it. */
    private static final int NEAREST_MARGIN = 80;

    /** A homing shot is this much faster than a straight one. */
    private static final float CHASE_FACTOR = 1.5f;

    private final Engine engine;

    void run(Actor actor) {
        Routine routine = actor.conduct.routine;
        if (routine == Routine.FIGHTER) {
            engine.followers.think(actor);
            return;
        }
        boolean free = actor.isIdling() && !actor.isDead() && !actor.isLinked();
        if (free) {
            steer(actor, routine);
        }
        if (routine == Routine.STEAM && actor.playback.animating) {
            actor.setBase(actor.getY() + 1);
            engine.mover.teleport(actor, actor.getX(), actor.getBase(), actor.getZ());
        }
        if (actor.exists() && hasNews(actor, routine, free)) {
            engine.raise(new RoutineDue(actor, routine, engine.offScreen(actor), isLeaving(actor)));
        }
        actor.remark(Mark.AT_WALL.bit(), Mover.bitIf(routine == Routine.TRAP, Mark.ATTACKING));
    }

    private boolean hasNews(Actor actor, Routine routine, boolean free) {
        Motion motion = actor.motion;
        boolean beyondMargin = engine.offScreen(actor) > NEAREST_MARGIN;
        boolean atWall = actor.is(Mark.AT_WALL);
        boolean grounded = motion.y <= motion.base;
        return switch (routine) {
            case NONE, FIGHTER, TRAP -> false;
            case SHOT ->
                free
                        && (atWall
                                || actor.is(Mark.STATIONARY)
                                || (grounded && actor.is(Mark.GROUND_DEATH) && actor.getHealth() > 0));
            case BOMB ->
                free && !actor.is(Mark.DETONATED) && (atWall || actor.is(Mark.TRIGGERED) || !motion.isAirborne());
            case STAR -> free && (atWall || grounded || beyondMargin);
            case BIKER -> actor.isDead() ? motion.velocityX == 0 : beyondMargin && isLeaving(actor);
            case WALKER, RUNAWAY, FLYING_OBSTACLE -> beyondMargin;
            case TEXT, STEAM -> !actor.playback.animating;
            case STEAMER -> true;
            case BROKEN_OBSTACLE -> !motion.isAirborne() && isNewSituation(actor);
        };
    }

    private boolean isLeaving(Actor actor) {
        return (actor.getX() - engine.level.cameraX) * actor.getFacing().sign() > 0;
    }

    private static boolean isNewSituation(Actor actor) {
        boolean fresh = actor.conduct.routineAsked != actor.playback.serial;
        actor.conduct.routineAsked = actor.playback.serial;
        return fresh;
    }

    private void steer(Actor actor, Routine routine) {
        Xyz speed = actor.motion.speed;
        float forward = speed.getX() * actor.getFacing().sign();
        if (routine == Routine.BOMB && !actor.is(Mark.DETONATED)) {
            actor.slide(forward, speed.getZ());
        } else if (routine == Routine.SHOT && actor.getDefinition().getSubtype() == Subtype.CHASE) {
            chase(actor, forward);
        } else if (routine == Routine.SHOT) {
            engine.mover.setVelocity(actor, forward, speed.getY(), speed.getZ());
        }
    }

    private void chase(Actor shot, float forward) {
        Actor prey = nearestPrey(shot);
        if (prey == null) {
            if (shot.getVelocityX() == 0 && shot.getVelocityZ() == 0) {
                shot.slide(forward, 0);
            }
            return;
        }
        if (!shot.getDefinition().getMovement().isNoFlip()) {
            shot.motion.facing = prey.getX() > shot.getX() ? Facing.RIGHT : Facing.LEFT;
        }
        float distance = distance(shot, prey);
        float share = distance == 0 ? 0 : shot.motion.speed.getX() * CHASE_FACTOR / distance;
        shot.slide(
                share * Math.abs(prey.getX() - shot.getX()) * shot.getFacing().sign(),
                share * (prey.getZ() - shot.getZ()));
    }

    private @Nullable Actor nearestPrey(Actor shot) {
        Range range = shot.getDefinition().getChaseRange();
        return engine.population().all().stream()
                .filter(other -> !other.equals(shot) && !other.equals(shot.links.owner) && !other.isDead())
                .filter(other -> !other.getCurrentFrame().getBodyBoxes().isEmpty())
                .filter(other -> range.contains((int) distance(shot, other)))
                .sorted(Comparator.comparingDouble(other -> distance(shot, other)))
                .filter(other -> engine.hits.isHostile(shot, other))
                .findFirst()
                .orElse(null);
    }

    private static float distance(Actor one, Actor other) {
        return Math.abs(one.getX() - other.getX()) + Math.abs(one.getZ() - other.getZ());
    }
}
