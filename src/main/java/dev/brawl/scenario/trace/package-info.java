/** Internal: the observers of a run, and the entries of its trace. */
@NullMarked
package dev.brawl.scenario.trace;

import org.jspecify.annotations.NullMarked;
