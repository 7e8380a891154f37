/**
 * Internal: parses a pack, checks its syntax tree, and rewrites the tree as Drools needs it. Of Drools it sees only the tree and
 * the parsers.
 */
@NullMarked
package dev.brawl.drools.syntax;

import org.jspecify.annotations.NullMarked;
