package dev.brawl.engine;

import dev.brawl.model.Animation;
import dev.brawl.model.Frame;

/** Which frame an entity shows. The engine and its simulation both write here. */
public final class Playback {
    /** Stands for the animation of an entity that has never had one. */
    static final Animation NOTHING = Animation.of("", Frame.of(Frame.FOREVER));

    public Animation animation = NOTHING;
    public int frame;

    /** The frame of that number, kept at hand because every tick reads it. */
    public Frame shown = NOTHING.frame(0);

    /** The tick on which the built-in stage goes on to the next frame. */
    public int dueTime;

    public boolean animating;

    /** Whether the animation is the one for a spawn or a respawn. */
    boolean entrance;

    /** Counts starts and finishes, so that a wait can tell whether anything has happened. */
    int serial;

    /** The id that its attack boxes share; 0 between swings. */
    int attackId;

    /** The end of the pause from its own last hit. */
    int recoilUntil = -1;

    /** Whether this very animation is current. Comparing their contents would walk all their frames. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isOn(Animation other) {
        return animation == other;
    }

    void load(Animation next) {
        if (!isOn(next)) {
            animation = next;
            entrance = next.getName().equals("spawn") || next.getName().equals("respawn");
        }
    }

    /** Puts it on this frame of its animation. Even an unchanged reference costs the collector work, if stored. */
    @SuppressWarnings("ReferenceEquality")
    public void show(int number) {
        Frame next = animation.frame(number);
        frame = number;
        if (shown != next) {
            shown = next;
        }
    }
}
