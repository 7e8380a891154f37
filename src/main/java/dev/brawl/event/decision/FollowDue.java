package dev.brawl.event.decision;

import dev.brawl.event.Action;
import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Facing;
import dev.brawl.model.FacingRule;
import dev.brawl.model.Following;
import dev.brawl.world.Aspect;
import dev.brawl.world.Reads;
import lombok.AccessLevel;
import lombok.Getter;
import org.jspecify.annotations.Nullable;

/** The follower {@code self} thinks, and may turn, set off or be recalled. */
@Getter
public final class FollowDue extends DecisionEvent {
    /** Whom it follows. */
    private final Body parent;

    /** Its model's settings for that. */
    private final Following following;

    @Getter(AccessLevel.NONE)
    private final Bearing facingLeft;

    @Getter(AccessLevel.NONE)
    private final Bearing facingRight;

    /** Whether its wait is over, so that it may choose a destination. */
    private final boolean rested;

    private @Nullable Facing wanted;

    /** Raised by the engine only. */
    public FollowDue(Body self, Body parent, Following following, Bearing bearing, Bearing turned, boolean rested) {
        this.parent = parent;
        this.following = following;
        this.facingLeft = self.getFacing() == Facing.LEFT ? bearing : turned;
        this.facingRight = self.getFacing() == Facing.LEFT ? turned : bearing;
        this.rested = rested;
    }

    /** Where the target point lies. Ranges are measured along its facing, so a turn changes this. */
    @Reads(Aspect.FACING)
    public Bearing getBearing() {
        return getSelf().getFacing() == Facing.LEFT ? facingLeft : facingRight;
    }

    /** The way that a rule wants it to face, if that is not the way it faces. */
    @Reads(Aspect.DECISION)
    public @Nullable Facing getWanted() {
        return wanted;
    }

    /** Whether the target point is ahead of it. */
    @Reads({Aspect.FACING, Aspect.POSITION})
    public boolean isFacingTarget() {
        return (getBearing().getX() - getSelf().getX()) * getSelf().getFacing().sign() >= 0;
    }

    /** Whether the direction rule would turn it straight back: the range turns with it, and may leave the parent out. */
    @Reads({Aspect.FACING, Aspect.POSITION})
    public boolean isTurnedAsTold() {
        Facing facing = getSelf().getFacing();
        return (facing == Facing.LEFT ? facingRight : facingLeft).isInsideDirectionRange()
                && following
                                .getDirection()
                                .apply(facing.opposite(), getSelf().getX(), parent.getFacing(), parent.getX())
                        == facing;
    }

    /** Wants it to face its parent by this rule. */
    public void face(FacingRule rule) {
        Facing facing = getBody().turned(rule, parent);
        if (facing != getSelf().getFacing()) {
            wanted = facing;
            getBody().noteDecision();
        }
    }

    /** Has it leave off following to wait for this, and ends the event. */
    public void interruptFor(Action action) {
        settle();
        getBody().startAction(action);
    }

    /** Has it carry on as it is, and ends the event. */
    public void carryOn() {
        settle();
    }
}
