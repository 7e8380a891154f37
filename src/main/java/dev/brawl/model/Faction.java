package dev.brawl.model;

import static dev.brawl.model.EntityType.ENEMY;
import static dev.brawl.model.EntityType.OBSTACLE;
import static dev.brawl.model.EntityType.PLAYER;
import static dev.brawl.model.EntityType.PSHOT;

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
