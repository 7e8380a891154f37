package dev.brawl.engine.state;

import dev.brawl.world.Basemap;
import dev.brawl.world.Entity;
import dev.brawl.world.Pit;
import dev.brawl.world.Terrain;
import dev.brawl.world.TerrainQueries;
import dev.brawl.world.Wall;
import dev.brawl.world.WorldSettings;
import org.jspecify.annotations.Nullable;

/** The terrain of one world: the settings' walls, pits and basemaps, the game's own, and the solid entities. */
public final class Ground implements TerrainQueries {
    /** A difference in height that still counts as the same level. */
    public static final double STEP = 2;

    /** Nothing is put on top of a taller wall: it is a boundary. */
    public static final int TALLEST_LEDGE = 1000;

    public final Solids solids = new Solids();

    private final Columns<Wall> walls;
    private final Columns<Pit> pits;
    private final Columns<Basemap> basemaps;
    private final @Nullable Terrain own;
    private final boolean bare;

    Ground(WorldSettings settings) {
        own = settings.getTerrain();
        walls = Columns.of(settings.getWalls(), Bounds::of);
        pits = Columns.of(settings.getPits(), Bounds::of);
        basemaps = Columns.of(
                settings.getBasemaps(),
                map -> Bounds.ofWhole(map.x(), (long) map.x() + map.width(), map.z(), (long) map.z() + map.depth()));
        bare = own == null && walls.isEmpty() && pits.isEmpty() && basemaps.isEmpty();
    }

    /** Whether there is only the plain floor. */
    public boolean isOpen() {
        return bare && solids.isEmpty();
    }

    public boolean hasPits() {
        return own != null || !pits.isEmpty();
    }

    /** Whether what is beneath it stays as it is, and raises no event, until it moves or a platform comes. */
    public boolean isFixedAt(Actor actor) {
        return isOpen() || (own == null && pitAt(actor.getX(), actor.getZ()) == null && !solids.isInLineWith(actor));
    }

    /** The wall that would hold this point inside it. */
    public @Nullable Wall wallAround(float x, float z, float y) {
        Wall wall = wallAt(x, z);
        return wall != null && (float) wall.height() > y ? wall : null;
    }

    /** Whether there is a pit here with no wall over it, and no platform beneath this entity's feet. */
    public boolean isOpenPit(Actor actor, float x, float z) {
        return pitAt(x, z) != null && wallAt(x, z) == null && solids.below(x, z, actor.getY(), actor) == null;
    }

    /** The platform whose side would stop the entity here. */
    public @Nullable Actor platformAround(Actor actor, float x, float z) {
        return solids.between(x, z, actor.getY(), actor.getY() + heightOf(actor), actor);
    }

    /** Whether the entity would be inside a wall or a platform here, of those that it is subject to. */
    public boolean isSolidFor(Actor actor, float x, float y, float z) {
        return (actor.isSubjectToWall() && wallAround(x, z, y) != null)
                || (actor.isSubjectToPlatform() && solids.between(x, z, y, (int) (y + heightOf(actor)), actor) != null);
    }

    public boolean isNearObstacle(Actor actor, float x, float z) {
        return actor.isSubjectToObstacle() && solids.obstacleFor(actor, x, z) != null;
    }

    /** Whether walls and platforms let the entity be here at its present height. */
    public boolean hasRoomFor(Actor actor, float x, float z) {
        return !(actor.isSubjectToPlatform() && isInPlatform(actor, x, z))
                && !(actor.isSubjectToWall() && wallAround(x, z, actor.getY()) != null);
    }

    public static int heightOf(Actor actor) {
        int own = actor.getCurrent().getHeight();
        return own != 0 ? own : actor.getHeight();
    }

    @Override
    public float floorAt(double x, double z, double y) {
        float floor = Math.max(basemapAt(x, z), pitAt(x, z) == null ? 0 : Terrain.NO_FLOOR);
        Wall wall = wallAt(x, z);
        Actor platform = solids.below((float) x, (float) z, (float) y, null);
        floor = wall == null ? floor : Math.max(floor, (float) wall.height());
        return platform == null ? floor : Math.max(floor, Solids.topOf(platform));
    }

    @Override
    public @Nullable Wall wallBelow(double x, double z, double y) {
        Wall best = own == null ? null : own.wallAt(x, z);
        best = best != null && best.height() > 0 && best.height() <= y ? best : null;
        for (Columns.Entry<Wall> near : walls.at(x, z)) {
            Wall wall = near.thing;
            if (wall.covers(x, z) && wall.height() <= y && wall.height() > (best == null ? 0 : best.height())) {
                best = wall;
            }
        }
        return best;
    }

    @Override
    public @Nullable Pit pitAt(double x, double z) {
        Pit best = own == null ? null : own.pitAt(x, z);
        for (Columns.Entry<Pit> near : pits.at(x, z)) {
            Pit pit = near.thing;
            if (pit.covers(x, z) && (best == null || pit.height() > best.height())) {
                best = pit;
            }
        }
        return best;
    }

    @Override
    public float basemapAt(double x, double z) {
        float best = own == null ? Terrain.NO_FLOOR : own.basemapAt(x, z);
        for (Columns.Entry<Basemap> near : basemaps.at(x, z)) {
            best = Math.max(best, near.thing.heightAt(x, z));
        }
        return best > Terrain.NO_FLOOR ? Math.max(0, best) : Terrain.NO_FLOOR;
    }

    @Override
    public @Nullable Entity platformBelow(double x, double z, double y, @Nullable Entity except) {
        return solids.below((float) x, (float) z, (float) y, (Actor) except);
    }

    @Override
    public @Nullable Entity platformAbove(double x, double z, double y, @Nullable Entity except) {
        return solids.lowest((float) x, (float) z, (float) y, Float.NEGATIVE_INFINITY, (Actor) except);
    }

    @Override
    public @Nullable Entity platformBetween(double x, double z, double bottom, double top, @Nullable Entity except) {
        return solids.between((float) x, (float) z, (float) bottom, (float) top, (Actor) except);
    }

    /** A platform within a step of its feet lets it through. */
    private boolean isInPlatform(Actor actor, float x, float z) {
        Actor around = platformAround(actor, x, z);
        if (around == null) {
            return false;
        }
        Actor floor = solids.below(x, z, (float) (actor.getY() + STEP), actor);
        return floor == null || (!floor.equals(around) && Math.abs(actor.getY() - Solids.topOf(floor)) > STEP);
    }
}
