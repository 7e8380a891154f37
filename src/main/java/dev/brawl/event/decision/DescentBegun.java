package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;

/** {@code self} has stopped rising, and has not reached its animation's {@code dropframe}. */
public final class DescentBegun extends DecisionEvent {}
