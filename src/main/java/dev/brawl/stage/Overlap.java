package dev.brawl.stage;

import dev.brawl.model.Box;
import dev.brawl.model.Xyz;
import dev.brawl.world.Entity;

/** The geometry of two boxes, each placed at its entity's truncated position. Touching counts. */
final class Overlap {
    private Overlap() {}

    static boolean exists(Entity one, Box a, Entity other, Box b) {
        return left(one, a) <= right(other, b)
                && left(other, b) <= right(one, a)
                && whole(one.getY()) + a.getBottom() <= whole(other.getY()) + b.getTop()
                && whole(other.getY()) + b.getBottom() <= whole(one.getY()) + a.getTop()
                && whole(one.getZ()) - a.getBack() <= whole(other.getZ()) + b.getFront()
                && whole(other.getZ()) - b.getBack() <= whole(one.getZ()) + a.getFront();
    }

    static Xyz centre(Entity one, Box a, Entity other, Box b) {
        return Xyz.of(
                middle(left(one, a), right(one, a), left(other, b), right(other, b)),
                middle(
                        whole(one.getY()) + a.getBottom(),
                        whole(one.getY()) + a.getTop(),
                        whole(other.getY()) + b.getBottom(),
                        whole(other.getY()) + b.getTop()),
                middle(
                        whole(one.getZ()) - a.getBack(),
                        whole(one.getZ()) + a.getFront(),
                        whole(other.getZ()) - b.getBack(),
                        whole(other.getZ()) + b.getFront()));
    }

    private static float middle(long fromA, long toA, long fromB, long toB) {
        return (Math.max(fromA, fromB) + Math.min(toA, toB)) / 2f;
    }

    private static long left(Entity entity, Box box) {
        return whole(entity.getX()) + box.minX(entity.getFacing());
    }

    private static long right(Entity entity, Box box) {
        return whole(entity.getX()) + box.maxX(entity.getFacing());
    }

    private static long whole(float position) {
        return (int) position;
    }
}
