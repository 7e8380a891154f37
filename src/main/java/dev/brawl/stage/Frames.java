package dev.brawl.stage;

import dev.brawl.engine.Actor;
import dev.brawl.engine.Playback;
import dev.brawl.engine.StageAccess;
import dev.brawl.model.Animation;
import dev.brawl.model.Frame;
import dev.brawl.world.Saturating;
import lombok.RequiredArgsConstructor;

/** Steps animations. */
@RequiredArgsConstructor
final class Frames {
    private final StageAccess engine;
    private final Grid grid;

    /** A frame advances only on the very tick that it is due, so one that is due in the past holds. */
    void advanceIfDue(Actor actor) {
        Playback playback = actor.playback;
        if (playback.dueTime != engine.level().now || !playback.animating) {
            return;
        }
        Animation animation = playback.animation;
        if (animation.endsAfter(playback.frame)) {
            engine.animationFinished(actor);
            return;
        }
        int next = animation.frameAfter(playback.frame);
        if (next >= 0 && next < animation.getFrameCount()) {
            playback.show(next);
            begin(actor);
            engine.frameEntered(actor);
        }
    }

    /** Starts the time of the frame that the entity shows, and makes that frame's moves. */
    void begin(Actor actor) {
        Playback playback = actor.playback;
        Frame frame = playback.shown;
        if (playback.animating) {
            int duration = frame.getDuration();
            playback.dueTime = duration < 0 ? Integer.MAX_VALUE : Saturating.add(engine.level().now, duration);
        }
        actor.motion.enter(playback);
        grid.measure(actor);
    }
}
