/** Internal. Finds, preprocesses and parses OpenBOR scripts. */
@NullMarked
package dev.brawl.openbor.scripts;

import org.jspecify.annotations.NullMarked;
