package dev.brawl.event;

/** The player {@code self} has lost a life. Its removal and its respawn follow. */
public final class LifeLost extends EntityEvent {}
