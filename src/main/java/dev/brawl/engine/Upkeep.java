package dev.brawl.engine;

import dev.brawl.event.Mark;
import dev.brawl.event.decision.BoundaryCrossed;
import dev.brawl.model.Block;
import dev.brawl.model.Energy;
import dev.brawl.model.FacingRule;
import dev.brawl.model.Handler;
import dev.brawl.model.Model;
import dev.brawl.world.Aspect;
import dev.brawl.world.Saturating;
import dev.brawl.world.World;
import lombok.RequiredArgsConstructor;

/** What time alone does to an entity: limits are checked, timed states end, and pools refill. */
@RequiredArgsConstructor
final class Upkeep {
    private static final int PIT_DEPTH = -250;

    private final Engine engine;

    void checkLimits(Actor actor) {
        Vitals vitals = actor.vitals;
        if (isOutOfBounds(actor)) {
            engine.raise(new BoundaryCrossed(actor, BoundaryCrossed.Limit.BOUNDS));
        } else if (actor.motion.y < PIT_DEPTH) {
            crossed(actor, BoundaryCrossed.Limit.PIT);
        } else if (vitals.lifespan < 0) {
            crossed(actor, BoundaryCrossed.Limit.LIFESPAN);
        } else if (vitals.lifespan != Model.UNLIMITED && !engine.isHeldStill(actor)) {
            vitals.lifespan--;
        }
    }

    /** A frozen tick does not count for the entity's timers. */
    void postpone(Actor actor) {
        Vitals vitals = actor.vitals;
        engine.mover.pause(actor, 1);
        actor.conduct.waitTime = Saturating.add(actor.conduct.waitTime, 1);
        vitals.invincibleUntil = Saturating.add(vitals.invincibleUntil, 1);
        vitals.recoveryTime++;
        if (engine.isScreenFrozenFor(actor)) {
            vitals.frozenUntil = Saturating.add(vitals.frozenUntil, 1);
        }
    }

    void expire(Actor actor) {
        Vitals vitals = actor.vitals;
        int now = engine.level.now;
        FacingRule forced = actor.getDefinition().getForcedFacing();
        if (forced != FacingRule.NONE) {
            actor.motion.facing = actor.turned(forced, actor);
        }
        if (vitals.invincibility != 0 && now >= vitals.invincibleUntil) {
            vitals.invincibility = 0;
            actor.changed(Aspect.STATE);
        }
        if (actor.isFrozen() && now >= vitals.frozenUntil) {
            actor.unmark(Mark.FROZEN);
        }
    }

    void recover(Actor actor) {
        Vitals vitals = actor.vitals;
        boolean due = engine.level.now >= vitals.recoveryTime;
        if (due) {
            vitals.recoveryTime = engine.level.now + World.TICKS_PER_SECOND;
            recoverGuard(actor);
        }
        if (vitals.afflictions != null) {
            Afflictions.tick(actor, vitals.afflictions);
        }
        if (due && actor.getMaxMp() > 0 && !engine.getSettings().isMpFromHits()) {
            vitals.mp = Math.max(0, Math.min(actor.getMaxMp(), Saturating.add(vitals.mp, mpDrift(actor))));
        }
    }

    /** The dead would only refuse the damage, tick after tick. */
    private void crossed(Actor actor, BoundaryCrossed.Limit limit) {
        if (!actor.isDead() || actor.getHandler() == Handler.NONE) {
            engine.raise(new BoundaryCrossed(actor, limit));
        }
    }

    private boolean isOutOfBounds(Actor actor) {
        Motion motion = actor.motion;
        int distance = motion.offscreenKill;
        float screenY = motion.z - motion.y - engine.level.cameraY;
        boolean offScreen = engine.offScreen(actor) > distance
                || screenY < -distance
                || screenY - engine.getSettings().getHeight() > distance;
        return (offScreen && !actor.is(Mark.PARKED)) || motion.y < 2 * PIT_DEPTH;
    }

    private static void recoverGuard(Actor actor) {
        Block block = actor.getDefinition().getBlock();
        if (block.getGuardPoints() > 0) {
            int gain = actor.isBlocking() ? block.getGuardRate() / 2 : block.getGuardRate();
            actor.vitals.guardPoints = Math.min(block.getGuardPoints(), Saturating.add(actor.getGuardPoints(), gain));
        }
    }

    /** What {@code mpset}'s stable mode adds in one second: 1 rises to the value, 2 sinks to it, 3 both, 4 cycles. */
    private static int mpDrift(Actor actor) {
        Energy energy = actor.getDefinition().getEnergy();
        Vitals vitals = actor.vitals;
        int gain = vitals.mp < energy.getStableValue() ? energy.getRate() : 0;
        int loss = vitals.mp > energy.getStableValue() ? energy.getDropRate() : 0;
        vitals.mpDraining = vitals.mp > energy.getStableValue() && (vitals.mpDraining || vitals.mp == actor.getMaxMp());
        return switch (energy.getStableMode()) {
            case 1 -> gain;
            case 2 -> -loss;
            case 3 -> gain - loss;
            case 4 -> vitals.mpDraining ? -energy.getDropRate() : energy.getRate();
            default -> energy.getRate();
        };
    }
}
