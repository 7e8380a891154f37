package dev.brawl.engine.motion;

import dev.brawl.engine.dispatch.Calls;
import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.state.Actor;
import dev.brawl.event.AnimationFinished;
import dev.brawl.event.AnimationStarted;
import dev.brawl.event.EntityEvent;
import dev.brawl.event.FrameCommand;
import dev.brawl.event.FrameStarted;
import dev.brawl.event.Mark;
import dev.brawl.event.decision.FrameEntered;
import dev.brawl.model.Animation;
import dev.brawl.model.CommandCall;
import dev.brawl.model.FrameSpawn;
import dev.brawl.model.Model;
import dev.brawl.model.ModelScripts;
import dev.brawl.model.Projectile;
import java.util.List;
import lombok.AccessLevel;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Starts animations, and raises the events of their frames. The scene keeps their time. */
@RequiredArgsConstructor
public final class Animator {
    /** Frames that start other frames, by a spawn or a change of weapon. Real models nest two or three deep. */
    private static final int DEEPEST_FRAME = 32;

    private final Calls calls;
    private final Events events;
    private final Scene scene;

    private int frameDepth;
    /** Frames do nothing until the outermost one is over. Otherwise two spawns a frame would make 2^32 of them. */
    private boolean runaway;

    /** Counts the requests for an animation that exists, so that a caller can tell whether the rules made one. */
    @Getter(AccessLevel.PACKAGE)
    private int requests;

    /** Starts this animation, unless it is current or missing. */
    public void play(Actor actor, @Nullable String name) {
        start(actor, name, false);
    }

    public void start(Actor actor, @Nullable String name, boolean restart) {
        start(actor, name, restart, false);
    }

    /** Goes on in another animation from the same frame, as those that {@code sync} joins do. */
    public void continueAs(Actor actor, String name) {
        start(actor, name, true, true);
    }

    private void start(Actor actor, @Nullable String name, boolean restart, boolean keepsFrame) {
        Animation animation = name == null ? null : actor.getDefinition().animation(name);
        if (animation == null || !actor.exists()) {
            return;
        }
        requests++;
        // Nothing plays on from a pose, so the same animation starts again.
        boolean fresh = restart || actor.readFlag(Actor.POSED);
        if (!fresh && actor.isOn(animation)) {
            return;
        }
        boolean inStep = keepsFrame
                || (!fresh
                        && animation.getSync() != null
                        && animation.getSync().equals(actor.getCurrent().getSync()));
        String previous = actor.getAnimation();
        actor.put(Actor.PREVIOUS_ANIMATION, previous);
        if (!actor.isOn(animation)) {
            actor.put(Actor.ANIMATION, animation);
            actor.put(
                    Actor.ENTERING,
                    animation.getName().equals("spawn") || animation.getName().equals("respawn"));
        }
        if (inStep) {
            actor.show(actor.getFrame() < animation.getFrameCount() ? actor.getFrame() : 0);
            scene.swapped(actor);
            announce(actor, previous);
            return;
        }
        actor.put(Actor.ANIMATING, true);
        actor.put(Actor.POSED, false);
        actor.put(Actor.ANIMATION_CHANGES, actor.readInt(Actor.ANIMATION_CHANGES) + 1);
        actor.put(Actor.RAISED, 0);
        actor.put(Actor.ANIMATION_HITS, 0);
        actor.put(Actor.LAST_HIT, actor.getHeld());
        actor.put(Mark.PAID, false);
        actor.show(0);
        scene.played(actor);
        if (announce(actor, previous)) {
            entered(actor);
        }
    }

    /** After a change of model: goes on in that model's animation of the same name, with the frame's time begun anew. */
    public void carryOver(Actor actor) {
        Animation same = actor.getDefinition().animation(actor.getAnimation());
        if (same != null && actor.exists()) {
            actor.put(Actor.ANIMATION, same);
            actor.show(Math.min(actor.getFrame(), same.getFrameCount() - 1));
            scene.played(actor);
        }
    }

    public void jumpTo(Actor actor, int frame) {
        if (actor.exists() && frame >= 0 && frame < actor.getCurrent().getFrameCount()) {
            actor.show(frame);
            scene.played(actor);
            entered(actor);
        }
    }

    public void swapFrame(Actor actor, int frame) {
        if (frame >= 0 && frame < actor.getCurrent().getFrameCount()) {
            actor.show(frame);
            scene.swapped(actor);
        }
    }

