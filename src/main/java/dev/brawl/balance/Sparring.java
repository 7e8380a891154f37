package dev.brawl.balance;

import dev.brawl.event.Body;
import dev.brawl.event.Mark;
import dev.brawl.model.Facing;
import dev.brawl.model.MoveKind;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Plays the attacker as a patient player would. Each method throws {@link Stalemate} if the fight cannot go on. */
final class Sparring {
    static final int LONGEST_MOVE = 30 * World.TICKS_PER_SECOND;

    private static final int LONGEST_WAIT = 60 * World.TICKS_PER_SECOND;

    /** The rules are asked again this often, and whenever MP changes. */
    private static final int ASK_INTERVAL = 10;

    private final Bout bout;
    private final int deadline;
    private int walkX;
    private int walkZ;

    Sparring(Bout bout) {
        this.bout = bout;
        this.deadline = bout.now() + bout.terms.limit();
    }

    /** Runs a tick, unless the fight is over. */
    void tick() {
        tickOrSkipTo(bout.now() + 1);
    }

    private void tickOrSkipTo(int end) {
        requireBoth();
        if (bout.now() >= deadline) {
            throw new Stalemate("it has " + bout.target.getHealth() + " health left after "
                    + bout.terms.limit() / World.TICKS_PER_SECOND + " s");
        }
        bout.tickOrSkip(Math.min(end, deadline) - bout.now());
    }

    void requireBoth() {
        if (Bout.isGone(bout.target)) {
            throw new Stalemate("it leaves the stage by itself");
        }
        if (Bout.isGone(bout.attacker)) {
            throw new Stalemate("the attacker dies first");
        }
    }

    void awaitAttacker() {
        await(() -> bout.isFree(bout.attacker), LONGEST_MOVE, "the move never ends");
    }

    /** Waits until the target is up again, and can be touched. */
    void awaitTarget() {
        Entity target = bout.target;
        String lying = target.isDown() && !target.hasAnimation("rise")
                ? "it has no rise animation, so it stays down"
                : "it never gets up";
        await(() -> !target.isDown() && !target.isRising() && !target.isFalling(), LONGEST_WAIT, lying);
        await(() -> !target.isInvincible(), LONGEST_WAIT, "it stays invincible");
        waitAtMost(() -> bout.isFree(target) || target.getHolder() != null || hasBody(target), LONGEST_MOVE);
    }

    /** Returns whether it came true in time. The condition must not read the clock. */
    boolean waitAtMost(BooleanSupplier condition, int ticks) {
        for (int end = bout.now() + ticks; !condition.getAsBoolean(); tickOrSkipTo(end)) {
            if (bout.now() >= end) {
                return false;
            }
        }
        return true;
    }

    /** Lets go of the target, unless this move is made in the hold. */
    void releaseUnlessFor(MoveStudy study) {
        if (bout.attacker.getHeld() != null && !(study.kind == MoveKind.GRAB && bout.attacker.mayStart(study.move))) {
            bout.release();
            awaitAttacker();
        }
    }

    /**
     * Waits for the MP of a move, and for whatever else the rules ask. At the start, only MP is worth a wait.
     *
     * @param refusals the reasons for which the rules are known to refuse a move even in its jump or hold
     */
    void awaitLegal(MoveStudy study, boolean first, Set<String> refusals) {
        Entity attacker = bout.attacker;
        int mp = attacker.getMp();
        int most = mp;
        int end = bout.now() + (first && mp >= attacker.getMaxMp() ? 0 : LONGEST_WAIT);
        for (String reason = obstacle(study, refusals); reason != null; reason = obstacle(study, refusals)) {
            if (bout.now() >= end) {
                throw new Stalemate(illegal(reason));
            }
            int asked = mp;
            waitAtMost(() -> attacker.getMp() != asked, ASK_INTERVAL);
            mp = attacker.getMp();
            end = mp > most ? bout.now() + LONGEST_WAIT : end;
            most = Math.max(most, mp);
        }
    }

    /** Walks until the target is where the aim wants it, and turns. */
    void closeIn(Aim aim) {
        for (int end = bout.now() + LONGEST_WAIT; stepToward(aim); tick()) {
            if (bout.now() >= end) {
                throw new Stalemate("the attacker cannot get in range");
            }
        }
        standFor(aim);
    }

    /** Steers for one tick. Returns whether it still has a way to go. */
    boolean stepToward(Aim aim) {
        Entity attacker = bout.attacker;
        bout.followAttacker();
        float dx = bout.target.getX() - attacker.getX();
        float dz = bout.target.getZ() - attacker.getZ();
        float stride = Math.max(1, attacker.getSpeed());
        float slack = Math.max(0, stride - (aim.far() - aim.near())) / 2;
        int side = dx < 0 ? -1 : 1;
        int x = Math.abs(dx) > aim.far() + slack ? side : Math.abs(dx) < aim.near() - slack ? -side : 0;
        int z = Math.abs(dz) > stride ? (int) Math.signum(dz) : 0;
        if (attacker.getHeld() != null) {
            return false;
        }
        steer(x, z);
        return x != 0 || z != 0;
    }

