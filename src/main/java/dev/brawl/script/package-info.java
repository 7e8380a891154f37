/**
 * API. What the DRL that comes from OpenBOR scripts calls, beside the ordinary commands: values whose type is known
 * only in a fight, the engine's numbers, and its functions that have no command of their own.
 */
@NullMarked
package dev.brawl.script;

import org.jspecify.annotations.NullMarked;
