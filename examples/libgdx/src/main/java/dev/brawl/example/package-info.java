/** A small brawler: libGDX draws and reads the keys, and Brawl Rules does the fighting. */
@NullMarked
package dev.brawl.example;

import org.jspecify.annotations.NullMarked;
