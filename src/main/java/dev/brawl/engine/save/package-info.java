/** Internal: snapshots of a world, and the files that hold them. */
@NullMarked
package dev.brawl.engine.save;

import org.jspecify.annotations.NullMarked;
