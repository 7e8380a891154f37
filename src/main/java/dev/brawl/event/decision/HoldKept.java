package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;

/** The holder {@code self} thinks, and is doing nothing but hold on. */
public final class HoldKept extends DecisionEvent {}
