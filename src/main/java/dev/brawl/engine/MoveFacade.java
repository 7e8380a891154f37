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
    MoveFacade(Engine engine, @Nullable String id, Model origin, int serial, Values initial) {
        super(engine, id, origin, serial, initial);
    }

    @Override
    public void play(@Nullable String animation) {
        note("play", animation);
        command(() -> engine.animator.play(this, animation));
    }

    @Override
    public void restart(@Nullable String animation) {
        note("restart", animation);
        command(() -> engine.animator.start(this, animation, true));
    }

    @Override
    public void showFrame(int frame) {
        note("showFrame", frame);
        command(() -> engine.animator.jumpTo(this, frame));
    }

    @Override
    public void swapFrame(int frame) {
        note("swapFrame", frame);
        command(() -> engine.animator.swapFrame(this, frame));
    }

    @Override
    public void pose(String animation, int frame) {
        note("pose", animation, frame);
        command(() -> engine.animator.pose(this, animation, frame));
    }

    @Override
    public void switchToAttack(@Nullable String animation, boolean restart) {
        note("switchToAttack", animation, restart);
        long marks = Mark.ATTACKING.bit() | Mark.AWAITS_GROUND.bit();
        command(() -> engine.actions.switchTo(this, Action.ANIMATE, marks, animation, restart));
    }

    @Override
    public void switchToAnimation(@Nullable String animation, boolean restart) {
        note("switchToAnimation", animation, restart);
        command(() -> engine.actions.switchTo(this, Action.ANIMATE, 0, animation, restart));
    }

    @Override
    public void switchToIdle(@Nullable String animation, boolean restart) {
        note("switchToIdle", animation, restart);
        command(() -> engine.actions.switchTo(this, Action.NONE, Mark.IDLING.bit(), animation, restart));
    }

    @Override
    public void setEnding(Ending ending) {
        note("setEnding", ending);
        command(() -> Actions.setEnding(this, ending));
    }

    @Override
    public void setIdling(boolean on) {
        note("setIdling", on);
        command(() -> put(Mark.IDLING, on));
    }

    @Override
    public void setAttacking(boolean on) {
        note("setAttacking", on);
        command(() -> put(Mark.ATTACKING, on));
    }

    @Override
    public void setBlocking(boolean on) {
        note("setBlocking", on);
        command(() -> put(Mark.BLOCKING, on));
    }

    @Override
    public void setJumping(boolean on) {
        note("setJumping", on);
        command(() -> put(Mark.JUMPING, on));
    }

    @Override
    public void setRunning(boolean on) {
        note("setRunning", on);
        command(() -> put(Mark.RUNNING, on));
    }

    @Override
    public void setInPain(boolean on) {
        note("setInPain", on);
        command(() -> put(Mark.IN_PAIN, on));
    }

    @Override
    public void setFalling(boolean on) {
        note("setFalling", on);
        command(() -> put(Mark.FALLING, on));
    }

    @Override
    public void setDown(boolean on) {
        note("setDown", on);
        command(() -> put(Mark.DOWN, on));
    }

    @Override
    public void setBlasted(boolean on) {
        note("setBlasted", on);
        command(() -> put(Mark.BLASTED, on));
    }

    @Override
    public void setGrabbable(boolean on) {
        note("setGrabbable", on);
        command(() -> Grabs.setGrabbable(this, on));
    }

    @Override
    public void setSpeed(double speed) {
        note("setSpeed", speed);
        command(() -> Actions.setSpeed(this, speed));
    }

    @Override
    public void setBase(double base) {
        note("setBase", base);
        command(() -> put(BASE, Mover.finite(base)));
    }

    @Override
    public void hover(int ticks) {
        note("hover", ticks);
        command(() -> schedule(GRAVITY_TIME, ticks));
    }

    @Override
    public boolean seize(Entity other) {
        note("seize", other);
        return ask(() -> engine.holds.seize(this, level.own(other)));
    }

    @Override
    public void carry(double dx, double dy, double dz) {
        note("carry", dx, dy, dz);
        command(() -> engine.holds.carry(this, Binding.at(dx, dy, dz)));
    }

    @Override
    public void throwHeld(double x, double y, double z, int landingForce) {
        note("throwHeld", x, y, z, landingForce);
        command(() -> engine.holds.hurl(this, x, y, z, landingForce));
    }

    @Override
    public @Nullable Entity findNearestFoe() {
        note("findNearestFoe");
        return exists() ? engine.calls.get(() -> engine.foes.nearest(this)) : null;
    }

    @Override
    public @Nullable Entity findTarget(@Nullable String animation, int detection) {
        note("findTarget", animation, detection);
        return exists() ? engine.calls.get(() -> engine.foes.target(this, animation, detection)) : null;
    }

    @Override
    public @Nullable String whyIllegal(String move) {
        note("whyIllegal", move);
        return exists() ? engine.calls.get(() -> engine.legalMoves.whyIllegal(this, move)) : "it has been removed";
    }

    @Override
    public boolean tryMove(@Nullable String move) {
        if (move == null) {
            return false;
        }
        note("tryMove", move);
        return ask(() -> engine.legalMoves.tryMove(this, move));
    }

    @Override
    public @Nullable String nextChainAttack() {
        note("nextChainAttack");
        return exists() ? engine.calls.get(() -> engine.legalMoves.nextChainAttack(this)) : null;
    }

    @Override
    public void disableMove(String move) {
        note("disableMove", move);
        command(() -> Actions.setDisabled(this, move, true));
    }

    @Override
    public void enableMove(String move) {
        note("enableMove", move);
        command(() -> Actions.setDisabled(this, move, false));
    }

    @Override
    public void setCombo(int hits) {
        note("setCombo", hits);
        command(() -> Pools.setCombo(this, hits));
    }

    @Override
    public void setScore(int score) {
        note("setScore", score);
        command(() -> engine.players.setScore(this, score));
    }

    @Override
    public void addScore(int points) {
        note("addScore", points);
        command(() -> engine.players.award(this, points));
    }
}
