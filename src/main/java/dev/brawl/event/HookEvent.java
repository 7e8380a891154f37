package dev.brawl.event;

/** An event for which OpenBOR runs a script. */
public abstract class HookEvent extends EntityEvent {}
