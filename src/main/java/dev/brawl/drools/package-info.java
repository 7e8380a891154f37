/** Internal: compiles packs and runs them on Drools. Games use {@code RuleBook}. */
@NullMarked
package dev.brawl.drools;

import org.jspecify.annotations.NullMarked;
