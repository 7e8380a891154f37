package dev.brawl.model;

import dev.brawl.base.AnimationNames;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lombok.Builder;
import lombok.Singular;
import lombok.Value;
import org.jspecify.annotations.Nullable;

/** An immutable run of frames, with what happens on some of them. Frames count from 0. */
@Value
@Builder(toBuilder = true, builderMethodName = "")
public class Animation {
    /** The frame of an event that the animation does not have. */
    public static final int NO_FRAME = -1;

    /** Lower-case and interned. */
    String name;

    @Singular
    List<Frame> frames;

    /** One for each frame; none for an animation built in code. */
    @Singular
    List<Sprite> sprites;

    boolean loop;
    int loopStart;

    /** The frame in place of which the loop starts again; 0 for the end of the animation. */
    int loopEnd;

    /** Animations that share this value swap without restarting. */
    @Nullable String sync;

    /** What a bounce divides the velocity by; 0 for no bounce. */
    float bounceFactor;

    /** Whether its attacks keep to the first target that they hit. */
    boolean attackOne;

    /** Whether gravity is off while it plays. */
    boolean dive;

    /** How far the entity reaches up while it plays: {@code animheight}; 0 for the entity's own height. */
    int height;

    int flipFrame;
    int dropFrame;
    int landFrame;
    int unsummonFrame;

    /** The effect spawned on reaching the drop frame. */
    @Nullable String dropEffect;

    /** The effect spawned on reaching the land frame. */
    @Nullable String landEffect;

    @Nullable Jump jump;

    /** The model that {@code spawn} and {@code summon} create. */
    @Nullable String subEntity;

    @Nullable FrameSpawn spawn;

    @Nullable FrameSpawn summon;

    @Nullable Projectile projectile;

    @Nullable WeaponFrame weaponFrame;

    /** What plays after a hit that meets the follow condition, or after a counter. */
    @Nullable String followAnimation;

    FollowCondition followCondition;

    @Nullable Counter counter;

    @Nullable EnergyCost energyCost;

    /** The types that may not choose it: the third number of {@code energycost}. */
    Set<EntityType> barredTypes;

    /** The moves that may cut it short. */
    @Singular
    List<Cancel> cancels;

    /** The declared {@code range} along x. */
    @Nullable Range range;

    /** The declared {@code rangea}, {@code rangez} and {@code rangeb}. */
    @Nullable Range rangeY;

    @Nullable Range rangeZ;

    @Nullable Range rangeBase;

    /** Where it was declared; empty and 0 for one built in code. */
    String file;

    int line;

    /** A builder that starts from the defaults for an animation of that name. */
    public static AnimationBuilder builder(String name) {
        String canonical = AnimationNames.canonical(name).intern();
        return new AnimationBuilder()
                .name(canonical)
                .sync(AnimationNames.defaultSync(canonical))
                .bounceFactor(AnimationNames.isFall(canonical) ? 4 : 0)
                .attackOne(AnimationNames.isGrabAttack(canonical))
                .energyCost(canonical.equals("special") ? EnergyCost.SPECIAL : null)
                .barredTypes(Set.of())
                .flipFrame(NO_FRAME)
                .dropFrame(NO_FRAME)
                .landFrame(NO_FRAME)
                .unsummonFrame(NO_FRAME)
                .followCondition(FollowCondition.ALWAYS)
                .file("");
    }

    /** An animation that plays once. */
    public static Animation of(String name, Frame... frames) {
        return builder(name).frames(List.of(frames)).build();
    }

    public static Animation looping(String name, Frame... frames) {
        return builder(name).loop(true).frames(List.of(frames)).build();
    }

    public Frame frame(int index) {
        return frames.get(index);
    }

    public int getFrameCount() {
        return frames.size();
    }

    /** Whether a fighter that chooses it pays its energy cost. Only the specials are priced. */
    public boolean isPriced() {
        return name.contains("special");
    }

    /** Whether it is finished once this frame has had its time. */
    public boolean endsAfter(int index) {
        return !loopsAfter(index) && index + 1 >= frames.size();
    }

    /** The frame that follows this one, unless it {@link #endsAfter} it. */
    public int frameAfter(int index) {
        return loopsAfter(index) ? loopStart : index + 1;
    }

    private boolean loopsAfter(int index) {
        return loop && index + 1 == (loopEnd == 0 ? frames.size() : loopEnd);
    }

    /** The names of the models that it can spawn. */
    public Set<String> spawnedModels() {
        Stream<String> own = Stream.of(subEntity, dropEffect, landEffect, jump == null ? null : jump.getEffect())
                .flatMap(Stream::ofNullable);
        Stream<String> thrown = projectile == null ? Stream.empty() : projectile.models();
        Stream<String> children = frames.stream()
                .flatMap(frame -> frame.getChildSpawns().stream())
                .map(ChildSpawn::getModel);
        return Stream.concat(own, Stream.concat(thrown, children)).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    @Override
    public String toString() {
        return name;
    }

    /** Has a method for each property, and {@code frame}, which adds one frame. */
    @SuppressWarnings("NullAway.Init")
    public static class AnimationBuilder {}

    /** When a hit starts the follow animation: {@code followcond} 1 to 5. */
    public enum FollowCondition {
        ALWAYS,
        HOSTILE,
        /** The target is hostile, did not block, and has health left. */
        HOSTILE_SURVIVED,
        /** As {@link #HOSTILE_SURVIVED}, and the target can be grabbed. */
        HOSTILE_GRABBABLE,
        /** The target is hostile, blocked, and has health left. */
        HOSTILE_BLOCKED
    }

    /** {@code jumpframe}: a toss, with x along the facing. */
    @Value(staticConstructor = "of")
    public static class Jump {
        int frame;
        Xyz velocity;

        /** The model spawned at take-off. */
        @Nullable String effect;
    }

    /** {@code weaponframe}: a change to the model of that number in the weapon list. */
    @Value(staticConstructor = "of")
    public static class WeaponFrame {
        int frame;

        /** From 1; 0 is the unarmed model. */
        int weapon;

        /** Whether the animation plays on; otherwise the entity goes idle. */
        boolean keepAnimation;
    }

    /** Whether it never finishes, because it loops or holds a frame for ever. */
    public boolean isEndless() {
        return (loop && loopEnd <= frames.size()) || frames.stream().anyMatch(frame -> frame.getDuration() <= 0);
    }
}
