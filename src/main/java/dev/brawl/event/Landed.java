package dev.brawl.event;

/** {@code self} has touched the ground, and has stopped or bounced. Each bounce lands again. */
public final class Landed extends EntityEvent {}
