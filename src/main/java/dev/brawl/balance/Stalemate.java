package dev.brawl.balance;

import org.jspecify.annotations.Nullable;

/** A fight cannot go on. The message says why, in words for a table. */
final class Stalemate extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Why the rules refused a move once the attacker was in its jump or hold; null for any other end. */
    final @Nullable String refusal;

    Stalemate(String reason) {
        this(reason, null);
    }

    Stalemate(String reason, @Nullable String refusal) {
        super(reason, null, false, false);
        this.refusal = refusal;
    }
}
