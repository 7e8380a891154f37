/** Internal: explains why a rule did not fire. */
@NullMarked
package dev.brawl.drools.why;

import org.jspecify.annotations.NullMarked;
