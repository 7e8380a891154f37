package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import dev.brawl.model.AttackType;
import dev.brawl.model.Reaction;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** A fallback chain is to pick an animation of {@code self}. If no rule chooses one, nothing changes. */
@Getter
@RequiredArgsConstructor
public abstract sealed class AnimationChoice extends DecisionEvent permits PainRequested, AnimationRequested {
    /** Which family of animations. */
    private final Reaction kind;

    /** The type whose animation is wanted. */
    private final AttackType attackType;

    /** The answer. */
    private @Nullable String chosen;

    /** The type's own animation for a hit from behind, such as {@code backpain2}. */
    public String getTypedBack() {
        return attackType.animation(kind, true);
    }

    /** The normal type's, such as {@code backpain}. */
    public String getPlainBack() {
        return AttackType.NORMAL.animation(kind, true);
    }

    /** The type's own animation for a hit from the front, such as {@code pain2}. */
    public String getTypedFront() {
        return attackType.animation(kind, false);
    }

    /** The normal type's, such as {@code pain}. */
    public String getPlainFront() {
        return AttackType.NORMAL.animation(kind, false);
    }

    /** Plays this animation. */
    public void choose(String animation) {
        chosen = animation;
        settle();
    }
}
