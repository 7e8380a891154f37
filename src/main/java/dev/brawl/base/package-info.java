/** Internal: names, times and places that the types of the API are built from. */
@NullMarked
package dev.brawl.base;

import org.jspecify.annotations.NullMarked;
