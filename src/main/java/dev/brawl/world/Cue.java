package dev.brawl.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sound or an effect that a rule asks of the game.
 *
 * @param name what to show or play
 * @param self the entity it concerns; null for the world
 * @param values whatever the rule passed along
 * @param tick when it was given
 */
public record Cue(String name, @Nullable Entity self, List<Object> values, int tick) {}
