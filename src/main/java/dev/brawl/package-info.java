/** API: a {@link dev.brawl.RuleBook} makes worlds. */
@NullMarked
package dev.brawl;

import org.jspecify.annotations.NullMarked;
