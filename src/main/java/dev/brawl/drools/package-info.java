/** Compiles packs and runs them on Drools. Nothing here is for games to call: use {@code RuleBook}. */
@NullMarked
package dev.brawl.drools;

import org.jspecify.annotations.NullMarked;
