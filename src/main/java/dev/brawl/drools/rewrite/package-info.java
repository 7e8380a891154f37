/** Internal: checks a pack's trees, and rewrites them as Drools needs them. Of Drools it sees only the tree. */
@NullMarked
package dev.brawl.drools.rewrite;

import org.jspecify.annotations.NullMarked;
