package dev.brawl.balance;

/** A fight cannot go on. The message says why, in words for a table. */
final class Stalemate extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stalemate(String reason) {
        super(reason, null, false, false);
    }
}
