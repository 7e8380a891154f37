package dev.brawl.engine.state;

import lombok.AllArgsConstructor;

/** What a player keeps from one life to the next. Its corpse and its successor share it. */
@AllArgsConstructor
public final class PlayerSlot {
    public int lives;
    public int score;
}
