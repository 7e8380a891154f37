/** API: the questions that the engine puts to native rules, and to pack rules that replace them. */
@NullMarked
package dev.brawl.event.decision;

import org.jspecify.annotations.NullMarked;
