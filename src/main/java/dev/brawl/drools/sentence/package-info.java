/** Internal: translates sentence rules to DRL. */
@NullMarked
package dev.brawl.drools.sentence;

import org.jspecify.annotations.NullMarked;
