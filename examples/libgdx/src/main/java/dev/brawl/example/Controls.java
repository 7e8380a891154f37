package dev.brawl.example;

/** What the player asks for on one frame. The stick's x and z run from -1 to 1. */
record Controls(int x, int z, boolean punch, boolean jump, boolean bomb) {
    static final Controls NONE = new Controls(0, 0, false, false, false);
}
