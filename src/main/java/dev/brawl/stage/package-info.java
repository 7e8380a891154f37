/** Animation, motion and boxes: the built-in host. */
@NullMarked
package dev.brawl.stage;

import org.jspecify.annotations.NullMarked;
