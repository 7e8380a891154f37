/** The interfaces that hosts and rules touch. */
@NullMarked
package dev.brawl.world;

import org.jspecify.annotations.NullMarked;
