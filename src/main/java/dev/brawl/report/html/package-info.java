/** Internal: the report that a browser shows, with a replay of each scenario. */
@NullMarked
package dev.brawl.report.html;

import org.jspecify.annotations.NullMarked;
