package dev.brawl.openbor.models;

import dev.brawl.model.ChildSpawn;
import dev.brawl.model.FrameSpawn;
import dev.brawl.model.Handler;
import dev.brawl.model.Projectile;
import dev.brawl.model.Xyz;
import dev.brawl.openbor.text.Keywords;
import dev.brawl.openbor.text.LineArguments;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;

/** The commands with which an animation spawns, summons and throws other models. */
final class ChildCommands {
    private static final Map<String, ChildSpawn.Flag> FLAGS = Keywords.of(ChildSpawn.Flag.values());

    private static final Map<String, Handler> HANDLERS = Map.of(
            "arrow", Handler.ARROW,
            "biker", Handler.BIKER,
            "common", Handler.STANDARD,
            "obstacle", Handler.OBSTACLE,
            "player", Handler.PLAYER);

    private ChildCommands() {}

    static void register(CommandTable table) {
        subEntities(table);
        projectiles(table);
        childSpawns(table);
    }

    private static void subEntities(CommandTable table) {
        table.animation("subentity custentity", (draft, in) -> draft.animation.subEntity(in.model(1)));
        table.animation("spawnframe", (draft, in) -> draft.animation.spawn(frameSpawn(draft, in)));
        table.animation("summonframe", (draft, in) -> draft.animation.summon(frameSpawn(draft, in)));
        table.animation("unsummonframe", (draft, in) -> draft.animation.unsummonFrame(draft.frame(in, 1)));
    }

    private static void projectiles(CommandTable table) {
        launch(table, "throwframe pshotframe pshotframew pshotframeno", Projectile::withThrowFrame);
        launch(table, "shootframe", Projectile::withShootFrame);
        launch(
                table,
                "tossframe pbombframe",
                (shot, frame) -> shot.withTossFrame(frame).withVelocityY(null));
        projectile(table, "custknife custpshot custpshotw", (shot, in) -> shot.withKnife(in.model(1)));
        projectile(table, "custpshotno", (shot, in) -> shot.withStationaryShot(in.model(1)));
        projectile(table, "custbomb custpbomb", (shot, in) -> shot.withBomb(in.model(1)));
        projectile(table, "custstar", (shot, in) -> shot.withStar(in.model(1)));
        projectile(
                table,
                "starvelocity",
                (shot, in) -> shot.withStarVelocities(List.of(in.decimal(1), in.decimal(2), in.decimal(3))));
        projectile(table, "projectile_position_x", (shot, in) -> shot.withDeclaredOffsetX(in.integer(1)));
        projectile(table, "projectile_position_y", (shot, in) -> shot.withOffsetY(in.integer(1)));
        projectile(table, "projectile_position_z", (shot, in) -> shot.withOffsetZ(in.integer(1)));
        projectile(table, "projectile_velocity_x", (shot, in) -> shot.withVelocityX(in.decimal(1)));
        projectile(table, "projectile_velocity_y", (shot, in) -> shot.withVelocityY(in.decimal(1)));
        projectile(table, "projectile_velocity_z", (shot, in) -> shot.withVelocityZ(in.decimal(1)));
        projectile(table, "projectile_direction_adjust", (shot, in) -> shot.withDirection(in.facingRule(1)));
        projectile(
                table,
                "projectile_color_set_adjust",
                (shot, in) -> shot.withColor(in.is(1, "none") ? null : Keywords.color(in)));
        projectile(
                table,
                "projectile_offense",
                (shot, in) -> shot.withParentOffense(
                        in.lookUp(in.word(1), "offense source", Map.of("parent", true, "self", false))
                                .orElse(false)));
    }

    private static void childSpawns(CommandTable table) {
        table.animation("child_spawn_index", (draft, in) -> draft.childIndex = in.integer(1));
        child(table, "model", (child, in) -> child.withModel(Objects.requireNonNullElse(in.model(1), "")));
        child(table, "preset_shot", (child, in) -> child.asShot());
        child(table, "preset_bomb", (child, in) -> child.asBomb());
        child(table, "config", (child, in) -> child.withFlags(in.set("child spawn flag", FLAGS)));
        child(
                table,
                "offset_x",
                (child, in) -> child.withOffset(child.getOffset().withX((float) in.integer(1))));
        child(
                table,
                "offset_y",
                (child, in) -> child.withOffset(child.getOffset().withY((float) in.integer(1))));
        child(
                table,
                "offset_z",
                (child, in) -> child.withOffset(child.getOffset().withZ((float) in.integer(1))));
        child(
                table,
                "velocity_x",
                (child, in) -> child.withVelocity(child.getVelocity().withX(in.decimal(1))));
        child(
                table,
                "velocity_y",
                (child, in) -> child.withVelocity(child.getVelocity().withY(in.decimal(1))));
        child(
                table,
                "velocity_z",
                (child, in) -> child.withVelocity(child.getVelocity().withZ(in.decimal(1))));
        child(table, "direction_adjust", (child, in) -> child.withDirection(in.facingRule(1)));
        child(table, "color", (child, in) -> child.withColor(Keywords.color(in)));
        child(table, "aimove", (child, in) -> child.withBehavior(in.is(1, "default") ? null : Keywords.behavior(in)));
        child(table, "candamage", (child, in) -> child.withCanDamage(Keywords.types(in)));
        child(table, "hostile", (child, in) -> child.withHostile(Keywords.types(in)));
        child(table, "projectilehit", (child, in) -> child.withProjectileHit(Keywords.types(in)));
        child(table, "move_config", (child, in) -> child.withMovement(MovementCommands.movement(in)));
        child(
                table,
                "takedamage",
                (child, in) -> child.withHandler(
                        in.lookUp(in.word(1), "damage handler", HANDLERS).orElse(Handler.NONE)));
    }

    private static FrameSpawn frameSpawn(AnimationDraft draft, LineArguments in) {
        return FrameSpawn.of(
                draft.frame(in, 1),
                Xyz.of(in.decimal(2), in.decimal(4), in.decimal(3)),
                in.numbered(5, 0, List.of(FrameSpawn.Origin.values()), FrameSpawn.Origin.LEVEL));
    }

    private static void launch(CommandTable table, String names, BiFunction<Projectile, Integer, Projectile> setFrame) {
        table.animation(names, (draft, in) -> {
            int frame = draft.frame(in, 1);
            int height = in.integer(2);
            draft.editProjectile(shot -> setFrame.apply(height == 0 ? shot : shot.withOffsetY(height), frame));
        });
    }

    private static void projectile(
            CommandTable table, String names, BiFunction<Projectile, LineArguments, Projectile> change) {
        table.animation(names, (draft, in) -> draft.editProjectile(shot -> change.apply(shot, in)));
    }

    private static void child(
            CommandTable table, String name, BiFunction<ChildSpawn, LineArguments, ChildSpawn> change) {
        table.animation("child_spawn_" + name, (draft, in) -> draft.editChild(child -> change.apply(child, in)));
    }
}
