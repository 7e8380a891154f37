package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;

/** A player has respawned, and {@code self} is one of the other entities. */
public final class PlayerReturned extends DecisionEvent {}
