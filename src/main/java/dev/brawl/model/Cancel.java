package dev.brawl.model;

import lombok.Value;

/** A {@code cancel} line: another move may cut the animation short. */
@Value(staticConstructor = "of")
public class Cancel {
    /** The frames on which it may. */
    Range frames;

    /** How many hits the animation must have made by then. Blocked ones count. */
    int hits;

    /** The lower-case name of the other move. */
    String move;
}
