package dev.brawl.world;

import java.util.List;

/**
 * What a restore has done to the population, for a game that keeps a sprite or a body for each entity.
 *
 * @param removed the entities that existed before it, and no longer do
 * @param returned those that exist now, and did not before it; after a load, all of them
 */
public record Restoration(List<Entity> removed, List<Entity> returned) {}
