package dev.brawl.engine.motion;

import dev.brawl.base.AnimationNames;
import dev.brawl.base.Names;
import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Links;
import dev.brawl.event.Action;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.event.decision.IdleRequested;
import dev.brawl.event.decision.MoveBegun;
import dev.brawl.event.decision.SteeringTest;
import dev.brawl.model.Animation;
import dev.brawl.model.Ending;
import dev.brawl.model.EntityType;
import dev.brawl.model.Facing;
import dev.brawl.model.Model;
import dev.brawl.model.Subtype;
import dev.brawl.model.Xyz;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Changes what an entity is doing: a move that a command starts, a walk, a jump, or idling. */
@RequiredArgsConstructor
public final class Actions {
    private static final long ENDED_BY_IDLING = Mark.mask(
            Mark.ATTACKING,
            Mark.IN_PAIN,
            Mark.BACK_PAIN,
            Mark.RISING,
            Mark.FALLING,
            Mark.DOWN,
            Mark.UNGRABBABLE,
            Mark.JUMPING,
            Mark.RUNNING,
            Mark.STEERED,
            Mark.BLOCKING);

    private static final long ENDED_BY_SWITCH = Mark.mask(
            Mark.IDLING,
            Mark.ATTACKING,
            Mark.IN_PAIN,
            Mark.BACK_PAIN,
            Mark.RISING,
            Mark.FALLING,
            Mark.DOWN,
            Mark.STEERED,
            Mark.BLOCKING);

    private final Events events;
    private final Animator animator;
    private final Mover mover;

    /** Replaces what it is waiting for. */
    public static void start(Actor actor, Action action) {
        if (actor.getAction() == Action.VANISH && actor.is(Mark.PARKED)) {
            // A used item is out of sight and exempt from the bounds, so nothing else would ever remove it.
            return;
        }
        actor.put(Actor.ACTION_ASKED, Actor.NOT_ASKED);
        if (actor.isSmartBombing()) {
            // An interrupted special must not leave the screen frozen.
            actor.level.setSmartBomber(null);
        }
        actor.put(Actor.DROPPED, false);
        actor.put(Mark.AWAITS_GROUND, false);
        actor.put(Actor.ACTION, action);
    }

    /** The same, with a wait of so many ticks. */
    public static void start(Actor actor, Action action, int ticks) {
        start(actor, action);
        actor.schedule(Actor.WAIT_TIME, ticks);
    }

    public static void setRoutine(Actor actor, Routine routine) {
        actor.put(Actor.ROUTINE, routine);
        actor.put(Actor.ROUTINE_ASKED, Actor.NOT_ASKED);
        actor.level.places.update(actor);
    }

    public static void setEnding(Actor actor, Ending ending) {
        Action action = switch (ending) {
            case NONE -> Action.NONE;
            case ANIMATION -> Action.ANIMATE;
            case LANDING -> Action.DROP;
            case PAIN -> Action.PAIN;
            case FALL -> Action.FALL;
            case GRAB -> actor.getHeld() != null ? Action.HOLD : Action.HELD;
        };
        if (!actor.isDead()) {
            start(actor, action);
        }
    }

    public static void setSpeed(Actor actor, double speed) {
        Xyz own = actor.read(Actor.SPEED);
        actor.put(Actor.WALK_SPEED, Mover.finite(speed));
        actor.put(Actor.SPEED, Xyz.of(Mover.finite(speed), own.getY(), own.getZ()));
    }

    public static void setDisabled(Actor actor, String move, boolean disabled) {
        if (!AnimationNames.isKnown(move) && !actor.hasAnimation(move)) {
            throw new IllegalArgumentException("unknown animation \"" + move + "\"" + AnimationNames.hint(move));
        }
        if (actor.isDisabled(move) != disabled) {
            List<String> moves =
                    new ArrayList<>(Objects.requireNonNullElse(actor.readOptional(Actor.DISABLED_MOVES), List.of()));
            if (disabled) {
                moves.add(AnimationNames.canonical(move));
            } else {
                moves.remove(AnimationNames.canonical(move));
            }
            actor.put(Actor.DISABLED_MOVES, moves.isEmpty() ? null : List.copyOf(moves));
        }
    }