    void standFor(Aim aim) {
        steer(0, 0);
        if (bout.attacker.getHeld() == null) {
            boolean toLeft = bout.target.getX() < bout.attacker.getX();
            bout.face(toLeft == aim.behind() ? Facing.RIGHT : Facing.LEFT);
        }
    }

    /** Jumps or grabs if the move needs that, and starts it. Returns whether all of that was legal. */
    boolean tryStart(String move, int jumpTime) {
        MoveKind kind = MoveKind.of(move);
        if (kind == MoveKind.AIR) {
            if (!bout.jump()) {
                return false;
            }
            waitAtMost(() -> isStunned(bout.attacker), jumpTime);
        } else if (kind == MoveKind.GRAB && bout.attacker.getHeld() == null) {
            if (!bout.grab()) {
                return false;
            }
            // One with no grab animation has thrown already.
            if (bout.attacker.getHeld() == null || !bout.isFree(bout.attacker)) {
                return move.equals("throw");
            }
        }
        return bout.tryMove(move);
    }

    /** Returns false if the attacker has been hit, frozen or grabbed on its way, and so must try again. */
    boolean start(MoveStudy study, Aim aim) {
        if (tryStart(study.move, aim.jumpTime())) {
            return true;
        } else if (isStunned(bout.attacker)) {
            return false;
        }
        if (study.kind == MoveKind.GRAB && bout.attacker.getHeld() == null && !bout.target.isDown()) {
            // Some can be grabbed only once they are out of a flinch, and some only in one.
            waitAtMost(() -> bout.isFree(bout.target) && bout.attacker.isIdling(), LONGEST_MOVE);
            String jab = isGrabbedOnlyInPain() ? bout.attacker.nextChainAttack() : null;
            if (jab != null && bout.tryMove(jab)) {
                tick();
                awaitAttacker();
                closeIn(aim);
            }
            if (tryStart(study.move, aim.jumpTime())) {
                return true;
            } else if (isStunned(bout.attacker)) {
                return false;
            }
            if (bout.attacker.getHeld() == null && !bout.target.isDown()) {
                throw new Stalemate("it cannot be grabbed");
            }
        }
        String reason = bout.attacker.whyIllegal(study.move);
        throw new Stalemate(illegal(reason), study.kind == MoveKind.AIR || study.kind == MoveKind.GRAB ? reason : null);
    }

    /** Starts a move even if only a cancel or a script could. Returns why it was not legal, or null. */
    @Nullable String startAnyway(String move, int jumpTime) {
        if (MoveKind.of(move) == MoveKind.GRAB && isGrabbedOnlyInPain()) {
            bout.makeTargetFlinch();
        }
        if (tryStart(move, jumpTime)) {
            return null;
        }
        boolean emptyHanded = MoveKind.of(move) == MoveKind.GRAB && bout.attacker.getHeld() == null;
        String reason = emptyHanded ? "the target cannot be held" : bout.attacker.whyIllegal(move);
        bout.force(move);
        return reason;
    }

    /** On the ground the rules always refuse a move in a jump or a hold, so only some of their reasons count. */
    private @Nullable String obstacle(MoveStudy study, Set<String> refusals) {
        Entity attacker = bout.attacker;
        if (study.kind != MoveKind.AIR && study.kind != MoveKind.GRAB) {
            return attacker.whyIllegal(study.move);
        }
        String reason = refusals.isEmpty() ? null : attacker.whyIllegal(study.move);
        if (reason != null && refusals.contains(reason)) {
            return reason;
        }
        return attacker.isIdling() || attacker.getHeld() != null ? null : "it is not free on the ground";
    }

    private boolean isGrabbedOnlyInPain() {
        return !wouldGrab(false) && wouldGrab(true);
    }

    /** Tries it, and goes back. */
    private boolean wouldGrab(boolean inFlinch) {
        Bout.Moment before = bout.moment();
        if (inFlinch) {
            bout.makeTargetFlinch();
        }
        boolean grabbed = bout.grab();
        bout.restore(before);
        return grabbed;
    }

    private void await(BooleanSupplier condition, int ticks, String otherwise) {
        if (!waitAtMost(condition, ticks)) {
            throw new Stalemate(otherwise);
        }
    }

    private void steer(int x, int z) {
        boolean stopped = (x != 0 || z != 0) && !((Body) bout.attacker).is(Mark.STEERED);
        if ((x != walkX || z != walkZ || stopped) && bout.walk(x, z)) {
            walkX = x;
            walkZ = z;
        }
    }

    private static boolean isStunned(Entity entity) {
        return entity.isInPain()
                || entity.isDown()
                || entity.isRising()
                || entity.isFrozen()
                || entity.isDead()
                || entity.getHolder() != null;
    }

    private boolean hasBody(Entity entity) {
        return !bout.world.frameOf(entity).getBodyBoxes().isEmpty();
    }

    private static String illegal(@Nullable String reason) {
        return "the attacker may not make the move: " + Objects.requireNonNullElse(reason, "it cannot jump or grab");
    }
}
