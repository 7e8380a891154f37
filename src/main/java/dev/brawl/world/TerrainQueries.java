package dev.brawl.world;

import org.jspecify.annotations.Nullable;

/** What lies at a point of the floor. A platform is given as the entity that it belongs to. */
public interface TerrainQueries {
    /** The height on which something dropped from far above would land: {@link Terrain#NO_FLOOR} in a pit. */
    @Reads({Aspect.POSITION, Aspect.ANIMATION, Aspect.POPULATION})
    default float floorAt(double x, double z) {
        return floorAt(x, z, Double.POSITIVE_INFINITY);
    }

    /** The same, without the platforms whose tops are above y. */
    @Reads({Aspect.POSITION, Aspect.ANIMATION, Aspect.POPULATION})
    float floorAt(double x, double z, double y);

    /** The tallest wall there. */
    @Reads(Aspect.POSITION)
    default @Nullable Wall wallAt(double x, double z) {
        return wallBelow(x, z, Double.POSITIVE_INFINITY);
    }

    /** The tallest wall there whose top is at y or below. */
    @Reads(Aspect.POSITION)
    @Nullable Wall wallBelow(double x, double z, double y);

    /** The highest pit there, even if a wall, a basemap or a platform covers it. */
    @Reads(Aspect.POSITION)
    @Nullable Pit pitAt(double x, double z);

    /** The height of the highest basemap there, or {@link Terrain#NO_FLOOR}. */
    @Reads(Aspect.POSITION)
    float basemapAt(double x, double z);

    /** The platform there with the highest top. */
    @Reads({Aspect.POSITION, Aspect.ANIMATION, Aspect.POPULATION})
    default @Nullable Entity platformAt(double x, double z) {
        return platformBelow(x, z, Double.POSITIVE_INFINITY, null);
    }

    /** The platform there with the highest top at y or below, other than one entity's. */
    @Reads({Aspect.POSITION, Aspect.ANIMATION, Aspect.POPULATION})
    @Nullable Entity platformBelow(double x, double z, double y, @Nullable Entity except);

    /** The platform there with the lowest underside at y or above, other than one entity's. */
    @Reads({Aspect.POSITION, Aspect.ANIMATION, Aspect.POPULATION})
    @Nullable Entity platformAbove(double x, double z, double y, @Nullable Entity except);

    /** The first platform there, in slot order, whose top is above one height and whose underside is not above the other. */
    @Reads({Aspect.POSITION, Aspect.ANIMATION, Aspect.POPULATION})
    @Nullable Entity platformBetween(double x, double z, double bottom, double top, @Nullable Entity except);
}
