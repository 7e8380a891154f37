package dev.brawl.balance;

import lombok.AccessLevel;
import lombok.AllArgsConstructor;
import lombok.NoArgsConstructor;

/** What has happened to the target so far. Times are the world's ticks. */
@NoArgsConstructor
@AllArgsConstructor(access = AccessLevel.PRIVATE)
final class Toll {
    /** The health that it has lost, overkill included and healing not. */
    long damage;

    int hits;

    /** The hits that were offered to it, whatever came of them. */
    int contacts;

    int blocks;
    int firstHit = -1;
    int lastHit = -1;
    int lastHurt = -1;
    int lastBlock = -1;

    /** The last tick on which the repeat time of a hit protects it. */
    int safeUntil = -1;

    /** Its health when it was last looked at. */
    int health;

    Toll copy() {
        return new Toll(damage, hits, contacts, blocks, firstHit, lastHit, lastHurt, lastBlock, safeUntil, health);
    }

    /** Poison and the like hurt with no hit. */
    void hurt(int tick, long amount, boolean hit) {
        damage += Math.max(0, amount);
        lastHurt = tick;
        if (hit) {
            hits++;
            firstHit = firstHit < 0 ? tick : firstHit;
            lastHit = tick;
        }
    }
}
