package dev.brawl.model;

import dev.brawl.base.Names;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;
import org.jspecify.annotations.Nullable;

/** One child that a frame spawns: the {@code child_spawn_*} commands of one index. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class ChildSpawn {
    /** The words of {@code child_spawn_config}. */
    public enum Flag {
        AUTOKILL_ANIMATION,
        AUTOKILL_HIT,
        BEHAVIOR_BOMB,
        BEHAVIOR_SHOT,
        EXPLODE,
        FACTION_DAMAGE_PARAMETER,
        FACTION_DAMAGE_PARENT,
        FACTION_HOSTILE_PARAMETER,
        FACTION_HOSTILE_PARENT,
        FACTION_INDIRECT_PARAMETER,
        FACTION_INDIRECT_PARENT,
        FACTION_MEMBER_PARAMETER,
        FACTION_MEMBER_PARENT,
        GRAVITY_OFF,
        LAUNCH_THROW,
        LAUNCH_TOSS,
        /** The child takes the entry's movement flags. Only the presets set this. */
        MOVE_CONFIG_PARAMETER,
        OFFENSE_PARENT,
        POSITION_LEVEL,
        RELATIONSHIP_CHILD,
        RELATIONSHIP_OWNER,
        RELATIONSHIP_PARENT,
        TAKEDAMAGE_PARAMETER
    }

    String model;
    Xyz offset;

    /** A part that is 0 counts as not set. */
    Xyz velocity;

    FacingRule direction;
    ColorChoice color;
    Set<Flag> flags;

    /** {@code child_spawn_aimove}, which beats a behaviour flag; null leaves that in charge. */
    @Nullable Behavior behavior;

    Set<EntityType> canDamage;
    Set<EntityType> hostile;
    Set<EntityType> projectileHit;
    Handler handler;
    Movement movement;

    /** A child of that model with no flags, at the spawner's position. */
    public static ChildSpawn of(String model) {
        return builder()
                .model(Names.intern(model))
                .offset(Xyz.ZERO)
                .velocity(Xyz.ZERO)
                .direction(FacingRule.NONE)
                .color(ColorChoice.of(0))
                .flags(Set.of())
                .canDamage(Set.of())
                .hostile(Set.of())
                .projectileHit(Set.of())
                .handler(Handler.NONE)
                .movement(Movement.NONE)
                .build();
    }

    public boolean has(Flag flag) {
        return flags.contains(flag);
    }

    /** A copy with {@code child_spawn_preset_shot} applied. */
    public ChildSpawn asShot() {
        return preset(Flag.BEHAVIOR_SHOT, Flag.LAUNCH_THROW, Flag.GRAVITY_OFF).withHandler(Handler.ARROW);
    }

    /** A copy with {@code child_spawn_preset_bomb} applied. */
    public ChildSpawn asBomb() {
        ChildSpawn bomb = preset(Flag.BEHAVIOR_BOMB, Flag.LAUNCH_TOSS);
        return bomb.withMovement(bomb.movement.withGravity(true));
    }

    private ChildSpawn preset(Flag... own) {
        Set<Flag> all = EnumSet.of(
                Flag.AUTOKILL_HIT,
                Flag.RELATIONSHIP_OWNER,
                Flag.MOVE_CONFIG_PARAMETER,
                Flag.FACTION_DAMAGE_PARENT,
                Flag.FACTION_HOSTILE_PARENT,
                Flag.FACTION_INDIRECT_PARENT);
        all.addAll(List.of(own));
        return withFlags(Set.copyOf(all))
                .withDirection(FacingRule.SAME)
                .withMovement(
                        Movement.NONE.withNoAdjustBase(true).withTerrain(true).withZLimits());
    }
}
