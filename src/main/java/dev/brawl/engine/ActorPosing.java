package dev.brawl.engine;

import dev.brawl.event.Action;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.model.Movement;
import dev.brawl.model.Xyz;
import dev.brawl.world.Aspect;
import dev.brawl.world.Saturating;
import org.jspecify.annotations.Nullable;

/** The steps that change an entity's state, animation and motion. */
interface ActorPosing extends ActorPart {
    @Override
    default void mark(Mark... marks) {
        setMarks(actor().conduct.marks | Mark.mask(marks));
    }

    @Override
    default void unmark(Mark... marks) {
        setMarks(actor().conduct.marks & ~Mark.mask(marks));
    }

    /** Clears one mask of marks, then sets another. */
    default void remark(long cleared, long set) {
        setMarks((actor().conduct.marks & ~cleared) | set);
    }

    private void setMarks(long marks) {
        if (marks != actor().conduct.marks) {
            actor().conduct.marks = marks;
            changed(Aspect.STATE);
        }
    }

    @Override
    default void startAction(Action action) {
        Conduct conduct = actor().conduct;
        if (conduct.action == Action.VANISH && is(Mark.PARKED)) {
            // A used item is out of sight and exempt from the bounds, so nothing else would ever remove it.
            return;
        }
        conduct.actionAsked = Conduct.NOT_ASKED;
        if (isSmartBombing()) {
            // An interrupted special must not leave the screen frozen.
            engine().level.smartBomber = null;
            changed(Aspect.STATE);
        }
        if (conduct.action != action) {
            conduct.action = action;
            changed(Aspect.STATE);
        }
    }

    @Override
    default void setRoutine(Routine routine) {
        actor().conduct.routine = routine;
        actor().conduct.routineAsked = Conduct.NOT_ASKED;
        changed(Aspect.STATE);
    }

    @Override
    default void waitFor(int ticks) {
        actor().conduct.waitTime = Saturating.add(now(), ticks);
    }

    @Override
    default void thinkIn(int ticks) {
        actor().conduct.thinkTime = Saturating.add(now(), ticks);
    }

    @Override
    default void play(@Nullable String animation) {
        engine().animator.start(actor(), animation, false);
    }

    @Override
    default void restart(@Nullable String animation) {
        engine().animator.start(actor(), animation, true);
    }

    @Override
    default void showFrame(int frame) {
        engine().animator.jumpTo(actor(), frame);
    }

    @Override
    default void stop() {
        engine().mover.setVelocity(actor(), 0, 0, 0);
    }

    @Override
    default void halt() {
        slide(0, 0);
    }

    @Override
    default void slide(double x, double z) {
        engine().mover.setVelocity(actor(), x, getVelocityY(), z);
    }

    @Override
    default void lift(double speed) {
        engine().mover.lift(actor(), speed);
    }

    @Override
    default void setBase(double base) {
        actor().motion.base = (float) base;
        changed(Aspect.POSITION);
    }

    @Override
    default void setSpeed(double x, double y, double z) {
        actor().motion.speed = Xyz.of((float) x, (float) y, (float) z);
    }

    @Override
    default void setMovement(Movement movement) {
        remark(Mover.MOVEMENT_MARKS, Mover.marksOf(movement));
    }

    @Override
    default void headForX(double x) {
        actor().motion.destinationX = (float) x;
    }

    @Override
    default void headForZ(double z) {
        actor().motion.destinationZ = (float) z;
    }
}
