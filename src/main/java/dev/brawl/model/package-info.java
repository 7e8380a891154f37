/** Immutable models and attacks, the constants that rules use, and the reader of OpenBOR's files. */
@NullMarked
package dev.brawl.model;

import org.jspecify.annotations.NullMarked;
