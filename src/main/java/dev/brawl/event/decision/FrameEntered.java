package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Animation;
import dev.brawl.model.ChildSpawn;
import dev.brawl.model.Projectile;
import java.util.List;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} has entered a frame. */
@Getter
@RequiredArgsConstructor
public final class FrameEntered extends DecisionEvent {
    /** The animation that it plays. */
    private final Animation current;

    /** The frame, from 0. */
    private final int frame;

    /** The frame's child spawn entries. */
    public List<ChildSpawn> getChildren() {
        return current.frame(frame).getChildSpawns();
    }

    /** Whether it is a throw, shoot or toss frame. */
    public boolean isThrowing() {
        Projectile thrown = current.getProjectile();
        return thrown != null && thrown.isLaunchedOn(frame);
    }
}
