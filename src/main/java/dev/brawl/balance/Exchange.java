package dev.brawl.balance;

import dev.brawl.model.Model;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One use of a move on a fresh target, played until both have recovered.
 *
 * @param firstHit the ticks from the move's start; below zero if it never hit
 * @param advantage by how many ticks the attacker is free before the target; null if one of them never is
 * @param remark why the move was not legal
 */
record Exchange(
        Aim aim,
        Toll toll,
        int firstHit,
        @Nullable Integer advantage,
        boolean knockdown,
        @Nullable String remark,
        Transcript transcript,
        boolean usedChance) {
    /** What becomes of the target. */
    enum Stance {
        /** It takes the move with its own health. */
        OPEN,
        /** It has the health to outlive the move. */
        STURDY,
        /** It has that, and blocks. */
        GUARDING
    }

    static final int STURDY_HEALTH = 100_000;

    /** A shot or a poison that has done nothing for this long is over. */
    private static final int QUIET = 4 * World.TICKS_PER_SECOND;

    /** With the first aim that connects, or else with the likeliest. */
    static Exchange aimed(Bout bout, Model attacker, MoveStudy study, Model target, Stance stance) {
        List<Aim> aims = study.aimsAt(target);
        Exchange first = play(bout, attacker, study, target, aims.get(0), 0, stance);
        for (int i = 1; i < aims.size() && !first.connected(); i++) {
            Exchange other = play(bout, attacker, study, target, aims.get(i), 0, stance);
            first = other.connected() ? other : first;
        }
        return first;
    }

    static Exchange play(Bout bout, Model attacker, MoveStudy study, Model model, Aim aim, long seed, Stance stance) {
        bout.begin(attacker, model, seed, aim.distance());
        Entity target = bout.target;
        if (stance != Stance.OPEN) {
            bout.giveTargetHealth(Math.max(STURDY_HEALTH, target.getHealth()));
        }
        Sparring sparring = new Sparring(bout);
        sparring.awaitTarget();
        boolean guarding = stance == Stance.GUARDING;
        if (guarding) {
            bout.raiseGuard();
        }
        String remark = sparring.startAnyway(study.move, aim.jumpTime());
        int start = bout.now();
        Recovery own = new Recovery(start);
        Recovery other = new Recovery(start);
        int linger = study.whiffFor(aim).lingers ? QUIET : 0;
        int calm = start;
        boolean knockdown = target.isDown();
        boolean attackerFree = false;
        boolean targetFree = false;
        while (bout.now() - start < Sparring.LONGEST_MOVE && !Bout.isGone(target) && !Bout.isGone(bout.attacker)) {
            if (guarding && target.isIdling() && !target.isBlocking()) {
                bout.raiseGuard();
            }
            bout.tick();
            knockdown |= target.isDown();
            attackerFree |= bout.isFree(bout.attacker);
            targetFree = bout.isFree(target) || (guarding && isOnlyGuarding(target));
            own.see(bout, bout.attacker, attackerFree);
            other.see(bout, target, targetFree);
            calm = attackerFree ? Math.max(calm, bout.toll.lastHurt) : bout.now();
            if (attackerFree && (targetFree || target.getHolder() != null) && bout.now() - calm >= linger) {
                break;
            }
        }
        Toll toll = bout.toll;
        int lastTouch = Math.max(toll.lastHit, toll.lastBlock);
        boolean measured = attackerFree && targetFree && lastTouch >= 0 && !Bout.isGone(target);
        return new Exchange(
                aim,
                toll,
                toll.firstHit - start,
                measured ? Math.max(other.tick(), lastTouch) - own.tick() : null,
                knockdown,
                remark,
                bout.transcript(),
                bout.hasUsedChance());
    }

    boolean connected() {
        return toll.hits > 0 || toll.contacts > 0;
    }

    /** A guard may be dropped at any time, except in the flinch of a hard block. */
    private static boolean isOnlyGuarding(Entity target) {
        return target.isBlocking() && target.getAnimation().equals("block");
    }
}
