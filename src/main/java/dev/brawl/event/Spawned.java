package dev.brawl.event;

/** {@code self} is new, with its first frame, links and variables in place. OpenBOR's onspawn. */
public final class Spawned extends HookEvent {}
