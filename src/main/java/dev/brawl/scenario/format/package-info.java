/** Internal: the YAML of scenario files, read strictly and edited in place. */
@NullMarked
package dev.brawl.scenario.format;

import org.jspecify.annotations.NullMarked;
