/** Internal: the {@code brawl} command, with one class for each subcommand. */
@NullMarked
package dev.brawl.cli;

import org.jspecify.annotations.NullMarked;
