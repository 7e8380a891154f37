/** Internal: compares what two sets of packs make of the same scenario. */
@NullMarked
package dev.brawl.scenario.diff;

import org.jspecify.annotations.NullMarked;
