package dev.brawl.engine.state;

import lombok.RequiredArgsConstructor;

/** What a player keeps from one life to the next. Its corpse and its successor share it. */
@RequiredArgsConstructor
public final class PlayerSlot {
    public final int index;
    public final VariableStore variables = new VariableStore();
    public int lives;
    public int score;
    /** Whether it is between a lost life and the respawn, so that no other player may take its index. */
    public boolean returning;
}
