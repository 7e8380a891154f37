package dev.brawl.engine.combat;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.motion.Actions;
import dev.brawl.engine.motion.Animator;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.Links;
import dev.brawl.event.Action;
import dev.brawl.event.FallStarted;
import dev.brawl.event.Mark;
import dev.brawl.event.PainSelected;
import dev.brawl.event.decision.AnimationChoice;
import dev.brawl.event.decision.AnimationRequested;
import dev.brawl.event.decision.BikeCrashed;
import dev.brawl.event.decision.DeathCommitted;
import dev.brawl.event.decision.DeathSequenceRun;
import dev.brawl.event.decision.FallRequested;
import dev.brawl.event.decision.PainRequested;
import dev.brawl.event.decision.RiseAttackAsked;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.DeathFlags;
import dev.brawl.model.Reaction;
import dev.brawl.world.Entity;
import lombok.RequiredArgsConstructor;

/** Pain, falls, rises and deaths: asks the rules for each animation, and puts the entity in the state that goes with it. */
@RequiredArgsConstructor
public final class Reactions {
    private static final long ENDED_BY_ANY =
            Mark.mask(Mark.IDLING, Mark.RISING, Mark.ATTACKING, Mark.JUMPING, Mark.BLOCKING, Mark.IN_PAIN);
    private static final long IN_FLIGHT = Mark.mask(Mark.BLASTED, Mark.THROWN, Mark.SAFE_LANDING);
    private static final long KNOCKED_DOWN = IN_FLIGHT | Mark.mask(Mark.DOWN, Mark.FALLING);
    private static final long ENDED_BY_PAIN = ENDED_BY_ANY | KNOCKED_DOWN | Mark.FROZEN.bit();
    private static final long ENDED_BY_FALL = ENDED_BY_ANY | Mark.mask(Mark.RUNNING, Mark.FROZEN);
    private static final long BEGUN_BY_FALL = Mark.mask(Mark.DOWN, Mark.FALLING, Mark.UNGRABBABLE);

    /** What {@code FallStarted} shows for a spent shot, as in OpenBOR. */
    private static final Attack COLLAPSE = Attack.of(0).drop(10_000);

    private final Level level;
    private final Events events;
    private final Animator animator;
    private final Mover mover;

    public static void setLandingDamage(Actor actor, int force, AttackType type) {
        actor.put(Actor.LANDING_FORCE, force);
        actor.put(Actor.LANDING_TYPE, type);
    }

    public static void clearLandingDamage(Actor actor) {
        setLandingDamage(actor, 0, AttackType.LAND);
    }

    public static void endFlight(Actor actor) {
        actor.replaceMarks(IN_FLIGHT, 0);
    }

    public void startPain(Actor actor, AttackType type, boolean reset) {
        mover.stop(actor);
        PainRequested request = new PainRequested(actor, type);
        if (show(actor, request, reset)) {
            actor.replaceMarks(ENDED_BY_PAIN, Mark.IN_PAIN.bitIf(!request.isGrabbed()));
            events.raise(actor, new PainSelected(type, reset));
        }
    }

    public void cancelBackPain(Actor actor) {
        if (actor.is(Mark.BACK_PAIN)) {
            actor.put(Mark.BACK_PAIN, false);
            actor.put(Actor.FACING, actor.read(Actor.PAIN_FACING));
            mover.slide(actor, -actor.getFacing().sign() * Math.abs(actor.getVelocityX()), actor.getVelocityZ());
        }
    }

    public void startBlockPain(Actor actor, AttackType type) {
        if (show(actor, new AnimationRequested(Reaction.BLOCK_PAIN, type), true)) {
            Actions.start(actor, Action.ANIMATE);
        }
    }

    public void showHold(Actor holder, Actor held) {
        Actions.start(holder, Action.HOLD);
        animator.play(holder, "grab");
        Actions.start(held, Action.HELD);
        startPain(held, AttackType.GRABBED, false);
    }

