/** Internal: how entities come and go: spawns, projectiles, items, lives and removals. */
@NullMarked
package dev.brawl.engine.lifecycle;

import org.jspecify.annotations.NullMarked;
