package dev.brawl.balance;

import dev.brawl.event.Body;
import dev.brawl.world.Entity;

/** Finds the tick on which a fighter became free again. */
final class Recovery {
    /** A fighter notices that it is free at its next think, which frame data leaves out. */
    private static final int THINK = 2;

    private int held;
    private int moving;

    Recovery(int start) {
        held = start;
        moving = start;
    }

    /** Call it after each tick. */
    void see(Bout bout, Entity fighter, boolean free) {
        if (!free) {
            held = bout.now();
            if (((Body) fighter).isAnimating() || fighter.isAirborne()) {
                moving = held;
            }
        }
    }

    int tick() {
        return held - moving <= THINK ? moving : held;
    }
}
