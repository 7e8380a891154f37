package dev.brawl.engine.lifecycle;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.event.decision.AmmunitionRequested;
import dev.brawl.event.decision.ChildCreated;
import dev.brawl.event.decision.ChildSummoned;
import dev.brawl.event.decision.ProjectileLaunched;
import dev.brawl.model.ChildSpawn;
import dev.brawl.model.Facing;
import dev.brawl.model.FacingRule;
import dev.brawl.model.FrameSpawn;
import dev.brawl.model.Projectile;
import dev.brawl.model.Xyz;
import java.util.List;
import java.util.Objects;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Finds the place and facing of what an animation's frames spawn. Rules then fit it out. */
@RequiredArgsConstructor
public final class Launcher {
    /** A spawn in screen coordinates lands this far below the point that it names. */
    private static final float SCREEN_Z_OFFSET = 4;

    private final Level level;
    private final Events events;
    private final Spawner spawner;

    public void spawnSubEntity(Actor source, @Nullable String model, FrameSpawn where, boolean summoned) {
        Xyz given = where.getPosition();
        Xyz at = switch (where.getOrigin()) {
            case SPAWNER -> Spawner.beside(source, given, source.getFacing());
            case SCREEN ->
                given.withX(level.cameraX + given.getX()).withZ(level.cameraY + given.getZ() + SCREEN_Z_OFFSET);
            case LEVEL -> summoned ? given : given.withY(given.getY() + 0.001f);
        };
        Facing facing = where.getOrigin() == FrameSpawn.Origin.SPAWNER ? source.getFacing() : Facing.LEFT;
        spawner.spawnIfLoaded(model, at, facing, child -> events.raise(child, new ChildSummoned(source, summoned)));
    }

    public void spawnChildren(Actor source, List<ChildSpawn> entries) {
        for (ChildSpawn entry : entries) {
            if (source.exists()) {
                Facing facing = facingFrom(source, entry.getDirection());
                Xyz at = entry.has(ChildSpawn.Flag.POSITION_LEVEL)
                        ? entry.getOffset()
                        : Spawner.beside(source, entry.getOffset(), facing);
                spawner.spawnIfLoaded(
                        entry.getModel(), at, facing, child -> events.raise(child, new ChildCreated(source, entry)));
            }
        }
    }

    public void findAmmunition(Actor thrower) {
        thrower.put(Mark.KNIFE_AVAILABLE, ammunition(thrower, Routine.SHOT).getChosen() != null);
        thrower.put(Mark.STAR_AVAILABLE, ammunition(thrower, Routine.STAR).getChosen() != null);
    }

    public void launch(Actor thrower, Routine kind) {
        AmmunitionRequested ammunition = ammunition(thrower, kind);
        Projectile settings = ammunition.getSettings();
        for (int i = 0; i < ammunition.getCount() && thrower.exists(); i++) {
            launch(
                    thrower,
                    ammunition.getChosen(),
                    new ProjectileLaunched(thrower, kind, settings, ammunition.isStationary(), i));
        }
    }

    public @Nullable Actor launch(Actor thrower, @Nullable String model, ProjectileLaunched launch) {
        Projectile settings = launch.getSettings();
        Xyz offset = Xyz.of(
                settings.offsetX(launch.getRoutine() == Routine.STAR), settings.getOffsetY(), settings.getOffsetZ());
        Facing facing = facingFrom(thrower, settings.getDirection());
        return spawner.spawnIfLoaded(
                model, Spawner.beside(thrower, offset, facing), facing, shot -> events.raise(shot, launch));
    }

    private AmmunitionRequested ammunition(Actor thrower, Routine kind) {
        Projectile settings = Objects.requireNonNullElse(thrower.getCurrent().getProjectile(), Projectile.DEFAULT);
        return events.raise(thrower, new AmmunitionRequested(kind, settings, thrower.existing(Actor.HELD_ITEM)));
    }

    /** A child starts out facing right, at its spawner's x. */
    private static Facing facingFrom(Actor source, FacingRule rule) {
        return rule.apply(Facing.RIGHT, source.getX(), source.getFacing(), source.getX());
    }
}
