package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;

/** {@code self} has come down on its base, and still has its velocity. */
public final class GroundReached extends DecisionEvent {}