    /** The animation counts as finished, so the frame holds. */
    public void pose(Actor actor, String name, int frame) {
        Animation animation = actor.getDefinition().animation(name);
        if (animation != null && frame >= 0 && frame < animation.getFrameCount()) {
            actor.put(Actor.ANIMATION, animation);
            actor.put(Actor.ENTERING, false);
            actor.put(Actor.ANIMATING, false);
            actor.increase(Actor.ANIMATION_CHANGES, 1);
            actor.framesStarted++;
            swapFrame(actor, frame);
            actor.put(Actor.POSED, true);
        }
    }

    /** The entity shows a new frame. A rule that sends it to another spares it this one's moves and effects. */
    public void entered(Actor actor) {
        Animation animation = actor.getCurrent();
        int frame = actor.getFrame();
        actor.framesStarted++;
        actor.put(Actor.RECOIL_UNTIL, -1);
        if (actor.isAnimating()) {
            raiseFrameAndCommands(actor, animation, frame);
            if (!actor.exists() || !actor.isOn(animation) || actor.getFrame() != frame) {
                return;
            }
        }
        scene.stepped(actor);
        if (isNamedByItsAnimation(actor) || events.isWanted(FrameEntered.class)) {
            raiseNested(actor, new FrameEntered(animation, frame));
        }
    }

    /** Its animation has run out. */
    public void finish(Actor actor) {
        if (actor.isAnimating()) {
            actor.put(Actor.ANIMATING, false);
            actor.put(Actor.ANIMATION_CHANGES, actor.readInt(Actor.ANIMATION_CHANGES) + 1);
            events.raise(actor, new AnimationFinished(actor));
        }
    }

    /** Returns whether the rules have left it where the animation started. */
    private boolean announce(Actor actor, String previous) {
        if (!events.isWanted(AnimationStarted.class, actor)) {
            return true;
        }
        int started = actor.framesStarted;
        raiseNested(actor, new AnimationStarted(actor.getAnimation(), previous));
        return actor.framesStarted == started && actor.exists();
    }

    private void raiseFrameAndCommands(Actor actor, Animation animation, int frame) {
        List<CommandCall> commands = actor.getCurrentFrame().getCommands();
        Model model = actor.getDefinition();
        int started = runsOfFrames(actor, model, 1);
        actor.commandsSkipped = false;
        if (events.isWanted(FrameStarted.class, actor)) {
            raiseNested(actor, new FrameStarted(animation.getName(), frame));
        }
        if (!commands.isEmpty() && events.isWanted(FrameCommand.class, actor)) {
            for (int i = 0; i < commands.size() && !actor.commandsSkipped; i++) {
                if (actor.getModule().isCommandsRunOn() || runsOfFrames(actor, model, 0) == started) {
                    raiseNested(actor, new FrameCommand(animation.getName(), frame, i, commands.get(i)));
                }
            }
        }
        actor.commandsSkipped = false;
    }

    /** An animation script ends when it has run again inside itself, for any entity of its model. */
    private static int runsOfFrames(Actor actor, Model model, int more) {
        return model.getScripts().isEmpty()
                ? actor.framesStarted
                : actor.level.scriptRuns.count(model, ModelScripts.ANIMATION, more);
    }

    private void raiseNested(Actor actor, EntityEvent event) {
        if (frameDepth >= DEEPEST_FRAME && !runaway) {
            runaway = true;
            calls.fail(new IllegalStateException("frames have started each other past the limit of "
                    + DEEPEST_FRAME + " deep, at \"" + actor.getAnimation() + "\" of model \"" + actor.getModel()
                    + "\"; does its first frame spawn the same model, or change the weapon back?"
                    + " Does a rule start the frame that it answers?"));
        }
        if (runaway) {
            return;
        }
        frameDepth++;
        try {
            events.raise(actor, event);
        } finally {
            frameDepth--;
            runaway &= frameDepth > 0;
        }
    }

    /** Whether the frame flips, spawns, summons, jumps, throws or changes the weapon. */
    private static boolean isNamedByItsAnimation(Actor actor) {
        Animation animation = actor.getCurrent();
        int number = actor.getFrame();
        FrameSpawn spawn = animation.getSpawn();
        FrameSpawn summon = animation.getSummon();
        Animation.Jump jump = animation.getJump();
        Animation.WeaponFrame weapon = animation.getWeaponFrame();
        Projectile thrown = animation.getProjectile();
        return animation.getFlipFrame() == number
                || animation.getUnsummonFrame() == number
                || !actor.getCurrentFrame().getChildSpawns().isEmpty()
                || (spawn != null && spawn.getFrame() == number)
                || (summon != null && summon.getFrame() == number)
                || (jump != null && jump.getFrame() == number)
                || (weapon != null && weapon.getFrame() == number)
                || (thrown != null && thrown.isLaunchedOn(number));
    }
}
