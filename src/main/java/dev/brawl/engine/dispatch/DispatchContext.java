package dev.brawl.engine.dispatch;

import dev.brawl.engine.state.Changes;
import dev.brawl.engine.state.Dice;
import dev.brawl.world.World;

/**
 * What a {@link Dispatcher} needs of its world.
 *
 * @param world the world that rules name
 * @param changes whoever clears its mask to watch one rule or listener puts the old bits back
 */
public record DispatchContext(World world, Changes changes, Dice dice, Calls calls, Listeners listeners) {}
