package dev.brawl.model;

import java.util.List;
import java.util.Objects;

/** What a model gets from its type and subtype. */
final class TypeDefaults {
    private TypeDefaults() {}

    /** Each type sets only some flags, so an earlier {@code type} line can leave some set. */
    static void applyType(ModelBuilder model) {
        model.movement = movement(model.type, model.movement);
        switch (model.type) {
            case PLAYER -> model.bounce(true).block(block -> block.withActive(true));
            case ENEMY, NPC -> model.bounce(true);
            case OBSTACLE -> model.behavior(Behavior.NO_MOVE);
            case PSHOT -> model.behavior(Behavior.SHOT);
            case PANEL -> model.antigravity(1);
            default -> {}
        }
    }

    static void applySubtype(ModelBuilder model) {
        if (model.subtype == Subtype.ARROW) {
            model.behavior(Behavior.SHOT).movement(flags -> free(flags).withZLimits());
        } else if (model.subtype == Subtype.BIKER) {
            model.behavior(Behavior.BIKER)
                    .defenses(model.defenses.withEvery(defense -> defense.withFactor(2)))
                    .movement(flags ->
                            free(flags).withZLimits().withSubjectToHole(true).withNoAdjustBase(false));
        }
    }

    static Handler handler(EntityType type, Subtype subtype) {
        return switch (type) {
            case PLAYER -> Handler.PLAYER;
            case ENEMY, NPC ->
                switch (subtype) {
                    case ARROW -> Handler.ARROW;
                    case BIKER -> Handler.BIKER;
                    default -> Handler.STANDARD;
                };
            case TRAP -> Handler.STANDARD;
            case OBSTACLE -> Handler.OBSTACLE;
            case PSHOT, PROJECTILE -> Handler.ARROW;
            case NONE, ITEM, STEAMER, TEXT, ENDLEVEL, PANEL -> Handler.NONE;
        };
    }

    static float speed(float declared, EntityType type, Handler handler, Movement movement) {
        boolean fighter = type == EntityType.ENEMY || type == EntityType.NPC;
        if (type != EntityType.PSHOT && (!fighter || handler == Handler.BIKER)) {
            return declared;
        }
        if (movement.isNoMove()) {
            return 0;
        }
        float byDefault = handler == Handler.ARROW ? 2 : 1;
        return declared == 0 ? byDefault : declared;
    }

    static int scoreMultiplier(int declared, EntityType type, Handler handler) {
        boolean ordinaryEnemy = type == EntityType.ENEMY && handler == Handler.STANDARD;
        return declared == 0 && ordinaryEnemy ? 5 : Math.max(0, declared);
    }

    static int riseTime(EntityType type, boolean hasRiseAttack) {
        return switch (type) {
            case PLAYER -> hasRiseAttack ? 100 : 200;
            case ENEMY, NPC -> 0;
            default -> -1;
        };
    }

    static int offscreenKill(Model model, int screenWidth, int otherwise) {
        if (model.getDeclaredOffscreenKill() != 0) {
            return model.getDeclaredOffscreenKill();
        }
        return switch (model.getType()) {
            case STEAMER -> 80;
            case PROJECTILE -> screenWidth / 2;
            case PSHOT -> 200;
            default ->
                switch (model.getSubtype()) {
                    case ARROW -> 200;
                    case BIKER -> 300;
                    default -> otherwise;
                };
        };
    }

    static Range range(Animation animation, float jumpHeight) {
        Range declared = animation.getRange();
        return declared != null ? declared : Range.of(-10, (int) (20.0 * (int) jumpHeight));
    }

    static Zone reach(Animation animation, float jumpHeight, float grabDistance) {
        Range along = animation.getRange() != null
                ? animation.getRange()
                : switch (animation.getName()) {
                    case "jump" -> Range.of(50, 60);
                    case "jumpattack" -> jumpHeight == 4 ? Range.of(150, 200) : range(animation, jumpHeight);
                    case "upper" -> Range.of(-10, 120);
                    case "block" -> Range.of(1, 100);
                    default -> range(animation, jumpHeight);
                };
        Range height = Range.of((int) (-10.0 * (int) jumpHeight), (int) (20.0 * (int) jumpHeight));
        return Zone.of(
                along,
                Objects.requireNonNullElse(animation.getRangeY(), height),
                Objects.requireNonNullElse(animation.getRangeZ(), Range.around((int) grabDistance / 3)),
                Objects.requireNonNullElse(animation.getRangeBase(), height));
    }

    private static Movement movement(EntityType type, Movement flags) {
        return switch (type) {
            case NONE ->
                free(flags).withSubjectToMinZ(false).withSubjectToMaxZ(false).withSubjectToObstacle(false);
            case PLAYER -> grounded(flags).withSubjectToObstacle(true).withSubjectToScreen(true);
            case ENEMY, NPC, ITEM -> grounded(flags).withSubjectToObstacle(true);
            case OBSTACLE, TRAP -> grounded(flags);
            case PROJECTILE ->
                onTerrain(flags)
                        .withZLimits()
                        .withSubjectToScreen(false)
                        .withGroundDeath(true)
                        .withWallDeflection(true);
            case PSHOT -> free(flags).withZLimits().withWallDeflection(true);
            case TEXT -> flags.withGravity(false).withZLimits();
            case ENDLEVEL -> onTerrain(flags).withSubjectToObstacle(true);
            case PANEL -> flags.withGravity(true).withNoAdjustBase(true);
            case STEAMER -> flags;
        };
    }

    private static Movement onTerrain(Movement flags) {
        return flags.withGravity(true).withTerrain(true).withSubjectToBasemap(true);
    }

    private static Movement grounded(Movement flags) {
        return onTerrain(flags).withZLimits().withNoAdjustBase(false);
    }

    private static Movement free(Movement flags) {
        return flags.withGravity(true)
                .withNoAdjustBase(true)
                .withTerrain(false)
                .withSubjectToBasemap(false)
                .withSubjectToScreen(false);
    }

    static List<String> attackChain(EntityType type) {
        return type == EntityType.PLAYER ? List.of("attack1", "attack1", "attack2", "attack3") : List.of("attack1");
    }
}
