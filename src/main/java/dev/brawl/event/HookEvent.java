package dev.brawl.event;

/** One of the nine events for which OpenBOR runs a script. */
public abstract class HookEvent extends EntityEvent {}
