package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;

/** The host has asked for {@code self} to come down from a throw on its feet. */
public final class SafeLandingAsked extends DecisionEvent {}
