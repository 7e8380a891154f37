package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Facing;
import dev.brawl.model.FacingRule;
import dev.brawl.model.Following;
import dev.brawl.world.Aspect;
import dev.brawl.world.Reads;
import lombok.Getter;
import org.jspecify.annotations.Nullable;

/** At a think of the follower {@code self}, its place or facing may call for something. */
@Getter
public final class FollowDue extends DecisionEvent {
    /** Whom it follows. */
    private final Body parent;

    /** Its model's settings for that. */
    private final Following following;

    /** Where the target point lies. */
    private final Bearing bearing;

    /** Whether its wait is over, so that it may choose a destination. */
    private final boolean rested;

    private @Nullable Facing wanted;

    /** Raised by the engine only. */
    public FollowDue(Body self, Body parent, Following following, Bearing bearing, boolean rested) {
        super(self);
        this.parent = parent;
        this.following = following;
        this.bearing = bearing;
        this.rested = rested;
    }

    /** The way that a rule wants it to face, if that is not the way it faces. */
    @Reads(Aspect.DECISION)
    public @Nullable Facing getWanted() {
        return wanted;
    }

    /** Whether the target point is ahead of it. */
    @Reads(Aspect.FACING)
    public boolean isFacingTarget() {
        return (bearing.getX() - getSelf().getX()) * getSelf().getFacing().sign() >= 0;
    }

    /** Wants it to face its parent by this rule. */
    public void face(FacingRule rule) {
        Facing facing = getBody().turned(rule, parent);
        if (facing != getSelf().getFacing()) {
            wanted = facing;
            getBody().decided();
        }
    }
}
