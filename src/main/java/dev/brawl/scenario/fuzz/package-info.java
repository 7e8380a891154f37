/** Internal: random fights, played against the life-cycle invariants. */
@NullMarked
package dev.brawl.scenario.fuzz;

import org.jspecify.annotations.NullMarked;
