package dev.brawl.event;

import dev.brawl.model.Movement;
import dev.brawl.world.Moves;

/** The steps by which native rules change an entity's state, animation and motion. */
public interface StateSteps extends BodyView, Moves {
    /** Sets these marks. */
    void mark(Mark... marks);

    /** Clears these marks. */
    void unmark(Mark... marks);

    /** Replaces what it is waiting for. */
    void startAction(Action action);

    /** Replaces what it does by itself. */
    void setRoutine(Routine routine);

    /** Sets its wait time to so many ticks from now. */
    void waitFor(int ticks);

    /** Sets its next think to so many ticks from now. */
    void thinkIn(int ticks);

    /** Goes on in this animation from the same frame, with no event for that frame. */
    void continueAs(String animation);

    /** Skips to the last frame of the current animation. */
    default void showLastFrame() {
        showFrame(getCurrent().getFrameCount() - 1);
    }

    /** Takes all its velocity. */
    void stop();

    /** Takes its velocity along the floor. */
    default void stopSliding() {
        slide(0, 0);
    }

    /** Sets its velocity along the floor, with x to the right. */
    void slide(double x, double z);

    /** Moves it along its facing at this speed. */
    default void slideForward(double speed) {
        slide(getFacing().sign() * speed, 0);
    }

    /** Has it fall: gravity pulls it, it lands on the terrain beneath it, and it sinks into pits. */
    default void fallFreely() {
        mark(Mark.GRAVITY, Mark.FOLLOWS_TERRAIN, Mark.FALLS_IN_PITS);
        setSubjectToWall(true);
        setSubjectToPlatform(true);
        setSubjectToBasemap(true);
    }

    /** Gives it this upward speed and lifts it off the ground; 0 does nothing. */
    void lift(double speed);

    /** Sets the velocity that it takes at each think as a shot or bomb, with x along its facing. */
    void setSpeed(double x, double y, double z);

    /** Replaces its marks of gravity and terrain with these. */
    void setMovement(Movement movement);

    /** Sets where along x it walks to, as a follower. */
    void headForX(double x);

    /** Sets where along z it walks to. */
    void headForZ(double z);
}
