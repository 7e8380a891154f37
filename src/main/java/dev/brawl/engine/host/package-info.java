/** Internal: what connects a world to whatever moves and animates its entities. */
@NullMarked
package dev.brawl.engine.host;

import org.jspecify.annotations.NullMarked;
