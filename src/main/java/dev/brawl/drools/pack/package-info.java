/** Internal: a pack as data: its source files and helpers for their text, its compiled form, and where that is kept. */
@NullMarked
package dev.brawl.drools.pack;

import org.jspecify.annotations.NullMarked;
