package dev.brawl.engine;

import lombok.AllArgsConstructor;

/** What a player keeps from one life to the next. */
@AllArgsConstructor
final class PlayerSlot {
    int lives;
    int score;
}
