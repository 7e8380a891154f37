/** Internal: the language server. It speaks the protocol, and reads half-typed text; {@code check} finds the mistakes. */
@NullMarked
package dev.brawl.lsp;

import org.jspecify.annotations.NullMarked;
