package dev.brawl.model;

import static dev.brawl.model.EntityType.ENEMY;
import static dev.brawl.model.EntityType.OBSTACLE;
import static dev.brawl.model.EntityType.PLAYER;
import static dev.brawl.model.EntityType.PSHOT;

import java.util.Set;
import lombok.AccessLevel;
import lombok.AllArgsConstructor;
import lombok.Value;
import lombok.With;

/** The groups that an entity belongs to, and whom it can hurt. */
@Value
@With
@AllArgsConstructor(access = AccessLevel.PRIVATE)
public class Faction {
    Groups member;
    Targets hostile;

    /** Whom its attacks hit: {@code candamage}. */
    Targets direct;

    /** Whom it hits while blasted or thrown: {@code projectilehit}. */
    Targets indirect;

    /** The faction of a projectile after it has taken what it can of its thrower's. */
    public Faction copiedFrom(Faction thrower) {
        return new Faction(
                member.copiedFrom(thrower.member),
                hostile.copiedFrom(thrower.hostile),
                direct.copiedFrom(thrower.direct),
                indirect.copiedFrom(thrower.indirect));
    }

    /** A copy whose attacks hit these types. */
    public Faction hitting(Set<EntityType> types) {
        return withDirect(direct.withTypes(types));
    }

    /** A copy that hits these types while blasted or thrown. */
    public Faction hittingWhenThrown(Set<EntityType> types) {
        return withIndirect(indirect.withTypes(types));
    }

    /** A copy that counts these types as hostile. */
    public Faction hostileTo(Set<EntityType> types) {
        return withHostile(hostile.withTypes(types));
    }

    /** A copy that neither hits this type nor counts it as hostile. */
    public Faction sparing(EntityType type) {
        return withDirect(direct.without(type)).withHostile(hostile.without(type));
    }

    static Faction defaults(EntityType type, Subtype subtype) {
        Targets nobody = Targets.of();
        Targets players = Targets.of(PLAYER);
        Targets enemies = Targets.of(ENEMY);
        Targets everyone = Targets.of(PLAYER, ENEMY, OBSTACLE);
        return switch (type) {
            case PLAYER -> of(everyone, everyone, Targets.of(PLAYER, OBSTACLE));
            case ENEMY ->
                of(
                        players,
                        subtype == Subtype.ARROW ? Targets.of(PLAYER, PSHOT, OBSTACLE) : Targets.of(PLAYER, PSHOT),
                        Targets.of(ENEMY, OBSTACLE));
            case NPC -> of(enemies, Targets.of(ENEMY, OBSTACLE), everyone);
            case PSHOT -> of(enemies, everyone, everyone);
            case TRAP, OBSTACLE -> of(nobody, everyone, everyone);
            case ITEM -> of(nobody, players, nobody);
            default -> of(nobody, nobody, nobody);
        };
    }

    private static Faction of(Targets hostile, Targets direct, Targets indirect) {
        return new Faction(Groups.DEFAULT, hostile, direct, indirect);
    }
}
