package dev.brawl.engine;

import dev.brawl.event.decision.DescentBegun;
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

    /** It has passed the top of its flight, before its animation's {@code dropframe}. */
    public void descending(Actor actor) {
        engine.raise(new DescentBegun(actor));
    }

    /** It has come down on its base. */
    public void landed(Actor actor) {
        engine.mover.land(actor);
    }

    /** Its attack boxes are not live, so its next ones belong to a new swing. */
    public void betweenSwings(Actor attacker) {
        attacker.startNewSwing();
    }

    /** Its attack boxes are live. Returns whether they can hit anything, as they cannot in a completed level. */
    public boolean swinging(Actor attacker) {
        if (attacker.memory.attackId == 0 && !engine.level.completed) {
            attacker.memory.attackId = engine.hits.nextAttackId();
        }
        return !engine.level.completed;
    }

    /** Whether an overlap with this target is sure to be rejected, and need not be reported. */
    public boolean isSpentOn(Actor attacker, Actor target, Attack attack) {
        return Swing.isSpentOn(target, attack, Swing.key(attacker, attacker.memory.attackId));
    }

    /** Starts this tick's hits by the attacker. */
    public Swing swing(Actor attacker) {
        return new Swing(engine, attacker, attacker.memory.attackId);
    }
}
