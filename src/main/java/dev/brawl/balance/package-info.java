/** Internal: plays fights between a module's characters, for their frame data, time to kill and combos. */
@NullMarked
package dev.brawl.balance;

import org.jspecify.annotations.NullMarked;
