package dev.brawl.engine.motion;

import dev.brawl.engine.state.Actor;
import dev.brawl.model.Frame;

/** What a frame's {@code move}, {@code movez}, {@code movea} and {@code seta} do to an entity. */
public final class FrameMoves {
    private FrameMoves() {}

    /** Gathers the moves of the frame that the entity has just entered. */
    public static void gather(Actor actor) {
        Frame frame = actor.getCurrentFrame();
        actor.put(
                Actor.PENDING_X,
                actor.readFloat(Actor.PENDING_X)
                        + frame.getMoveX() * actor.getFacing().sign());
        actor.put(Actor.PENDING_Z, actor.readFloat(Actor.PENDING_Z) + frame.getMoveZ());
        int fixedBase = actor.getCurrent().frame(0).getBase();
        if (fixedBase <= 0) {
            actor.put(Actor.BASE, actor.getBase() + frame.getMoveY());
            actor.put(Actor.RAISED, frame.getMoveY() == 0 ? 0 : actor.readFloat(Actor.RAISED) + frame.getMoveY());
        } else if (actor.getBase() <= 0) {
            actor.put(Actor.BASE, fixedBase);
        }
    }

    /** Its base over ground of this height, which the frame may hold it above. */
    public static float baseOver(Actor actor, float ground) {
        Frame frame = actor.getCurrentFrame();
        if (frame.getBase() > 0) {
            return Math.max(ground, frame.getBase() + actor.readFloat(Actor.RAISED));
        }
        return frame.getMoveY() == 0 ? ground : actor.getBase();
    }
}
