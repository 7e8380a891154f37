package dev.brawl.event;

/** The entity has had a think: on every second tick for a fighter, and not while it is paused or frozen. */
public final class Thought extends OnDemandEvent {}
