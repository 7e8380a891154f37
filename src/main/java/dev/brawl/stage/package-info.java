/** Internal: the host that a world has by default: it steps frames, moves entities and finds overlaps. */
@NullMarked
package dev.brawl.stage;

import org.jspecify.annotations.NullMarked;
