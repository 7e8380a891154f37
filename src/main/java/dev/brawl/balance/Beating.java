package dev.brawl.balance;

import dev.brawl.model.Handler;
import dev.brawl.model.Model;
import dev.brawl.model.MoveKind;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One fight to the death: the attacker repeats a move, or its attack chain, until the target dies or cannot be killed. */
final class Beating {
    /** After this many uses in a row that leave the target no worse off, and at least so many ticks, it gives up. */
    static final int PATIENCE = 8;

    private static final int LEAST_PATIENCE = 5 * World.TICKS_PER_SECOND;

    /** A pack may give a new reason each time. */
    private static final int MOST_REFUSALS = 4;

    /** A move, and how it is aimed at this target. */
    record Blow(MoveStudy study, Aim aim) {}

    /** The health that the first use which connected took; for a chain, its first pass. */
    long damage = -1;

    int hits;
    int uses;

    /** From the first move's start to the lethal damage. */
    int ticks;

    /** Why the target lives; null if it was killed. */
    @Nullable String reason;

    boolean stalled;
    final boolean connected;
    final boolean usedChance;
    final Transcript transcript;

    private final Bout bout;
    private final List<Blow> blows;
    private final Set<String> refusals;
    private final Sparring sparring;
    private int start;

    /** Rises with each miss: 1 keeps to the best distance, and 2 also waits for the end of a flinch. */
    private int care;

    private @Nullable String refusal;

    /** Whether the attacker was stunned before its last move could start. */
    private boolean interrupted;

    /**
     * Only the rules know what a move in a jump or a hold must wait for. So a fight that ends in their refusal of one is
     * played again, and the attacker then stays on the ground for as long as they give that reason.
     */
    static Beating play(Bout bout, Model attacker, List<Blow> blows, Model target, long seed, int patience) {
        Set<String> refusals = new HashSet<>();
        Beating fight = new Beating(bout, attacker, blows, target, seed, patience, refusals);
        while (fight.refusal != null && refusals.size() < MOST_REFUSALS && refusals.add(fight.refusal)) {
            Beating again = new Beating(bout, attacker, blows, target, seed, patience, refusals);
            if (again.hits < fight.hits) {
                break;
            }
            fight = again;
        }
        return fight;
    }

    private Beating(
            Bout bout, Model attacker, List<Blow> blows, Model target, long seed, int patience, Set<String> refusals) {
        this.bout = bout;
        this.refusals = refusals;
        this.blows = blows;
        bout.begin(attacker, target, seed, blows.get(0).aim.distance());
        sparring = new Sparring(bout);
        try {
            repeat(patience);
        } catch (Stalemate e) {
            reason =
                    isKilled() ? null : target.getHandler() == Handler.BIKER ? "it never stands still" : e.getMessage();
            refusal = e.refusal;
        }
        Toll toll = bout.toll;
        damage = damage < 0 ? toll.damage : damage;
        hits = toll.hits;
        ticks = toll.lastHurt - start;
        connected = toll.hits > 0 || toll.contacts > 0;
        transcript = bout.transcript();
        usedChance = bout.hasUsedChance();
    }

    private boolean isKilled() {
        return Bout.isGone(bout.target)
                && bout.toll.hits > 0
                && (bout.target.isDead() || bout.toll.lastHurt >= bout.now() - 1);
    }

    private void repeat(int patience) {
        int idleUses = 0;
        int progress = bout.now();
        int health = bout.target.getHealth();
        long lastDamage = 0;
        while (true) {
            int contacts = bout.toll.contacts + bout.toll.hits;
            boolean excused = use();
            sparring.awaitAttacker();
            sparring.awaitTarget();
            sparring.requireBoth();
            Toll toll = bout.toll;
            if (damage < 0 && toll.hits > 0 && uses >= blows.size()) {
                damage = toll.damage;
            }
            care += contacts == toll.contacts + toll.hits && !excused ? 1 : 0;
            if (bout.target.getHealth() < health) {
                idleUses = 0;
                progress = bout.now();
                lastDamage = toll.damage;
            } else if (++idleUses >= patience && bout.now() - progress >= LEAST_PATIENCE) {
                stalled = true;
                throw new Stalemate(whyStalled(toll.damage > lastDamage));
            }
            health = bout.target.getHealth();
        }
    }

    /** Returns whether a lack of hits so far need not be a miss: the move lingers, or could not start. */
    private boolean use() {
        sparring.requireBoth();
        sparring.awaitAttacker();
        Blow blow = next();
        sparring.releaseUnlessFor(blow.study);
        sparring.awaitLegal(blow.study, uses == 0, refusals);
        sparring.awaitTarget();
        if (care > 1) {
            sparring.waitAtMost(() -> bout.isFree(bout.target) || bout.target.getHolder() != null, LEAST_PATIENCE);
        }
        if (blow.study.kind != MoveKind.GRAB || bout.attacker.getHeld() != null) {
            sparring.waitAtMost(() -> false, bout.toll.safeUntil + 1 - bout.now() - blow.study.leadTime(blow.aim));
        }
        sparring.closeIn(care > 0 ? blow.aim.exactly() : blow.aim);
        // The chain may have lapsed on the way.
        Blow due = next();
        if (!due.equals(blow)) {
            sparring.closeIn(due.aim);
        }
        start = uses++ == 0 ? bout.now() : start;
        interrupted = !sparring.start(due.study, due.aim);
        if (interrupted) {
            uses--;
            return true;
        }
        sparring.tick();
        return due.study.whiffFor(due.aim).lingers;
    }

    private Blow next() {
        String move = blows.size() > 1 ? bout.attacker.nextChainAttack() : null;
        for (Blow blow : blows) {
            if (blow.study.move.equals(move)) {
                return blow;
            }
        }
        return blows.get(0);
    }

    private String whyStalled(boolean stillHurt) {
        Toll toll = bout.toll;
        Entity target = bout.target;
        if (interrupted) {
            return "it keeps interrupting the attacker";
        }
        if (stillHurt) {
            return target.getHealth() == 1 ? "its health stops at 1" : "it heals as fast as it is hurt";
        }
        if (toll.damage > 0) {
            return "its health stops at " + target.getHealth();
        }
        if (toll.hits > 0) {
            return "it takes no damage";
        }
        if (toll.contacts > 0) {
            return "every hit is blocked or cancelled";
        }
        if (target.getType() == bout.attacker.getType()) {
            return "it is on the attacker's side";
        }
        if (blows.stream().allMatch(blow -> blow.study.whiffFor(blow.aim).startup < 0)) {
            return "the move does no harm";
        }
        return bout.world.frameOf(target).getBodyBoxes().isEmpty() ? "it has no body box" : "the move never hits it";
    }
}
