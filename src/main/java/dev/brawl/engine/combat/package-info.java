/** Internal: hits, damage, reactions and grabs: the order of their events, and their arithmetic. */
@NullMarked
package dev.brawl.engine.combat;

import org.jspecify.annotations.NullMarked;
