package dev.brawl.engine;

import dev.brawl.model.Attack;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;

/** The engine as the built-in stage sees it. These are a host's reports, made from inside a tick. */
@RequiredArgsConstructor(access = AccessLevel.PACKAGE)
public final class StageAccess {
    private final Engine engine;

    /** The clock and the camera. */
    public Level level() {
        return engine.level;
    }

    /** Whether a freeze stops the entity on this tick. */
    public boolean isHeldStill(Actor actor) {
        return engine.isHeldStill(actor);
    }

    /** The entity has gone on to the frame that it now shows. */
    public void frameEntered(Actor actor) {
        engine.animator.entered(actor);
    }

    /** Its animation has run out. */
    public void animationFinished(Actor actor) {
        engine.animator.finish(actor);
    }

    /** It has moved by its upward velocity for one tick. Gravity changes that, and it may land. */
    public void flown(Actor actor) {
        engine.mover.flown(actor);
    }

    /** Its attack boxes are not live, so its next ones belong to a new swing. */
    public void betweenSwings(Actor attacker) {
        attacker.startNewSwing();
    }

    /** Its attack boxes are live. Returns whether they can hit anything, as they cannot in a completed level. */
    public boolean swinging(Actor attacker) {
        return engine.hits.swinging(attacker);
    }

    /** Whether the attack boxes of its frame are live. */
    public boolean isStriking(Actor attacker) {
        return engine.hits.isStriking(attacker);
    }

    /** Whether an overlap with this target is sure to be rejected, and need not be reported. */
    public boolean isSpentOn(Actor attacker, Actor target, Attack attack) {
        return Swing.isSpentOn(target, attack, Swing.key(attacker, attacker.playback.attackId));
    }

    /** Starts this tick's hits by the attacker. */
    public Swing swing(Actor attacker) {
        return new Swing(engine, attacker, attacker.playback.attackId);
    }
}
