/** Internal: what the compiler needs of Drools: its parsers, its code generator and its Java compiler. */
@NullMarked
package dev.brawl.drools.bridge.compiler;

import org.jspecify.annotations.NullMarked;
