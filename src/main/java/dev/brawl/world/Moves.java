package dev.brawl.world;

import dev.brawl.model.Ending;
import org.jspecify.annotations.Nullable;

/**
 * The commands that moves are made of. Each changes only what it names, so a flinch that shows another animation is
 * still pain. An animation or a frame that the entity lacks changes nothing, since a victim may be of any model.
 */
public interface Moves {
    /** Starts this animation, unless it is the current one. Its action goes on. */
    void play(@Nullable String animation);

    /** The same, from the first frame even if it is the current one. */
    void restart(@Nullable String animation);

    /** Starts this frame of its animation, with the frame's time, commands and effects. */
    void showFrame(int frame);

    /** Shows this frame for the rest of the current one's time, with no event. The animation goes on from there. */
    void swapFrame(int frame);

    /** Shows this frame of this animation, and holds it until something else is played. The frame does nothing. */
    void pose(String animation, int frame);

    /** Ends its pain, fall or block, has it attacking, and plays the animation; then it idles. A jump goes on. */
    default void switchToAttack(@Nullable String animation) {
        switchToAttack(animation, false);
    }

    /** The same, and may restart the current animation. */
    void switchToAttack(@Nullable String animation, boolean restart);

    /** As {@link #switchToAttack(String)}, but it does not count as attacking. */
    default void switchToAnimation(@Nullable String animation) {
        switchToAnimation(animation, false);
    }

    /** The same, and may restart the current animation. */
    void switchToAnimation(@Nullable String animation, boolean restart);

    /** Ends its action and leaves it free to act, in this animation. It keeps its velocity and any grab. */
    default void switchToIdle(@Nullable String animation) {
        switchToIdle(animation, false);
    }

    /** The same, and may restart the current animation. */
    void switchToIdle(@Nullable String animation, boolean restart);

    /** Changes how what it is doing will end. The dead go on with their death. */
    void setEnding(Ending ending);

    /** Sets whether it is free to act. */
    void setIdling(boolean on);

    /** Sets whether it counts as attacking. */
    void setAttacking(boolean on);

    /** Sets whether its guard is up. */
    void setBlocking(boolean on);

    /** Sets whether it counts as jumping. */
    void setJumping(boolean on);

    /** Sets whether it counts as running. */
    void setRunning(boolean on);

    /** Sets whether it counts as flinching. */
    void setInPain(boolean on);

    /** Sets whether it counts as falling, until it next touches the ground. */
    void setFalling(boolean on);

    /** Sets whether it counts as knocked down. */
    void setDown(boolean on);

    /** Sets whether the attack boxes of its fall hit others. */
    void setBlasted(boolean on);

    /** Forbids grabs of it from now on, or allows them. */
    void setGrabbable(boolean on);

    /** Assigns how fast it walks or, as a shot or bomb, flies. */
    void setSpeed(double speed);

    /** Assigns the height of its floor. One that follows the terrain finds its own floor again as it moves. */
    void setBase(double base);

    /** Keeps it at its height for so many ticks, and then its flight goes on. In a hosted world it only spares it gravity. */
    void hover(int ticks);

    /** Takes hold of a living entity where it is, with no test, and returns whether it did. It goes on with its own move. */
    boolean seize(Entity other);

    /** Keeps the entity that it holds at this offset, with dx along its facing, until the grab ends. */
    void carry(double dx, double dy, double dz);

    /**
     * Throws the entity that it holds, with x along its own facing. That hits others as it flies, and takes the force
     * as it lands.
     */
    void throwHeld(double x, double y, double z, int landingForce);

    /** The nearest living entity that it is hostile to, along the floor. Obstacles do not count. */
    @Nullable Entity findNearestFoe();

    /** The foe that OpenBOR's {@code findtarget} picks: the first, or a nearer one ahead. */
    default @Nullable Entity findTarget() {
        return findTarget(null, 0);
    }

    /** The same, among those in the {@code range} of this animation. */
    default @Nullable Entity findTarget(String animation) {
        return findTarget(animation, 0);
    }

    /** The same, with any range for a null animation, and with so much more power to see through {@code stealth}. */
    @Nullable Entity findTarget(@Nullable String animation, int detection);

    /** Whether the rules would let it start this move now: it is free or may cancel, and it can pay. */
    default boolean mayStart(String move) {
        return whyIllegal(move) == null;
    }

    /** Why it may not start this move now, in a few words; null if it may. */
    @Nullable String whyIllegal(String move);

    /** Pays for this move and starts it, if it is legal. Returns whether it was; null is no move. */
    boolean tryMove(@Nullable String move);

    /** The attack of its {@code atchain} that the attack button would start now; null if it has no chain. */
    @Nullable String nextChainAttack();

    /** From now on {@code attack}, {@code animate}, {@code block}, {@code walk} and {@code jump} do not start this move. */
    void disableMove(String move);

    /** Undoes {@link #disableMove}. */
    void enableMove(String move);

    /** Assigns the hits of its combo. One that had ended begins anew. */
    void setCombo(int hits);

    /** Assigns a player's score, with no event. */
    void setScore(int score);

    /** Adds to a player's score, and raises {@code ScoreAwarded}. */
    void addScore(int points);
}
