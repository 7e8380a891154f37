/** Internal: loads one scenario, and performs its steps on a world. */
@NullMarked
package dev.brawl.scenario.run;

import org.jspecify.annotations.NullMarked;
