package dev.brawl.engine.clock;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.motion.Actions;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Rests;
import dev.brawl.event.Action;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.event.Thought;
import dev.brawl.event.decision.ActionDue;
import dev.brawl.event.decision.AnimationRequested;
import dev.brawl.event.decision.DeathSequenceRun;
import dev.brawl.event.decision.HoldKept;
import dev.brawl.model.EntityType;
import dev.brawl.world.Entity;
import lombok.RequiredArgsConstructor;

/** An entity's think: raises {@code ActionDue} once what it waits for has come, and runs its routine. */
@RequiredArgsConstructor
public final class Thinker {
    private static final int THINK_INTERVAL = 2;

    private final Events events;
    private final Actions actions;
    private final Routines routines;
    private final Followers followers;

    /** Watched means that something asks for the thinks of some entity. */
    void thinkIfDue(Actor actor, boolean watched) {
        int now = actor.now();
        if (actor.readInt(Actor.THINK_TIME) > now) {
            return;
        }
        if (actor.getAction() != Action.NONE && isActionDue(actor)) {
            events.raise(actor, new ActionDue(actor.getAction()));
            if (actor.getAction() == Action.LIE && actor.readInt(Actor.ACTION_ASKED) != Actor.NOT_ASKED) {
                actor.put(Actor.ACTION_ASKED, lyingSituation(actor));
            }
        }
        if (actor.getAction() == Action.HOLD
                && actor.getHeld() != null
                && (actor.is(Mark.DISARMED_BY_HOLD) || events.isWanted(HoldKept.class))) {
            events.raise(actor, new HoldKept());
        }
        if (actor.getRoutine() != Routine.NONE && actor.exists()) {
            if (actor.readInt(Actor.THINK_TIME) <= now) {
                actor.putCounter(Actor.THINK_TIME, now + THINK_INTERVAL);
            }
            if (actor.getRoutine() == Routine.FIGHTER) {
                followers.think(actor);
            } else {
                routines.run(actor);
            }
        }
        if (watched && events.isWanted(Thought.class, actor)) {
            events.raise(actor, new Thought());
        }
        if (hasEntered(actor)) {
            actions.showIdle(actor);
        }
    }

    /** The first tick on which a think may do more than put off the next one. */
    int restEnd(Actor actor) {
        int think = actor.readInt(Actor.THINK_TIME);
        boolean idle = switch (actor.getRoutine()) {
            case NONE -> true;
            case FIGHTER -> think > actor.now() && !Followers.hasWork(actor);
            default -> false;
        };
        if (!idle || hasEntered(actor)) {
            return think;
        }
        int due = switch (actor.getAction()) {
            // These wait for another entity.
            case HOLD, WIND_UP -> think;
            case VANISH -> actor.readInt(Actor.WAIT_TIME);
            case LIE -> actor.getHealth() <= 0 || actor.isDead() ? think : actor.readInt(Actor.WAIT_TIME);
            default -> isActionDue(actor) ? think : Rests.FOREVER;
        };
        return actor.getAction() == Action.LIE && actor.isCorpse() ? Rests.FOREVER : Math.max(think, due);
    }

    /** It has rested, and its next turn is on this tick. */
    static void catchUp(Actor actor, int nextTurn) {
        int late = nextTurn - actor.readInt(Actor.THINK_TIME);
        if (late > 0 && actor.getRoutine() != Routine.NONE) {
            actor.putCounter(Actor.THINK_TIME, nextTurn + Math.floorMod(-late, THINK_INTERVAL));
        }
    }

    private static boolean hasEntered(Actor actor) {
        return actor.readFlag(Actor.ENTERING) && !actor.isAnimating() && isReadyToIdle(actor);
    }

    /** A dropped weapon enters anew while it idles, or while it blinks away. */
    private static boolean isReadyToIdle(Actor actor) {
        boolean free = !actor.isIdling() && !actor.isDead() && actor.getAction() == Action.NONE;
        return actor.exists() && (free || (actor.getType() == EntityType.ITEM && actor.hasAnimation("idle")));
    }

    private boolean isActionDue(Actor actor) {
        boolean finished = !actor.isAnimating();
        Entity held = actor.getHeld();
        return switch (actor.getAction()) {
            case NONE -> false;
            // An animation without an end must not keep the dead from their removal.
            case ANIMATE ->
                finished
                        || (actor.isDead()
                                && !actor.isCorpse()
                                && actor.getCurrent().isEndless());
            case RISE, EXPLODE, TURN -> finished;
            case DROP -> !actor.isAirborne();
            case PAIN, WALK_OFF -> finished && (!actor.isAirborne() || actor.isHovering());
            case FALL -> !actor.isFalling() && !actor.isAirborne() && actor.getVelocityY() == 0;
            case LIE -> isLyingDue(actor);
            case VANISH -> actor.now() >= actor.readInt(Actor.WAIT_TIME);
            case LOSE_LIFE, RECALL -> true;
            case HOLD -> held == null || held.getBase() != actor.getBase();
            case HELD -> !actor.isLinked();
            case WIND_UP ->
                held == null
                        || finished
                        || actor.getFrame() >= actor.getDefinition().getGrab().getThrowFrame();
        };
    }

    /** The native rules are asked again only after its animation has started or ended, or its health has crossed 0. */
    private boolean isLyingDue(Actor actor) {
        boolean ready = actor.getHealth() <= 0
                || actor.isDead()
                || (actor.now() >= actor.readInt(Actor.WAIT_TIME)
                        && actor.getY() == actor.getBase()
                        && actor.getVelocityY() == 0);
        if (!ready || actor.isCorpse()) {
            return false;
        }
        boolean asked = actor.readInt(Actor.ACTION_ASKED) == lyingSituation(actor);
        actor.put(Actor.ACTION_ASKED, lyingSituation(actor));
        return !asked
                || events.isWanted(ActionDue.class)
                || events.isWanted(DeathSequenceRun.class)
                || events.isWanted(AnimationRequested.class);
    }

    /** Those two facts as one number. */
    private static int lyingSituation(Actor actor) {
        return (actor.readInt(Actor.ANIMATION_CHANGES) << 1 | (actor.getHealth() <= 0 ? 1 : 0)) & Integer.MAX_VALUE;
    }
}
