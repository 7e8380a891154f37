package dev.brawl.event;

/**
 * An event that comes too often to raise for nothing. It is raised only where a rule, a listener or a tracer asks for
 * it. A rule whose event says {@code model == "..."} asks for it on that model's entities alone.
 */
public abstract class OnDemandEvent extends EntityEvent {}
