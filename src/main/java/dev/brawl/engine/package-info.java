/** Internal: entity state, commands and timers. The engine puts steps in order; rules decide them. */
@NullMarked
package dev.brawl.engine;

import org.jspecify.annotations.NullMarked;
