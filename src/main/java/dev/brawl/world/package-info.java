/** API: what a game and its rules see of a running fight. */
@NullMarked
package dev.brawl.world;

import org.jspecify.annotations.NullMarked;
