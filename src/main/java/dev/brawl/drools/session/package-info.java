/** Internal: joins compiled packs into one rule network, and dispatches a world's events through it. */
@NullMarked
package dev.brawl.drools.session;

import org.jspecify.annotations.NullMarked;
