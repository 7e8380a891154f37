/** Internal: translates decision tables to DRL. */
@NullMarked
package dev.brawl.drools.table;

import org.jspecify.annotations.NullMarked;
