package dev.brawl.engine;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The state of a world that belongs to no entity. */
public final class Level {
    /** How far inside the screen a player is kept. */
    private static final int SCREEN_MARGIN = 10;

    /** The current tick. */
    public int now;

    /** The left edge of the screen. */
    public float cameraX;

    float cameraY;
    boolean completed;

    /** Bosses that are not yet dead. */
    int bosses;

    /** Text entities: while there is one, everything else is frozen. */
    int texts;

    /** Whose smart bomb has frozen the screen. */
    @Nullable
    Actor smartBomber;

    int lastAttackId = 1;

    /** How many entities there have ever been. */
    int spawned;

    /** For the ids that rules give: how many entities of each model have had one. */
    Map<String, Integer> numbered = new HashMap<>();

    /** Time that {@code advance} has been given, and that does not make a tick yet. */
    long spareNanos;

    final Dice dice;
    final VariableStore variables = new VariableStore();

    Level(long seed) {
        dice = new Dice(seed);
    }

    /** The nearest x at which a player may stand, on a screen of this width. */
    public float keepOnScreen(float x, int width) {
        return Math.max(cameraX + SCREEN_MARGIN, Math.min(cameraX + width - SCREEN_MARGIN, x));
    }
}
