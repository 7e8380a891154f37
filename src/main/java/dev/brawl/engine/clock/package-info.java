/** Internal: the tick, and what each entity does by itself in its turn. */
@NullMarked
package dev.brawl.engine.clock;

import org.jspecify.annotations.NullMarked;
