/** Internal: changes of place, velocity, animation and action, and what the host is told of them. */
@NullMarked
package dev.brawl.engine.motion;

import org.jspecify.annotations.NullMarked;
