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
    private static final Map<String, ChildSpawn.Flag> FLAGS = Keywords.of(ChildSpawn.Flag.class);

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
        CommandGroup<Projectile> shots =
                (names, read) -> table.animation(names, (draft, in) -> draft.editProjectile(read.apply(in)));
        launch(table, "throwframe pshotframe pshotframew pshotframeno", Projectile::withThrowFrame);
        launch(table, "shootframe", Projectile::withShootFrame);
        launch(
                table,
                "tossframe pbombframe",
                (shot, frame) -> shot.withTossFrame(frame).withVelocityY(null));
        shots.model("custknife custpshot custpshotw", Projectile::withKnife);
        shots.model("custpshotno", Projectile::withStationaryShot);
        shots.model("custbomb custpbomb", Projectile::withBomb);
        shots.model("custstar", Projectile::withStar);
        shots.add(
                "starvelocity",
                (shot, in) -> shot.withStarVelocities(List.of(in.decimal(1), in.decimal(2), in.decimal(3))));
        shots.integer("projectile_position_x", Projectile::withDeclaredOffsetX);
        shots.integer("projectile_position_y", Projectile::withOffsetY);
        shots.integer("projectile_position_z", Projectile::withOffsetZ);
        shots.decimal("projectile_velocity_x", Projectile::withVelocityX);
        shots.decimal("projectile_velocity_y", Projectile::withVelocityY);
        shots.decimal("projectile_velocity_z", Projectile::withVelocityZ);
        shots.add("projectile_direction_adjust", (shot, in) -> shot.withDirection(in.facingRule(1)));
        shots.add(
                "projectile_color_set_adjust",
                (shot, in) -> shot.withColor(in.is(1, "none") ? null : Keywords.color(in)));
        shots.add(
                "projectile_offense",
                (shot, in) -> shot.withParentOffense(
                        in.lookUp(in.word(1), "offense source", Map.of("parent", true, "self", false))
                                .orElse(false)));
    }

    private static void childSpawns(CommandTable table) {
        CommandGroup<ChildSpawn> children =
                (name, read) -> table.animation("child_spawn_" + name, (draft, in) -> draft.editChild(read.apply(in)));
        table.animation("child_spawn_index", (draft, in) -> draft.childIndex = in.integer(1));
        children.add("model", (child, in) -> child.withModel(Objects.requireNonNullElse(in.model(1), "")));
        children.add("preset_shot", (child, in) -> child.asShot());
        children.add("preset_bomb", (child, in) -> child.asBomb());
        children.add("config", (child, in) -> child.withFlags(in.set("child spawn flag", FLAGS)));
        CommandTable.axes(
                children.part("offset_", ChildSpawn::getOffset, ChildSpawn::withOffset), in -> (float) in.integer(1));
        CommandTable.axes(
                children.part("velocity_", ChildSpawn::getVelocity, ChildSpawn::withVelocity), in -> in.decimal(1));
        children.add("direction_adjust", (child, in) -> child.withDirection(in.facingRule(1)));
        children.add("color", (child, in) -> child.withColor(Keywords.color(in)));
        children.add("aimove", (child, in) -> child.withBehavior(in.is(1, "default") ? null : Keywords.behavior(in)));
        children.add("candamage", (child, in) -> child.withCanDamage(Keywords.types(in)));
        children.add("hostile", (child, in) -> child.withHostile(Keywords.types(in)));
        children.add("projectilehit", (child, in) -> child.withProjectileHit(Keywords.types(in)));
        children.add("move_config", (child, in) -> child.withMovement(MovementCommands.movement(in)));
        children.add(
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
}
