/** A pack as data: its source files, its compiled form, and the places where that is kept. */
@NullMarked
package dev.brawl.drools.pack;

import org.jspecify.annotations.NullMarked;
