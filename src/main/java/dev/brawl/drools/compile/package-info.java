/** Internal: turns a checked pack into classes: it has Drools generate Java, instruments that, and compiles it. */
@NullMarked
package dev.brawl.drools.compile;

import org.jspecify.annotations.NullMarked;
