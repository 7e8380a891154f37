/** Internal: records a live game, and writes it as a scenario. */
@NullMarked
package dev.brawl.engine.replay;

import org.jspecify.annotations.NullMarked;
