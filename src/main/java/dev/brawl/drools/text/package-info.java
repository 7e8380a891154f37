/** What the readers of rule text share. */
@NullMarked
package dev.brawl.drools.text;

import org.jspecify.annotations.NullMarked;
