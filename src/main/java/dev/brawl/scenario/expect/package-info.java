/** Internal: the {@code expect} step, which compares a run with what is written. */
@NullMarked
package dev.brawl.scenario.expect;

import org.jspecify.annotations.NullMarked;
