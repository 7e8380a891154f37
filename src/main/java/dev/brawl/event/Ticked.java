package dev.brawl.event;

/** The entity's turn in a tick begins, before its think. A pause does not stop this, and a freeze does. */
public final class Ticked extends OnDemandEvent {}
