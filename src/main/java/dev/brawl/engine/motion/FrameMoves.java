package dev.brawl.engine.motion;

import static dev.brawl.engine.state.InnerProperties.PENDING_X;
import static dev.brawl.engine.state.InnerProperties.PENDING_Z;
import static dev.brawl.engine.state.InnerProperties.RAISED;
import static dev.brawl.world.EntityProperties.BASE;

import dev.brawl.engine.state.Actor;
import dev.brawl.model.Frame;

/** What a frame's {@code move}, {@code movez}, {@code movea} and {@code seta} do to an entity. */
public final class FrameMoves {
    private FrameMoves() {}

    /** Gathers the moves of the frame that the entity has just entered. */
    public static void gather(Actor actor) {
        Frame frame = actor.getCurrentFrame();
        actor.put(
                PENDING_X,
                actor.readFloat(PENDING_X)
                        + frame.getMoveX() * actor.getFacing().sign());
        actor.put(PENDING_Z, actor.readFloat(PENDING_Z) + frame.getMoveZ());
        int fixedBase = actor.getCurrent().frame(0).getBase();
        if (fixedBase <= 0) {
            actor.put(BASE, actor.getBase() + frame.getMoveY());
            actor.put(RAISED, frame.getMoveY() == 0 ? 0 : actor.readFloat(RAISED) + frame.getMoveY());
        } else if (actor.getBase() <= 0) {
            actor.put(BASE, fixedBase);
        }
    }

    /** Its base over ground of this height, which the frame may hold it above. */
    public static float baseOver(Actor actor, float ground) {
        Frame frame = actor.getCurrentFrame();
        if (frame.getBase() > 0) {
            return Math.max(ground, frame.getBase() + actor.readFloat(RAISED));
        }
        return frame.getMoveY() == 0 ? ground : actor.getBase();
    }
}
