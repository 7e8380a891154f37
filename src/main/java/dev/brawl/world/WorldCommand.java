package dev.brawl.world;

/** A command in the form of a fact. Insert it into {@link World#session()}, and {@code fireAllRules()} runs it. */
public interface WorldCommand {
    /** Carries it out, with all the events that it causes. */
    void runIn(World world);
}
