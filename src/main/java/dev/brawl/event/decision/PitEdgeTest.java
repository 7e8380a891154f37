package dev.brawl.event.decision;

/** {@code self} is on the ground, and its move leads over a pit. Does it go on? */
public final class PitEdgeTest extends VetoEvent {}
