package dev.brawl.engine.clock;

import dev.brawl.engine.combat.RecursiveEffects;
import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.Rests;
import dev.brawl.event.Mark;
import dev.brawl.event.Tuning;
import dev.brawl.event.decision.BoundaryCrossed;
import dev.brawl.event.decision.DamageRequested;
import dev.brawl.event.decision.GuardRecoveryDue;
import dev.brawl.event.decision.MpRecoveryDue;
import dev.brawl.event.decision.SankBelowFloor;
import dev.brawl.model.Energy;
import dev.brawl.model.FacingRule;
import dev.brawl.model.Handler;
import dev.brawl.model.Model;
import dev.brawl.world.Saturating;
import dev.brawl.world.World;
import java.util.Objects;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** What time alone does to an entity: limits are checked, timed states end, and pools recover. */
@RequiredArgsConstructor
public final class Upkeep {
    private final Level level;
    private final Events events;
    private final Mover mover;
    private final RecursiveEffects effects;

    void checkLimits(Actor actor) {
        BoundaryCrossed.Limit limit =
                level.isOutOfBounds(actor) ? BoundaryCrossed.Limit.BOUNDS : actor.getY() < 0 ? depthLimit(actor) : null;
        int lifespan = actor.readInt(Actor.LIFESPAN);
        if (limit != null || lifespan < 0) {
            cross(actor, Objects.requireNonNullElse(limit, BoundaryCrossed.Limit.LIFESPAN));
        } else if (lifespan != Model.UNLIMITED && !actor.isHeldStill()) {
            actor.putCounter(Actor.LIFESPAN, lifespan - 1);
        }
    }

    /** A frozen tick does not count for its pause, wait, invincibility or recovery. Its other times run on. */
    void postpone(Actor actor) {
        mover.pause(actor, 1);
        actor.increase(Actor.WAIT_TIME, 1);
        actor.increase(Actor.INVINCIBLE_UNTIL, 1);
        actor.increase(Actor.RECOVERY_TIME, 1);
        actor.increase(Actor.FROZEN_UNTIL, actor.isScreenFrozen() ? 1 : 0);
    }

    void expire(Actor actor) {
        FacingRule forced = actor.getDefinition().getForcedFacing();
        if (forced != FacingRule.NONE) {
            actor.put(Actor.FACING, actor.turned(forced, actor));
        }
        if (actor.isInvincible() && level.now >= actor.readInt(Actor.INVINCIBLE_UNTIL)) {
            actor.put(Actor.INVINCIBILITY, 0);
        }
        if (actor.isFrozen() && level.now >= actor.readInt(Actor.FROZEN_UNTIL)) {
            actor.put(Mark.FROZEN, false);
        }
    }

    /** Once a second: the guard, then magic. Recursive effects come between the two, on every tick. */
    void recover(Actor actor) {
        boolean due = level.now >= actor.readInt(Actor.RECOVERY_TIME);
        if (!due && actor.readOptional(Actor.EFFECTS) == null) {
            return;
        }
        if (due) {
            actor.schedule(Actor.RECOVERY_TIME, World.TICKS_PER_SECOND);
            if (!isGuardAtRest(actor) || events.isWanted(GuardRecoveryDue.class)) {
                events.raise(actor, new GuardRecoveryDue());
            }
        }
        effects.tick(actor);
        if (due && (!isMpAtRest(actor) || events.isWanted(MpRecoveryDue.class))) {
            events.raise(actor, new MpRecoveryDue(actor));
        }
    }

    /** The first tick on which any of the above may do more than count its lifespan down. */
    int restEnd(Actor actor) {
        FacingRule forced = actor.getDefinition().getForcedFacing();
        int lifespan = actor.readInt(Actor.LIFESPAN);
        if (actor.isFrozen()
                || actor.isScreenFrozen()
                || actor.readOptional(Actor.EFFECTS) != null
                || (forced != FacingRule.NONE && actor.turned(forced, actor) != actor.getFacing())
                || (actor.getY() < 0 && isDepthAsked(actor))
                || level.isOutOfBounds(actor)) {
            return Rests.NO_REST;
        }
        int end = actor.readInt(Actor.RECOVERY_TIME);
        end = actor.isInvincible() ? Math.min(end, actor.readInt(Actor.INVINCIBLE_UNTIL)) : end;
        return lifespan == Model.UNLIMITED ? end : Math.min(end, Saturating.add(level.now, lifespan));
    }

    /** It has rested through so many turns. */
    static void catchUp(Actor actor, int missed) {
        int lifespan = actor.readInt(Actor.LIFESPAN);
        if (lifespan != Model.UNLIMITED) {
            actor.putCounter(Actor.LIFESPAN, lifespan - missed);
        }
    }

    private BoundaryCrossed.@Nullable Limit depthLimit(Actor actor) {
        return isDepthAsked(actor) ? events.raise(actor, new SankBelowFloor()).getLimit() : null;
    }

    /** A host's floors may lie below height 0, and standing on one must cost nothing. */
    private boolean isDepthAsked(Actor actor) {
        return actor.getY() < Tuning.PIT_DEPTH || events.isWanted(SankBelowFloor.class);
    }

    /** The dead refuse the damage of a pit or a lifespan, and would be asked on every tick. */
    private void cross(Actor actor, BoundaryCrossed.Limit limit) {
        boolean refuses = limit != BoundaryCrossed.Limit.BOUNDS && actor.isDead() && actor.getHandler() != Handler.NONE;
        if (!refuses || events.isWanted(BoundaryCrossed.class) || events.isWanted(DamageRequested.class)) {
            events.raise(actor, new BoundaryCrossed(limit));
        }
    }

    private static boolean isGuardAtRest(Actor actor) {
        return actor.getGuardPoints() == actor.getMaxGuardPoints()
                && actor.getDefinition().getBlock().getGuardRate() >= 0;
    }

    private boolean isMpAtRest(Actor actor) {
        Energy energy = actor.getDefinition().getEnergy();
        return level.settings.isMpFromHits()
                || (actor.getMp() == actor.getMaxMp() && energy.getRate() >= 0 && energy.getStableMode() < 2);
    }
}
