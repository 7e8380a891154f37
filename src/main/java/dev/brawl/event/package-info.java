/** API: hook events for packs, and decision events for native rules. */
@NullMarked
package dev.brawl.event;

import org.jspecify.annotations.NullMarked;
