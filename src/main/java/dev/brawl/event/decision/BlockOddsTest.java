package dev.brawl.event.decision;

/** A hit meets the raised guard of {@code self}. Does its luck hold? */
public final class BlockOddsTest extends VetoEvent {}
