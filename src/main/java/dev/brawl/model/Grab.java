package dev.brawl.model;

import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;

/** How a model grabs and throws, and is grabbed and thrown. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class Grab {
    public static final Grab DEFAULT = builder()
            .distance(36)
            .facesHeld(true)
            .turnsHeld(true)
            .throwDamage(21)
            .throwX(2.5f)
            .throwFrame(Animation.NO_FRAME)
            .build();

    /** How far apart holder and held stand. */
    float distance;

    /** It can grab a target whose resistance is at most this. */
    int force;

    /** {@code antigrab}. */
    int resistance;

    /** Added to the resistance while not in pain: {@code paingrab}. */
    int painResistance;

    /** The landing damage of those that it throws. */
    int throwDamage;

    /** The frame of its throw animation that lets go: {@code throwframewait}. */
    int throwFrame;

    /** Its own horizontal speed when thrown. */
    float throwX;

    /** Its own upward speed when thrown. A built model has its jump height here in place of 0. */
    float throwY;

    /** Whether it turns to the one that it grabs: bit 1 of {@code grabflip}. */
    boolean facesHeld;

    /** Whether the one that it grabs is turned to it: bit 2 of {@code grabflip}. */
    boolean turnsHeld;

    /** Whether it can turn round while holding. */
    boolean turn;

    /** Whether the grab animation must finish before it acts. */
    boolean finish;
}
