package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;

/** The last boss has died, and {@code self} is one of the entities that are left. */
public final class BossDefeated extends DecisionEvent {}
