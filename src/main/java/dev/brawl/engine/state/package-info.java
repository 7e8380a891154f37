/** Internal: a world's data: entities, their links and variables, timers and the level. Nothing here raises an event. */
@NullMarked
package dev.brawl.engine.state;

import org.jspecify.annotations.NullMarked;
