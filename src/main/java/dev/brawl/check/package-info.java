/** Internal: loads packs, models and scenarios without running them, and warns of what loads but cannot work. */
@NullMarked
package dev.brawl.check;

import org.jspecify.annotations.NullMarked;
