package dev.brawl.engine;

import dev.brawl.event.Action;
import dev.brawl.event.Mark;
import dev.brawl.model.Facing;

/** The moves of a fighter that the game steers. */
interface ActorSteering extends ActorPart {
    @Override
    default boolean walk(double x, double z) {
        return ifFree(() -> {
            if (x != 0 || z != 0) {
                float speed = getDefinition().getSpeed();
                slide(speed * x, speed * z / 2);
                if (x != 0 && !getDefinition().getMovement().isNoFlip()) {
                    setFacing(x > 0 ? Facing.RIGHT : Facing.LEFT);
                }
                mark(Mark.STEERED);
                play("walk");
            } else if (is(Mark.STEERED)) {
                halt();
                engine().animator.showIdle(actor());
            }
        });
    }

    @Override
    default boolean jump() {
        return ifFree(() -> {
            unmark(Mark.IDLING, Mark.STEERED);
            mark(Mark.JUMPING);
            startAction(Action.DROP);
            lift(getDefinition().getJumpHeight());
            restart("jump");
        });
    }

    private boolean ifFree(Runnable move) {
        boolean free =
                exists() && isIdling() && !isDead() && !isAirborne() && !isLinked() && !engine().isHeldStill(actor());
        if (free) {
            command(move);
        }
        return free;
    }
}
