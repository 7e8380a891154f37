/** Internal: the reader of OpenBOR's model files and model lists. */
@NullMarked
package dev.brawl.openbor.models;

import org.jspecify.annotations.NullMarked;
