package dev.brawl.engine;

import dev.brawl.event.Action;
import dev.brawl.event.Routine;
import dev.brawl.event.decision.ActionDue;
import lombok.RequiredArgsConstructor;

/** An entity's think. It watches for the end of each wait, and asks the rules only when one has come. */
@RequiredArgsConstructor
final class Thinker {
    private static final int THINK_INTERVAL = 2;

    private final Engine engine;

    void thinkIfDue(Actor actor) {
        Conduct conduct = actor.conduct;
        int now = engine.level.now;
        if (conduct.thinkTime > now) {
            return;
        }
        if (conduct.action != Action.NONE && isActionDue(actor)) {
            engine.raise(new ActionDue(actor, conduct.action));
            if (conduct.action == Action.LIE && conduct.actionAsked != Conduct.NOT_ASKED) {
                conduct.actionAsked = lyingSituation(actor);
            }
        }
        if (conduct.routine != Routine.NONE && actor.exists()) {
            if (conduct.thinkTime <= now) {
                conduct.thinkTime = now + THINK_INTERVAL;
            }
            engine.routines.run(actor);
        }
        if (actor.playback.entrance && !actor.playback.animating && !actor.isIdling() && isFree(actor)) {
            engine.animator.showIdle(actor);
        }
    }

    private static boolean isFree(Actor actor) {
        return actor.exists() && !actor.isDead() && actor.conduct.action == Action.NONE;
    }

    private boolean isActionDue(Actor actor) {
        Motion motion = actor.motion;
        boolean finished = !actor.playback.animating;
        return switch (actor.conduct.action) {
            case NONE -> false;
            // An animation without an end must not keep the dead from their removal.
            case ANIMATE -> finished || (actor.isDead() && !actor.isCorpse() && actor.playback.animation.isEndless());
            case RISE, EXPLODE, TURN -> finished;
            case DROP -> !motion.isAirborne();
            case PAIN -> finished && !motion.isAirborne();
            case FALL -> !actor.isFalling() && !motion.isAirborne() && motion.velocityY == 0;
            case LIE -> isLyingDue(actor);
            case VANISH -> engine.level.now >= actor.conduct.waitTime;
            case LOSE_LIFE, RECALL -> true;
            case HOLD -> actor.links.held == null || actor.links.held.getBase() != motion.base;
            case HELD -> !actor.isLinked();
            case WIND_UP ->
                actor.links.held == null
                        || finished
                        || actor.getFrame() >= actor.getDefinition().getGrab().getThrowFrame();
        };
    }

    /** Those who cannot rise, and the dead who never leave, are not asked about again until something changes. */
    private boolean isLyingDue(Actor actor) {
        Motion motion = actor.motion;
        Conduct conduct = actor.conduct;
        boolean ready = actor.getHealth() <= 0
                || actor.isDead()
                || (engine.level.now >= conduct.waitTime && motion.y == motion.base && motion.velocityY == 0);
        if (!ready || actor.isCorpse() || conduct.actionAsked == lyingSituation(actor)) {
            return false;
        }
        conduct.actionAsked = lyingSituation(actor);
        return true;
    }

    private static int lyingSituation(Actor actor) {
        return (actor.playback.serial << 1 | (actor.getHealth() <= 0 ? 1 : 0)) & Integer.MAX_VALUE;
    }
}
