package dev.brawl.engine;

import dev.brawl.model.AttackType;
import dev.brawl.model.Facing;
import dev.brawl.model.Model;
import org.jspecify.annotations.Nullable;

/** What an entity remembers of the hits that it gave and took. */
final class HitMemory {
    private static final int REMEMBERED_SWINGS = 4;

    @Nullable
    Actor lastHit;

    int combo;
    int comboUntil = -1;

    /** The last swings that hit it, newest first; null until the first. */
    long @Nullable [] swings;

    /** Attack boxes pass through it up to and including this tick. */
    int safeUntil = -1;

    float knockdownCount;
    int knockdownUntil = Integer.MAX_VALUE;
    int jugglePoints;
    int escapeCount;
    AttackType lastDamageType = AttackType.NORMAL;

    /** The way that it turns if its back pain is cancelled. */
    Facing remembered = Facing.RIGHT;

    int landingForce;
    AttackType landingType = AttackType.LAND;
    int stayDown;
    int riseAttackDelay;

    HitMemory(Model model) {
        knockdownCount = model.getPain().getKnockdownCount();
        jugglePoints = model.getPain().getJugglePoints();
    }

    boolean wasHitBy(long swing) {
        if (swings != null) {
            for (long known : swings) {
                if (known == swing) {
                    return true;
                }
            }
        }
        return false;
    }

    void remember(long swing) {
        if (swings == null) {
            swings = new long[REMEMBERED_SWINGS];
        }
        System.arraycopy(swings, 0, swings, 1, REMEMBERED_SWINGS - 1);
        swings[0] = swing;
    }
}