    /** The fall after damage, whose launch the rules decide. */
    public void fall(Actor actor, Actor source, Attack attack) {
        Actions.start(actor, Action.FALL);
        events.raise(actor, new FallRequested(source, attack));
    }

    public void knockOver(Actor actor, double x, double y, double z) {
        knockOver(actor, x, y, z, 0, 0);
    }

    /** The same, with landing damage and these marks of a flight. */
    void knockOver(Actor actor, double x, double y, double z, int landingForce, long flight) {
        Links.release(actor);
        actor.replaceMarks(IN_FLIGHT, flight);
        mover.toss(actor, x, y, z);
        setLandingDamage(actor, landingForce, AttackType.LAND);
        Pools.refillKnockdownCount(actor);
        Actions.start(actor, Action.FALL);
        startFall(actor, actor, Attack.of(0), true);
    }

    public void collapse(Actor actor) {
        Actions.start(actor, Action.FALL);
        startFall(actor, actor, COLLAPSE, false);
    }

    public boolean startFall(Actor actor, Entity source, Attack attack, boolean reset) {
        boolean shown = show(actor, new AnimationRequested(Reaction.FALL, attack.getType()), reset);
        if (shown) {
            actor.replaceMarks(ENDED_BY_FALL, BEGUN_BY_FALL);
            events.raise(actor, new FallStarted(source, attack));
        }
        return shown;
    }

    public void crash(Actor biker, Actor source, Attack attack) {
        Links.makeOpponents(biker, source);
        events.raise(biker, new BikeCrashed(source, attack));
    }

    public void startRise(Actor actor) {
        if (show(actor, new AnimationRequested(Reaction.RISE, actor.getLastDamageType()), false)) {
            standUp(actor, Action.RISE, Mark.RISING);
        }
    }

    public boolean startRiseAttack(Actor actor) {
        boolean rested = level.now > actor.readInt(Actor.RISE_ATTACK_TIME);
        AttackType type = events.raise(actor, new RiseAttackAsked(rested)).getType();
        boolean shown = type != null
                && !actor.isDisabled("riseattack")
                && show(actor, new AnimationRequested(Reaction.RISE_ATTACK, type), false);
        if (shown) {
            standUp(actor, Action.ANIMATE, Mark.RISING, Mark.ATTACKING);
        }
        return shown;
    }

    public void commitDeath(Actor actor) {
        if (!actor.isDead()) {
            actor.put(Mark.DEAD, true);
            boolean lastBoss = actor.isBoss() && --level.bosses == 0;
            events.raise(actor, new DeathCommitted(lastBoss));
        }
    }

    public boolean runDeathSequence(Actor actor, boolean lying) {
        DeathFlags flags =
                actor.getDefinition().deathBy(actor.getLastDamageType()).flags(actor.is(Mark.AIR_DEATH));
        return events.raise(actor, new DeathSequenceRun(flags, lying)).isDeathReached();
    }

    public boolean startDeath(Actor actor) {
        boolean shown = show(actor, new AnimationRequested(Reaction.DEATH, actor.getLastDamageType()), false);
        if (shown) {
            actor.replaceMarks(ENDED_BY_ANY | Mark.FALLING.bit() | Mark.FROZEN.bitIf(!actor.is(Mark.CHIP_DEATH)), 0);
        }
        return shown;
    }

    private void standUp(Actor actor, Action action, Mark... states) {
        Actions.start(actor, action);
        actor.replaceMarks(KNOCKED_DOWN | Mark.UNGRABBABLE.bit(), Mark.mask(states));
        if (actor.is(Mark.GRABBABILITY_LAPSES)) {
            Grabs.setGrabbable(actor, actor.origin.isGrabbable());
        }
        mover.stop(actor);
        actor.put(Actor.JUGGLE_POINTS, actor.getDefinition().getPain().getJugglePoints());
    }

    /** Returns whether an animation was chosen, and the entity has outlived its first frame. */
    private boolean show(Actor actor, AnimationChoice choice, boolean reset) {
        String chosen = events.raise(actor, choice).getChosen();
        animator.start(actor, chosen, reset);
        return chosen != null && actor.exists();
    }
}
