package dev.brawl.world;

import dev.brawl.model.FacingRule;
import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;

/** How a bound entity follows its target. Immutable: each method returns a changed copy. */
@Value
@Builder(toBuilder = true, access = AccessLevel.PRIVATE)
public class Binding {
    double x;
    double y;
    double z;
    FacingRule facingRule;
    boolean sameAnimation;
    boolean sameFrame;
    boolean removedOnMismatch;

    /** With {@code removedOnMismatch}: these spare it when it lacks the animation, or only the frame. */
    boolean keptWithoutAnimation;

    boolean keptWithoutFrame;

    /** Along these axes it moves by itself. */
    boolean looseX;

    boolean looseY;
    boolean looseZ;

    /** A binding at this offset from the target, with x along the target's facing. */
    public static Binding at(double x, double y, double z) {
        return builder().x(x).y(y).z(z).facingRule(FacingRule.NONE).build();
    }

    /** Turns the entity by this rule on every tick. */
    public Binding facing(FacingRule rule) {
        return toBuilder().facingRule(rule).build();
    }

    /** Plays the animation that the target plays. */
    public Binding matchAnimation() {
        return toBuilder().sameAnimation(true).build();
    }

    /** Shows the animation and the frame that the target shows. */
    public Binding matchFrame() {
        return toBuilder().sameAnimation(true).sameFrame(true).build();
    }

    /** Removes the entity, and not just the binding, when it lacks that animation or frame. */
    public Binding removeOnMismatch() {
        return removeOnMismatch(true, true);
    }

    /** The same for a missing animation, for a missing frame, or for both. */
    public Binding removeOnMismatch(boolean animation, boolean frame) {
        return toBuilder()
                .removedOnMismatch(animation || frame)
                .keptWithoutAnimation(frame && !animation)
                .keptWithoutFrame(animation && !frame)
                .build();
    }

    /** Follows the target along these axes only. */
    public Binding along(boolean alongX, boolean alongY, boolean alongZ) {
        return toBuilder().looseX(!alongX).looseY(!alongY).looseZ(!alongZ).build();
    }
}
