package dev.brawl.event;

import dev.brawl.world.Entity;

/**
 * An entity as native rules see it, and the pack rules that replace them: with its inner state, and the steps that
 * its commands are made of. The steps are for use inside a rule only.
 */
public interface Body extends Entity, CombatSteps, SpawnSteps {
    /** The current tick of its world. */
    int now();

    /** Notes that a rule has changed a value of one of its events which other rules read. */
    void noteDecision();
}
