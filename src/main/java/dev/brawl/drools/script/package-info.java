/** Internal. Translates OpenBOR scripts to DRL. */
@NullMarked
package dev.brawl.drools.script;

import org.jspecify.annotations.NullMarked;
