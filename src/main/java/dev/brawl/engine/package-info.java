/** Internal: the facades of a world and of its entities, and the wiring of the mechanisms behind them. */
@NullMarked
package dev.brawl.engine;

import org.jspecify.annotations.NullMarked;