    /** Replaces the action and the marks that go with it, as OpenBOR's scripts do. No rule is asked. */
    public void switchTo(Actor actor, Action action, long marks, @Nullable String animation, boolean restart) {
        // With no action the dead would never be removed.
        if (action != Action.NONE || !actor.isDead()) {
            start(actor, action);
            actor.replaceMarks(ENDED_BY_SWITCH | Mark.UNGRABBABLE.bitIf(action == Action.NONE), marks);
        }
        animator.start(actor, animation, restart);
    }

    /** Replaces the animation and the action, as a command does. */
    public void perform(Actor actor, String name, Mark... states) {
        Animation animation = actor.getDefinition().animation(name);
        if (animation == null) {
            throw new IllegalArgumentException("model \"" + actor.getModel() + "\" has no animation \"" + name + "\""
                    + Names.hint(name, actor.getDefinition().getAnimations().keySet()));
        }
        if (actor.isDisabled(name)) {
            return;
        }
        MoveBegun move = events.raise(actor, new MoveBegun(animation.getName()));
        if (actor.is(Mark.STEERED) && actor.isIdling()) {
            mover.slide(actor, 0, 0);
        }
        actor.replaceMarks(ENDED_BY_IDLING | Mark.IDLING.bit(), Mark.mask(states) | move.getMarks());
        start(actor, Action.ANIMATE);
        animator.start(actor, name, true);
    }

    /** Ends the action too, and any grab. The dead go on with their death. */
    public void idle(Actor actor) {
        if (!actor.isDead()) {
            Links.release(actor);
            start(actor, Action.NONE);
            showIdle(actor);
        }
    }

    /** It plays {@code idle} if the rules play nothing, as when they name an animation that its model lacks. */
    public void showIdle(Actor actor) {
        actor.replaceMarks(ENDED_BY_IDLING, Mark.IDLING.bit());
        actor.put(Actor.ESCAPE_COUNT, 0);
        Model model = actor.getDefinition();
        if (model.getType() != EntityType.NONE && model.getSubtype() != Subtype.BIKER) {
            mover.slide(actor, 0, 0);
        }
        int requests = animator.getRequests();
        if (actor.hasAnimation("faint") || events.isWanted(IdleRequested.class)) {
            events.raise(actor, new IdleRequested());
        }
        if (animator.getRequests() == requests) {
            animator.play(actor, "idle");
        }
    }

    /** Returns whether it obeyed. */
    public boolean walk(Actor actor, double x, double z) {
        if (((x != 0 || z != 0) && actor.isDisabled("walk")) || !obeys(actor)) {
            return false;
        }
        if (x != 0 || z != 0) {
            float speed = actor.readFloat(Actor.WALK_SPEED);
            mover.slide(actor, speed * x, speed * z / 2);
            if (x != 0 && !actor.getDefinition().getMovement().isNoFlip()) {
                actor.put(Actor.FACING, x > 0 ? Facing.RIGHT : Facing.LEFT);
            }
            actor.put(Mark.STEERED, true);
            animator.play(actor, "walk");
        } else if (actor.is(Mark.STEERED)) {
            endWalk(actor);
        }
        return true;
    }

    public void endWalk(Actor actor) {
        mover.slide(actor, 0, 0);
        showIdle(actor);
    }

    /** Returns whether it obeyed. */
    public boolean jump(Actor actor) {
        if (actor.isDisabled("jump") || !obeys(actor)) {
            return false;
        }
        actor.replaceMarks(Mark.mask(Mark.IDLING, Mark.STEERED), Mark.JUMPING.bit());
        start(actor, Action.DROP);
        mover.lift(actor, actor.getDefinition().getJumpHeight());
        animator.start(actor, "jump", true);
        return true;
    }

    private boolean obeys(Actor actor) {
        return !events.raise(actor, new SteeringTest()).isRejected() && actor.exists();
    }
}
