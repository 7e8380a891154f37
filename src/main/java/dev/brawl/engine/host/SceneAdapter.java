package dev.brawl.engine.host;

import dev.brawl.engine.combat.Hits;
import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.motion.Animator;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.motion.Scene;
import dev.brawl.engine.motion.Simulation;

/** A scene that also takes its part in each tick. It is told of changes from the start, and gets the mechanisms later. */
public interface SceneAdapter extends Scene {
    /** Its steps of a tick, which work through these. */
    Simulation simulation(Events events, Animator animator, Mover mover, Hits hits);
}
