package dev.brawl.engine;

import dev.brawl.engine.combat.Grabs;
import dev.brawl.engine.combat.Pools;
import dev.brawl.engine.motion.Actions;
import dev.brawl.engine.motion.Mover;
import dev.brawl.event.Action;
import dev.brawl.event.Mark;
import dev.brawl.model.Ending;
import dev.brawl.model.Model;
import dev.brawl.scenario.format.Values;
import dev.brawl.world.Binding;
import dev.brawl.world.Entity;
import org.jspecify.annotations.Nullable;

/** The commands that moves are made of. Like the others, each is one call into a mechanism. */
abstract class MoveFacade extends EntityFacade {
    MoveFacade(Engine engine, String id, Model origin, int serial, Values initial) {
        super(engine, id, origin, serial, initial);
    }

    @Override
    public void play(@Nullable String animation) {
        command(() -> engine.animator.play(this, animation));
    }

    @Override
    public void restart(@Nullable String animation) {
        command(() -> engine.animator.start(this, animation, true));
    }

    @Override
    public void showFrame(int frame) {
        command(() -> engine.animator.jumpTo(this, frame));
    }

    @Override
    public void swapFrame(int frame) {
        command(() -> engine.animator.swapFrame(this, frame));
    }

    @Override
    public void pose(String animation, int frame) {
        command(() -> engine.animator.pose(this, animation, frame));
    }

    @Override
    public void switchToAttack(@Nullable String animation, boolean restart) {
        command(() -> engine.actions.switchTo(this, Action.ANIMATE, Mark.ATTACKING.bit(), animation, restart));
    }

    @Override
    public void switchToAnimation(@Nullable String animation, boolean restart) {
        command(() -> engine.actions.switchTo(this, Action.ANIMATE, 0, animation, restart));
    }

    @Override
    public void switchToIdle(@Nullable String animation, boolean restart) {
        command(() -> engine.actions.switchTo(this, Action.NONE, Mark.IDLING.bit(), animation, restart));
    }

    @Override
    public void setEnding(Ending ending) {
        command(() -> Actions.setEnding(this, ending));
    }

    @Override
    public void setIdling(boolean on) {
        command(() -> put(Mark.IDLING, on));
    }

    @Override
    public void setAttacking(boolean on) {
        command(() -> put(Mark.ATTACKING, on));
    }

    @Override
    public void setBlocking(boolean on) {
        command(() -> put(Mark.BLOCKING, on));
    }

    @Override
    public void setJumping(boolean on) {
        command(() -> put(Mark.JUMPING, on));
    }

    @Override
    public void setRunning(boolean on) {
        command(() -> put(Mark.RUNNING, on));
    }

    @Override
    public void setInPain(boolean on) {
        command(() -> put(Mark.IN_PAIN, on));
    }

    @Override
    public void setFalling(boolean on) {
        command(() -> put(Mark.FALLING, on));
    }

    @Override
    public void setDown(boolean on) {
        command(() -> put(Mark.DOWN, on));
    }

    @Override
    public void setBlasted(boolean on) {
        command(() -> put(Mark.BLASTED, on));
    }

    @Override
    public void setGrabbable(boolean on) {
        command(() -> Grabs.setGrabbable(this, on));
    }

    @Override
    public void setSpeed(double speed) {
        command(() -> Actions.setSpeed(this, speed));
    }

    @Override
    public void setBase(double base) {
        command(() -> put(BASE, Mover.finite(base)));
    }

    @Override
    public void hover(int ticks) {
        command(() -> schedule(GRAVITY_TIME, ticks));
    }

    @Override
    public boolean seize(Entity other) {
        return ask(() -> engine.holds.seize(this, level.own(other)));
    }

    @Override
    public void carry(double dx, double dy, double dz) {
        command(() -> engine.holds.carry(this, Binding.at(dx, dy, dz)));
    }

    @Override
    public void throwHeld(double x, double y, double z, int landingForce) {
        command(() -> engine.holds.hurl(this, x, y, z, landingForce));
    }

    @Override
    public @Nullable Entity findNearestFoe() {
        return exists() ? engine.calls.get(() -> engine.foes.nearest(this)) : null;
    }

    @Override
    public @Nullable Entity findTarget(@Nullable String animation, int detection) {
        return exists() ? engine.calls.get(() -> engine.foes.target(this, animation, detection)) : null;
    }

    @Override
    public @Nullable String whyIllegal(String move) {
        return exists() ? engine.calls.get(() -> engine.legalMoves.whyIllegal(this, move)) : "it has been removed";
    }

    @Override
    public boolean tryMove(String move) {
        return ask(() -> engine.legalMoves.tryMove(this, move));
    }

    @Override
    public @Nullable String nextChainAttack() {
        return exists() ? engine.calls.get(() -> engine.legalMoves.nextChainAttack(this)) : null;
    }

    @Override
    public void disableMove(String move) {
        command(() -> Actions.setDisabled(this, move, true));
    }

    @Override
    public void enableMove(String move) {
        command(() -> Actions.setDisabled(this, move, false));
    }

    @Override
    public void setCombo(int hits) {
        command(() -> Pools.setCombo(this, hits));
    }

    @Override
    public void setScore(int score) {
        command(() -> engine.players.setScore(this, score));
    }

    @Override
    public void addScore(int points) {
        command(() -> engine.players.award(this, points));
    }
}
