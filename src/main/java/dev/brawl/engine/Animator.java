package dev.brawl.engine;

import dev.brawl.base.Names;
import dev.brawl.event.Action;
import dev.brawl.event.AnimationFinished;
import dev.brawl.event.Mark;
import dev.brawl.event.decision.FrameEntered;
import dev.brawl.event.decision.IdleRequested;
import dev.brawl.event.decision.MoveBegun;
import dev.brawl.model.Animation;
import dev.brawl.model.EntityType;
import dev.brawl.model.Frame;
import dev.brawl.model.FrameSpawn;
import dev.brawl.model.Model;
import dev.brawl.model.Projectile;
import dev.brawl.model.Subtype;
import dev.brawl.world.Aspect;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Starts animations, and raises the events of their frames. The host keeps their time. */
@RequiredArgsConstructor
final class Animator {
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

    /** Frames that start other frames, by a spawn or a change of weapon. Real models nest two or three deep. */
    private static final int DEEPEST_FRAME = 32;

    private final Engine engine;
    private int frameDepth;

    /** Frames do nothing until the outermost one is over. Otherwise two spawns a frame would make 2^32 of them. */
    private boolean runaway;

    void start(Actor actor, @Nullable String name, boolean restart) {
        Animation animation = name == null ? null : actor.getDefinition().animation(name);
        Playback playback = actor.playback;
        if (animation == null || !actor.exists() || (!restart && playback.isOn(animation))) {
            return;
        }
        boolean inStep =
                !restart && animation.getSync() != null && animation.getSync().equals(playback.animation.getSync());
        playback.load(animation);
        if (inStep) {
            playback.show(playback.frame < animation.getFrameCount() ? playback.frame : 0);
            actor.changed(Aspect.ANIMATION);
            engine.simulation().swapped(actor);
            return;
        }
        playback.animating = true;
        playback.serial++;
        actor.motion.raised = 0;
        actor.memory.lastHit = actor.links.held;
        actor.remark(Mark.PAID.bit(), 0);
        jumpTo(actor, 0);
    }

    void jumpTo(Actor actor, int frame) {
        if (actor.exists() && frame >= 0 && frame < actor.playback.animation.getFrameCount()) {
            actor.playback.show(frame);
            engine.simulation().play(actor, actor.getAnimation(), frame);
            entered(actor);
        }
    }

    /** The entity shows a new frame. */
    void entered(Actor actor) {
        Playback playback = actor.playback;
        playback.recoilUntil = -1;
        actor.changed(Aspect.ANIMATION);
        if (doesSomething(playback.animation, playback.frame, playback.shown)) {
            raiseFrame(actor);
        }
    }

    private void raiseFrame(Actor actor) {
        if (frameDepth >= DEEPEST_FRAME && !runaway) {
            runaway = true;
            engine.calls.fail(new IllegalStateException("frames have started each other past the limit of "
                    + DEEPEST_FRAME + " deep, at \"" + actor.getAnimation() + "\" of model \"" + actor.getModel()
                    + "\"; does its first frame spawn the same model, or change the weapon back?"));
        }
        if (runaway) {
            return;
        }
        frameDepth++;
        try {
            engine.raise(new FrameEntered(actor, actor.playback.animation, actor.playback.frame));
        } finally {
            frameDepth--;
            runaway &= frameDepth > 0;
        }
    }

    void finish(Actor actor) {
        if (actor.playback.animating) {
            actor.playback.animating = false;
            actor.playback.serial++;
            actor.changed(Aspect.ANIMATION);
            engine.raise(new AnimationFinished(actor));
        }
    }

    /** Replaces the animation and the action, as a command does. */
    void perform(Actor actor, String name, Mark... states) {
        Animation animation = actor.getDefinition().animation(name);
        if (animation == null) {
            throw new IllegalArgumentException("model \"" + actor.getModel() + "\" has no animation \"" + name + "\""
                    + Names.hint(name, actor.getDefinition().getAnimations().keySet()));
        }
        if (actor.isLinked()) {
            engine.raise(new MoveBegun(actor, animation.getName()));
        }
        if (actor.is(Mark.STEERED) && actor.isIdling()) {
            actor.halt();
        }
        long implied = Mover.bitIf(animation.getName().contains("jump"), Mark.JUMPING)
                | Mover.bitIf(animation.getName().equals("run"), Mark.RUNNING);
        actor.remark(ENDED_BY_IDLING | Mark.IDLING.bit(), Mark.mask(states) | implied);
        actor.startAction(Action.ANIMATE);
        start(actor, name, true);
    }

    /** Ends the action too, and any grab. The dead go on with their death. */
    void idle(Actor actor) {
        if (!actor.isDead()) {
            Kinship.unlink(actor);
            actor.startAction(Action.NONE);
            showIdle(actor);
        }
    }

    void showIdle(Actor actor) {
        actor.remark(ENDED_BY_IDLING, Mark.IDLING.bit());
        if (actor.memory.escapeCount != 0) {
            actor.setEscapeCount(0);
        }
        Model model = actor.getDefinition();
        if (model.getType() != EntityType.NONE && model.getSubtype() != Subtype.BIKER) {
            actor.halt();
        }
        if (actor.hasAnimation("faint")) {
            engine.raise(new IdleRequested(actor));
        } else {
            start(actor, "idle", false);
        }
    }

    private static boolean doesSomething(Animation animation, int number, Frame frame) {
        FrameSpawn spawn = animation.getSpawn();
        FrameSpawn summon = animation.getSummon();
        Animation.Jump jump = animation.getJump();
        Animation.WeaponFrame weapon = animation.getWeaponFrame();
        Projectile thrown = animation.getProjectile();
        return animation.getFlipFrame() == number
                || animation.getUnsummonFrame() == number
                || !frame.getChildSpawns().isEmpty()
                || (spawn != null && spawn.getFrame() == number)
                || (summon != null && summon.getFrame() == number)
                || (jump != null && jump.getFrame() == number)
                || (weapon != null && weapon.getFrame() == number)
                || (thrown != null && thrown.isLaunchedOn(number));
    }
}
