package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;

/** {@code self} is idle, and more than a step away from its floor, as when it has walked off a ledge. */
public final class FootingLost extends DecisionEvent {}
