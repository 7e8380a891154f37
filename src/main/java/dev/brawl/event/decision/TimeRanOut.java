package dev.brawl.event.decision;

/** The level's time is over, and {@code self} is a player. */
public final class TimeRanOut extends VetoEvent {}
