/** Results and traces, written for people and for other programs. */
@NullMarked
package dev.brawl.report;

import org.jspecify.annotations.NullMarked;
