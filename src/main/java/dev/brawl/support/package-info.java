/** Internal: access to users' files, and constants by name, for every package above the model. */
@NullMarked
package dev.brawl.support;

import org.jspecify.annotations.NullMarked;
