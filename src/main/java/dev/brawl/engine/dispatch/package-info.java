/** Internal: the way from a call or an event to the rules and the listeners. */
@NullMarked
package dev.brawl.engine.dispatch;

import org.jspecify.annotations.NullMarked;
