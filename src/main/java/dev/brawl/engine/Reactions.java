package dev.brawl.engine;

import dev.brawl.event.Action;
import dev.brawl.event.FallStarted;
import dev.brawl.event.Mark;
import dev.brawl.event.PainSelected;
import dev.brawl.event.decision.AnimationChoice;
import dev.brawl.event.decision.AnimationRequested;
import dev.brawl.event.decision.DeathCommitted;
import dev.brawl.event.decision.DeathSequenceRun;
import dev.brawl.event.decision.PainRequested;
import dev.brawl.event.decision.RiseAttackAsked;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.DeathFlags;
import dev.brawl.model.Reaction;
import dev.brawl.world.Entity;
import lombok.RequiredArgsConstructor;

/** Plays the animation that a fallback chain has chosen, and puts the entity in the state that goes with it. */
@RequiredArgsConstructor
final class Reactions {
    private static final long ENDED_BY_ANY =
            Mark.mask(Mark.IDLING, Mark.RISING, Mark.ATTACKING, Mark.JUMPING, Mark.BLOCKING, Mark.IN_PAIN);
    private static final long KNOCKED_DOWN =
            Mark.mask(Mark.DOWN, Mark.FALLING, Mark.BLASTED, Mark.THROWN, Mark.SAFE_LANDING);
    private static final long ENDED_BY_PAIN = ENDED_BY_ANY | KNOCKED_DOWN | Mark.FROZEN.bit();
    private static final long ENDED_BY_FALL = ENDED_BY_ANY | Mark.mask(Mark.RUNNING, Mark.FROZEN);
    private static final long BEGUN_BY_FALL = Mark.mask(Mark.DOWN, Mark.FALLING, Mark.UNGRABBABLE);

    private final Engine engine;

    void startPain(Actor actor, AttackType type, boolean reset) {
        actor.stop();
        PainRequested request = new PainRequested(actor, type);
        if (show(actor, request, reset)) {
            actor.remark(ENDED_BY_PAIN, Mover.bitIf(!request.isGrabbed(), Mark.IN_PAIN));
            engine.raise(new PainSelected(actor, type, reset));
        }
    }

    void startBlockPain(Actor actor, AttackType type) {
        if (show(actor, new AnimationRequested(actor, Reaction.BLOCK_PAIN, type), true)) {
            actor.startAction(Action.ANIMATE);
        }
    }

    boolean startFall(Actor actor, Entity source, Attack attack, boolean reset) {
        boolean shown = show(actor, new AnimationRequested(actor, Reaction.FALL, attack.getType()), reset);
        if (shown) {
            actor.remark(ENDED_BY_FALL, BEGUN_BY_FALL);
            engine.raise(new FallStarted(actor, source, attack));
        }
        return shown;
    }

    void startRise(Actor actor) {
        if (show(actor, new AnimationRequested(actor, Reaction.RISE, actor.getLastDamageType()), false)) {
            standUp(actor, Action.RISE, Mark.RISING);
        }
    }

    boolean startRiseAttack(Actor actor) {
        RiseAttackAsked asked = new RiseAttackAsked(actor, actor.now() > actor.conduct.riseAttackTime);
        engine.raise(asked);
        AttackType type = asked.getType();
        boolean shown = type != null && show(actor, new AnimationRequested(actor, Reaction.RISE_ATTACK, type), false);
        if (shown) {
            standUp(actor, Action.ANIMATE, Mark.RISING, Mark.ATTACKING);
        }
        return shown;
    }

    void commitDeath(Actor actor) {
        if (!actor.isDead()) {
            actor.mark(Mark.DEAD);
            boolean lastBoss = actor.isBoss() && --engine.level.bosses == 0;
            engine.raise(new DeathCommitted(actor, lastBoss));
        }
    }

    boolean runDeathSequence(Actor actor, boolean lying) {
        DeathFlags flags =
                actor.getDefinition().deathBy(actor.getLastDamageType()).flags(actor.is(Mark.AIR_DEATH));
        if (actor.is(Mark.DIES_AFTER_FALL)) {
            flags = flags.withFallLand(true).withDeath(true);
        } else if (actor.is(Mark.SHOWS_DEATH)) {
            flags = flags.withDeath(true);
        }
        DeathSequenceRun run = new DeathSequenceRun(actor, flags, lying);
        engine.raise(run);
        return run.isShown();
    }

    boolean startDeath(Actor actor) {
        boolean shown = show(actor, new AnimationRequested(actor, Reaction.DEATH, actor.getLastDamageType()), false);
        if (shown) {
            actor.remark(ENDED_BY_ANY | Mark.FALLING.bit() | Mover.bitIf(!actor.is(Mark.CHIP_DEATH), Mark.FROZEN), 0);
        }
        return shown;
    }

    private static void standUp(Actor actor, Action action, Mark... states) {
        actor.startAction(action);
        actor.remark(KNOCKED_DOWN | Mark.UNGRABBABLE.bit(), Mark.mask(states));
        actor.stop();
        actor.setJugglePoints(actor.getDefinition().getPain().getJugglePoints());
    }

    /** Returns whether an animation was chosen, and the entity has outlived its first frame. */
    private boolean show(Actor actor, AnimationChoice choice, boolean reset) {
        engine.raise(choice);
        String chosen = choice.getChosen();
        engine.animator.start(actor, chosen, reset);
        return chosen != null && actor.exists();
    }
}
