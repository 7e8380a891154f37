package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;

/** Another second has passed for the guard pool of {@code self}. */
public final class GuardRecoveryDue extends DecisionEvent {}
