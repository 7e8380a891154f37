/** Internal: parses a pack into one tree for each rule. Of Drools it sees only the tree and the parsers. */
@NullMarked
package dev.brawl.drools.syntax;

import org.jspecify.annotations.NullMarked;
