package dev.brawl.world;

import dev.brawl.model.Facing;
import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import org.jspecify.annotations.Nullable;

/** What a new entity has before {@code Spawned} is raised. Immutable: each method returns a changed copy. */
@Value
@Builder(toBuilder = true, access = AccessLevel.PRIVATE)
public class Spawn {
    String model;

    @Nullable String id;

    double x;
    double y;
    double z;

    @Nullable Facing facing;

    @Nullable Entity parent;

    @Nullable Entity owner;

    @Nullable Entity varsSource;

    @Nullable String item;

    @Nullable Object attachment;

    @Nullable Integer playerIndex;

    boolean summon;
    boolean boss;

    /** A spawn of this model. */
    public static Spawn of(String model) {
        return builder().model(model).build();
    }

    /** The place: on the stage when the world spawns it; an offset, x along the facing, when an entity does. */
    public Spawn at(double x, double y, double z) {
        return toBuilder().x(x).y(y).z(z).build();
    }

    /** Its id, which no existing entity may have. */
    public Spawn id(String id) {
        return toBuilder().id(id).build();
    }

    /** The way it faces: by default the spawner's, or right. */
    public Spawn facing(Facing facing) {
        return toBuilder().facing(facing).build();
    }

    /** Its parent. */
    public Spawn parent(@Nullable Entity parent) {
        return toBuilder().parent(parent).build();
    }

    /** Its owner. */
    public Spawn owner(@Nullable Entity owner) {
        return toBuilder().owner(owner).build();
    }

    /** Makes it the summon of its parent, which is the spawner unless one is named. */
    public Spawn subEntity() {
        return toBuilder().summon(true).build();
    }

    /** Starts it with a copy of this entity's variables. */
    public Spawn varsFrom(@Nullable Entity source) {
        return toBuilder().varsSource(source).build();
    }

    /** Makes it a boss: the level is completed when the last boss dies. */
    public Spawn boss() {
        return toBuilder().boss(true).build();
    }

    /** Makes it the player of this index, from 0, with the lives, score and variables that this player had last. */
    public Spawn player(int index) {
        if (index < 0) {
            throw new IllegalArgumentException("players count from 0, so there is no player " + index);
        }
        return toBuilder().playerIndex(index).build();
    }

    /** The model that it drops when it dies. */
    public Spawn carrying(String item) {
        return toBuilder().item(item).build();
    }

    /** The host's own object for it. */
    public Spawn attach(Object attachment) {
        return toBuilder().attachment(attachment).build();
    }
}
