package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;

/** {@code self} goes idle. If no rule plays an animation that it has, it plays {@code idle}. */
public final class IdleRequested extends DecisionEvent {}
