package dev.brawl.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request to the host to show or play something.
 *
 * @param name what to show or play
 * @param self the entity it concerns; null for the world
 * @param values whatever the rule passed along
 * @param tick when it was given
 */
public record Cue(String name, @Nullable Entity self, List<Object> values, int tick) {}
