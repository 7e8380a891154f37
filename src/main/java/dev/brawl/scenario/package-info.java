/** Scenario files: reading them strictly, running them and recording what happened. */
@NullMarked
package dev.brawl.scenario;

import org.jspecify.annotations.NullMarked;
