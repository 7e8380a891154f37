/** API: immutable models and attacks, and the constants that rules use. */
@NullMarked
package dev.brawl.model;

import org.jspecify.annotations.NullMarked;
