/** Turns a pack's source files into classes, or into problems at the designer's own lines. */
@NullMarked
package dev.brawl.drools.compile;

import org.jspecify.annotations.NullMarked;
