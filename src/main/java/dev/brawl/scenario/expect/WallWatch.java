package dev.brawl.scenario.expect;

import dev.brawl.event.Body;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.world.Entity;
import dev.brawl.world.Wall;
import dev.brawl.world.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds an entity that the stage has let into a wall, or that stays in one after something put it there. */
final class WallWatch {
    /** Far longer than it takes to come out on top, so that a short hover does not count. */
    private static final int LONGEST_STAY = 5 * World.TICKS_PER_SECOND;

    private final Set<Entity> placed = new HashSet<>();
    private final Map<Entity, Integer> ticksInside = new HashMap<>();

    /** A command has moved it, or has changed what it is subject to. */
    void notice(Entity entity) {
        placed.add(entity);
    }

    /** Looks at everyone after a tick, and returns the first who should not be where it is. */
    @Nullable Entity tick(World world) {
        Entity found = null;
        if (!world.getSettings().getWalls().isEmpty()) {
            ticksInside.keySet().removeIf(entity -> !entity.exists());
            for (Entity entity : world.getEntities()) {
                found = isAstray(world, (Body) entity) && found == null ? entity : found;
            }
        }
        placed.clear();
        return found;
    }

    private boolean isAstray(World world, Body body) {
        Wall wall = world.wallAt(body.getX(), body.getZ());
        if (wall == null || body.getY() >= (float) wall.height()) {
            ticksInside.remove(body);
            return false;
        }
        boolean entered = !ticksInside.containsKey(body);
        boolean projectile = body.getRoutine() == Routine.BOMB || body.is(Mark.WALL_DEFLECTION);
        boolean exempt = projectile || !body.isSubjectToWall() || body.isNoAdjustBase() || body.getBoundTo() != null;
        int ticks =
                exempt || world.isPaused(body) || body.getVelocityY() > 0 ? 0 : ticksInside.getOrDefault(body, 0) + 1;
        ticksInside.put(body, ticks);
        return ticks > LONGEST_STAY || (entered && !exempt && !body.is(Mark.MOVES_FREELY) && !placed.contains(body));
    }
}
