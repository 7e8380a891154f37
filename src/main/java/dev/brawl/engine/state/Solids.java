package dev.brawl.engine.state;

import dev.brawl.model.EntityType;
import dev.brawl.model.Platform;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entities that are in the way of others, by their place: those with a platform, and obstacles and traps. */
public final class Solids {
    /** How near one comes to an obstacle, as shares of one's own grab distance. */
    private static final double REACH_X = 0.83333;

    private static final int REACH_Z_DIVISOR = 3;

    private final Columns<Actor> platforms = new Columns<>(Columns.NARROWEST);
    private final Columns<Actor> obstacles = new Columns<>(Columns.NARROWEST);

    /** What is kept about one solid entity. */
    public static final class Listing {
        /** The stage's rounds in which it last had gravity and its step ahead of a rider, and its last step. */
        public int fellIn;

        public int steppedIn;
        public float stepX;
        public float stepZ;

        private Columns.@Nullable Entry<Actor> asPlatform;
        private Columns.@Nullable Entry<Actor> asObstacle;
    }

    /** The height of the top of an entity's platform; that of its feet, if it has none. */
    public static float topOf(Actor actor) {
        Platform platform = actor.getCurrentFrame().getPlatform();
        return platform == null ? actor.getY() : actor.getY() + (float) platform.height();
    }

    /** Whether the entity has a platform that lies over or under this point. */
    public static boolean spans(Actor actor, float x, float z) {
        Platform platform = actor.getCurrentFrame().getPlatform();
        return platform != null && platform.covers(actor.getX(), actor.getZ(), x, z);
    }

    /** Takes note of an entity's place, frame, type and existence. */
    void update(Actor actor) {
        Platform platform = actor.exists ? actor.getCurrentFrame().getPlatform() : null;
        EntityType type = actor.getType();
        boolean obstacle = actor.exists && (type == EntityType.OBSTACLE || type == EntityType.TRAP);
        if (actor.listing == null && (platform != null || obstacle)) {
            actor.listing = new Listing();
        }
        Listing listing = actor.listing;
        if (listing != null) {
            listPlatform(actor, listing, platform);
            listObstacle(actor, listing, obstacle);
        }
    }

    /** After a restore. */
    public void rebuild(List<Actor> before, List<Actor> present) {
        platforms.clear();
        obstacles.clear();
        before.forEach(actor -> actor.listing = null);
        for (Actor actor : present) {
            actor.listing = null;
            update(actor);
        }
    }

    public boolean isEmpty() {
        return platforms.isEmpty() && obstacles.isEmpty();
    }

    /** Whether another's platform lies over or under it. */
    boolean isInLineWith(Actor actor) {
        return between(actor.getX(), actor.getZ(), Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY, actor) != null;
    }

    /** The platform with the highest top at y or below. */
    public @Nullable Actor below(float x, float z, float y, @Nullable Actor except) {
        return highest(x, z, y, Float.POSITIVE_INFINITY, except);
    }

    /** The platform that an entity would stand on: its top may be less than a step above the entity's feet. */
    public @Nullable Actor under(Actor actor) {
        if (platforms.at(actor.getX(), actor.getZ()).length == 0) {
            return null;
        }
        float highest = (float) (actor.getY() + Ground.STEP);
        highest = highest < actor.getY() + Ground.STEP ? highest : Math.nextDown(highest);
        return highest(actor.getX(), actor.getZ(), highest, actor.getY(), actor);
    }

    /** The platform with the lowest underside, of those with an underside from one height up and a top above another. */
    public @Nullable Actor lowest(float x, float z, float undersideFrom, float topAbove, @Nullable Actor except) {
        Actor best = null;
        for (Columns.Entry<Actor> near : platforms.at(x, z)) {
            Actor each = near.thing;
            if (!each.equals(except)
                    && spans(each, x, z)
                    && each.getY() >= undersideFrom
                    && topOf(each) > topAbove
                    && (best == null
                            || each.getY() < best.getY()
                            || (each.getY() == best.getY() && each.slot < best.slot))) {
                best = each;
            }
        }
        return best;
    }

    /** The first platform in slot order that takes up some of the space between two heights. */
    public @Nullable Actor between(float x, float z, float bottom, float top, @Nullable Actor except) {
        Actor best = null;
        for (Columns.Entry<Actor> near : platforms.at(x, z)) {
            Actor each = near.thing;
            if (!each.equals(except)
                    && spans(each, x, z)
                    && each.getY() <= top
                    && topOf(each) > bottom
                    && (best == null || each.slot < best.slot)) {
                best = each;
            }
        }
        return best;
    }

    /** The obstacle or trap that a mover would be too near to at this point, at any height, unless that is a platform. */
    public @Nullable Actor obstacleFor(Actor mover, float x, float z) {
        return obstacleFor(mover, x, z, mover.getDefinition().getGrab().getDistance());
    }

    /** The same, by this grab distance and not its own. */
    public @Nullable Actor obstacleFor(Actor mover, float x, float z, float distance) {
        if (obstacles.isEmpty()) {
            return null;
        }
        double reach = distance * REACH_X;
        float depth = distance / REACH_Z_DIVISOR;
        int first = obstacles.cellOf(x - reach);
        int last = obstacles.lastCell(first, x + reach);
        int firstRow = Columns.rowOf(z - depth - 1);
        // A row that is cut short has been through every column.
        int lastRow = last < obstacles.cellOf(x + reach) ? firstRow : Columns.rowOf(z + depth + 1);
        Actor best = null;
        for (int row = firstRow; row <= lastRow; row++) {
            for (int cell = first; cell <= last; cell++) {
                for (Columns.Entry<Actor> near : obstacles.in(cell, row)) {
                    Actor each = near.thing;
                    if (Math.abs(each.getZ() - z) < depth
                            && Math.abs(each.getX() - x) < reach
                            && !each.equals(mover)
                            && each.hasBody()
                            && (best == null || each.slot < best.slot)) {
                        best = each;
                    }
                }
            }
        }
        return best == null || best.getCurrentFrame().getPlatform() != null ? null : best;
    }

    private @Nullable Actor highest(float x, float z, float topUpTo, float undersideBelow, @Nullable Actor except) {
        Actor best = null;
        for (Columns.Entry<Actor> near : platforms.at(x, z)) {
            Actor each = near.thing;
            if (each.equals(except) || !spans(each, x, z) || each.getY() >= undersideBelow) {
                continue;
            }
            float top = topOf(each);
            if (top <= topUpTo
                    && (best == null || top > topOf(best) || (top == topOf(best) && each.slot < best.slot))) {
                best = each;
            }
        }
        return best;
    }

    private void listPlatform(Actor actor, Listing listing, @Nullable Platform platform) {
        if (platform == null) {
            platforms.remove(listing.asPlatform);
            listing.asPlatform = null;
            return;
        }
        double far = actor.getZ() + platform.z();
        listing.asPlatform = platforms.move(
                listing.asPlatform,
                actor,
                actor.getX() + Bounds.leftOf(platform),
                actor.getX() + Bounds.rightOf(platform),
                far - 1,
                far + platform.depth() + 1);
    }

    private void listObstacle(Actor actor, Listing listing, boolean obstacle) {
        if (obstacle) {
            listing.asObstacle =
                    obstacles.move(listing.asObstacle, actor, actor.getX(), actor.getX(), actor.getZ(), actor.getZ());
        } else {
            obstacles.remove(listing.asObstacle);
            listing.asObstacle = null;
        }
    }
}
