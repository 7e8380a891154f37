package dev.brawl.stage;

import dev.brawl.engine.motion.Animator;
import dev.brawl.engine.motion.Simulation;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.Rests;
import dev.brawl.model.Animation;
import lombok.RequiredArgsConstructor;

/** The stage's steps of a tick. */
@RequiredArgsConstructor
final class StageSimulation implements Simulation {
    private final Level level;
    private final Animator animator;
    private final Physics physics;
    private final Strikes strikes;

    @Override
    public void act(Actor actor) {
        // A frame advances only on the very tick that it is due, so one that is due in the past holds.
        if (actor.readInt(Actor.FRAME_TIME) == level.now && actor.isAnimating()) {
            advance(actor);
        }
        if (actor.exists()) {
            strikes.tryAttackBoxes(actor);
        }
    }

    @Override
    public void drift(Actor actor) {
        Physics.drift(actor);
    }

    @Override
    public void beginMoves() {
        physics.beginMoves();
    }

    @Override
    public void move(Actor actor) {
        physics.move(actor);
    }

    @Override
    public int restEnd(Actor actor) {
        if (actor.readInt(Actor.ATTACK_ID) != 0 || actor.isStriking() || !Physics.isStill(actor)) {
            return Rests.NO_REST;
        }
        int frameTime = actor.readInt(Actor.FRAME_TIME);
        return actor.isAnimating() && frameTime > level.now ? frameTime : Rests.FOREVER;
    }

    @Override
    public void catchUp(Actor actor, int nextMove) {
        Physics.catchUp(actor, nextMove);
    }

    private void advance(Actor actor) {
        Animation animation = actor.getCurrent();
        if (animation.endsAfter(actor.getFrame())) {
            animator.finish(actor);
        } else if (followsBackward(actor) && animation.frameAfter(animation.getFrameCount() - 1) == 0) {
            animator.jumpTo(actor, Math.floorMod(actor.getFrame() - 1, animation.getFrameCount()));
        } else {
            animator.jumpTo(actor, animation.frameAfter(actor.getFrame()));
        }
    }

    /** Whether it is a follower that moves against the direction of its walking animation. */
    private static boolean followsBackward(Actor actor) {
        if (actor.getDefinition().getFollowing() == null || actor.isPlayer() || !actor.isIdling()) {
            return false;
        }
        return switch (actor.getAnimation()) {
            case "walk" -> actor.getVelocityX() * actor.getFacing().sign() < 0;
            case "up" -> actor.getVelocityZ() > 0;
            case "down" -> actor.getVelocityZ() < 0;
            default -> false;
        };
    }
}
