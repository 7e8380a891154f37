/** Internal: puts the compiler's errors in a designer's terms. */
@NullMarked
package dev.brawl.drools.advice;

import org.jspecify.annotations.NullMarked;
