package dev.brawl.engine;

import dev.brawl.event.Routine;
import dev.brawl.event.decision.ChildCreated;
import dev.brawl.event.decision.ChildSummoned;
import dev.brawl.event.decision.ProjectileLaunched;
import dev.brawl.model.ChildSpawn;
import dev.brawl.model.Facing;
import dev.brawl.model.FacingRule;
import dev.brawl.model.FrameSpawn;
import dev.brawl.model.Projectile;
import dev.brawl.model.Spawns;
import dev.brawl.model.Subtype;
import dev.brawl.model.Xyz;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Finds the model, place and facing of what an animation's frames spawn. Rules then fit it out. */
@RequiredArgsConstructor
final class Launcher {
    private static final int STARS = 3;

    /** A spawn in screen coordinates lands this far below the point that it names. */
    private static final float SCREEN_Z_OFFSET = 4;

    /** A model to launch, and whether it was named as a shot that lasts for one animation. */
    private record Ammunition(@Nullable String model, boolean stationary) {
        static Ammunition flying(@Nullable String model) {
            return new Ammunition(model, false);
        }

        static Ammunition standing(@Nullable String model) {
            return new Ammunition(model, true);
        }
    }

    private final Engine engine;

    void spawnSubEntity(Actor spawner, @Nullable String model, FrameSpawn where, boolean summoned) {
        Xyz given = where.getPosition();
        Level level = engine.level;
        Xyz at = switch (where.getOrigin()) {
            case SPAWNER -> Spawner.beside(spawner, given, spawner.getFacing());
            case SCREEN ->
                given.withX(level.cameraX + given.getX()).withZ(level.cameraY + given.getZ() + SCREEN_Z_OFFSET);
            case LEVEL -> summoned ? given : given.withY(given.getY() + 0.001f);
        };
        Facing facing = where.getOrigin() == FrameSpawn.Origin.SPAWNER ? spawner.getFacing() : Facing.LEFT;
        engine.spawner.spawnIfLoaded(
                model, at, facing, child -> engine.raise(new ChildSummoned(child, spawner, summoned)));
    }

    void spawnChildren(Actor spawner, List<ChildSpawn> entries) {
        for (ChildSpawn entry : entries) {
            if (spawner.exists()) {
                Facing facing = facingFrom(spawner, entry.getDirection());
                Xyz at = entry.has(ChildSpawn.Flag.POSITION_LEVEL)
                        ? entry.getOffset()
                        : Spawner.beside(spawner, entry.getOffset(), facing);
                engine.spawner.spawnIfLoaded(
                        entry.getModel(), at, facing, child -> engine.raise(new ChildCreated(child, spawner, entry)));
            }
        }
    }

    void launch(Actor thrower, Routine kind) {
        Projectile settings = settingsOf(thrower);
        Ammunition ammunition = ammunition(thrower, kind);
        boolean stars = kind == Routine.STAR;
        for (int i = 0; i < (stars ? STARS : 1) && ammunition != null && thrower.exists(); i++) {
            int number = i;
            Facing facing = facingFrom(thrower, settings.getDirection());
            Xyz offset = Xyz.of(settings.offsetX(stars), settings.getOffsetY(), settings.getOffsetZ());
            engine.spawner.spawnIfLoaded(
                    ammunition.model(),
                    Spawner.beside(thrower, offset, facing),
                    facing,
                    shot -> engine.raise(
                            new ProjectileLaunched(shot, thrower, kind, settings, ammunition.stationary(), number)));
        }
    }

    boolean canLaunch(Actor thrower, Routine kind) {
        return ammunition(thrower, kind) != null;
    }

    private @Nullable Ammunition ammunition(Actor thrower, Routine kind) {
        Projectile own = settingsOf(thrower);
        Spawns model = thrower.getDefinition().getSpawns();
        Actor item = Links.living(thrower.gear.heldItem);
        String held = item == null ? null : item.getDefinition().getSpawns().getProject();
        String thrown = item != null && item.getDefinition().getSubtype() == Subtype.PROJECT ? held : null;
        Stream<Ammunition> candidates = switch (kind) {
            case BOMB -> Stream.of(own.getBomb(), thrown, model.getBomb()).map(Ammunition::flying);
            case STAR ->
                Stream.of(own.getStar(), thrown, model.getStar(), "star").map(Ammunition::flying);
            default ->
                Stream.of(
                        Ammunition.flying(own.getKnife()),
                        Ammunition.standing(own.getStationaryShot()),
                        Ammunition.flying(held),
                        Ammunition.flying(model.getKnife()),
                        Ammunition.standing(model.getStationaryShot()),
                        Ammunition.flying("knife"),
                        Ammunition.flying("shot"));
        };
        return candidates
                .filter(each -> engine.spawner.loaded(each.model()) != null)
                .findFirst()
                .orElse(null);
    }

    private static Projectile settingsOf(Actor thrower) {
        return Objects.requireNonNullElse(thrower.getCurrent().getProjectile(), Projectile.DEFAULT);
    }

    /** A child starts out facing right, at its spawner's x. */
    private static Facing facingFrom(Actor spawner, FacingRule rule) {
        return rule.apply(Facing.RIGHT, spawner.getX(), spawner.getFacing(), spawner.getX());
    }
}
