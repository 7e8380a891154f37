package dev.brawl.event.decision;

/** The host tells {@code self} to walk or to jump. Does it obey? */
public final class SteeringTest extends VetoEvent {}
