/** Internal: the commands and arguments of OpenBOR's text files, and the search for a module's files. */
@NullMarked
package dev.brawl.openbor.text;

import org.jspecify.annotations.NullMarked;
