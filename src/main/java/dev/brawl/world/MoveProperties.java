package dev.brawl.world;

import dev.brawl.model.Model;
import org.jspecify.annotations.Nullable;

/**
 * What moves read and change of one entity. A value that starts as its model's lasts until it is assigned again, or
 * until a weapon with another value is taken up or put away.
 */
public interface MoveProperties extends PropertyValues {
    /** How fast it walks or, as a shot or bomb, flies. */
    @Reads({Aspect.TRAITS, Aspect.STATE})
    float getSpeed();

    /** The share of gravity that it is spared: at 1 it floats, and below 0 it is heavier. */
    default float getAntigravity() {
        return readFloat(ANTIGRAVITY);
    }

    Property<Float> ANTIGRAVITY = Property.settable("antigravity", float.class, Aspect.TRAITS, Model::getAntigravity);

    /** Assigns {@link #getAntigravity}. */
    default void setAntigravity(double share) {
        assign(ANTIGRAVITY, (float) share);
    }

    /** Whether hits never make it flinch: {@code nopain}. */
    default boolean isPainless() {
        return readFlag(PAINLESS);
    }

    Property<Boolean> PAINLESS = Property.settable(
            "painless", boolean.class, Aspect.TRAITS, model -> model.getPain().isDisabled());

    /** Switches {@link #isPainless}. */
    default void setPainless(boolean on) {
        assign(PAINLESS, on);
    }

    /** Whether hits never knock it down while it is on the ground: {@code nodrop 1}. */
    default boolean isSteady() {
        return readFlag(STEADY);
    }

    Property<Boolean> STEADY = Property.settable(
            "steady", boolean.class, Aspect.TRAITS, model -> model.getPain().isFallDisabled());

    /** Switches {@link #isSteady}. */
    default void setSteady(boolean on) {
        assign(STEADY, on);
    }

    /** Whether being in the air is not enough for a hit to knock it down: with {@code steady}, {@code nodrop 2}. */
    default boolean isSteadyInAir() {
        return readFlag(STEADY_IN_AIR);
    }

    Property<Boolean> STEADY_IN_AIR = Property.settable(
            "steadyInAir",
            boolean.class,
            Aspect.TRAITS,
            model -> model.getPain().isFallDisabledInAir());

    /** Switches {@link #isSteadyInAir}. */
    default void setSteadyInAir(boolean on) {
        assign(STEADY_IN_AIR, on);
    }

    /** The score for killing or collecting it. */
    default int getBounty() {
        return readInt(BOUNTY);
    }

    Property<Integer> BOUNTY = Property.settable("bounty", int.class, Aspect.TRAITS, Model::getScore);

    /** Assigns {@link #getBounty}. */
    default void setBounty(int points) {
        assign(BOUNTY, points);
    }

    /** The force that it will take on landing. */
    default int getLandingForce() {
        return readInt(LANDING_FORCE);
    }

    Property<Integer> LANDING_FORCE = Property.settable("landingForce", int.class, Aspect.HITS, model -> 0);

    /** Assigns {@link #getLandingForce}. Its opponent deals it, and any damage before the landing cancels it. */
    default void setLandingForce(int force) {
        assign(LANDING_FORCE, force);
    }

    /** Whether its kind, its last fall and {@code setGrabbable} let it be grabbed. A grab tests more than this. */
    @Reads(Aspect.STATE)
    boolean isGrabbable();

    /** Whether it has been blasted or thrown, so that the attack boxes of its fall hit others. */
    @Reads(Aspect.STATE)
    boolean isBlasted();

    /** The last entity that its current animation has hit, or else the one that it holds. */
    @Reads({Aspect.HITS, Aspect.POPULATION})
    @Nullable Entity getLastHit();

    /** Whether it has this move, and neither {@code disableMove} nor a seal forbids it. */
    @Reads({Aspect.WEAPON, Aspect.TRAITS, Aspect.STATE})
    boolean canUse(String move);

    /** Whether the other is within the {@code range} of this animation on every axis; false if either is missing. */
    @Reads({Aspect.WEAPON, Aspect.POSITION, Aspect.FACING})
    boolean hasInRange(@Nullable Entity other, String animation);
}
