package dev.brawl.stage;

import dev.brawl.engine.Motion;
import dev.brawl.model.Box;
import dev.brawl.model.Xyz;

/** The geometry of two boxes, each placed at its entity's truncated position. Touching counts. */
final class Overlap {
    private Overlap() {}

    static boolean exists(Motion one, Box a, Motion other, Box b) {
        return left(one, a) <= right(other, b)
                && left(other, b) <= right(one, a)
                && whole(one.y) + a.getBottom() <= whole(other.y) + b.getTop()
                && whole(other.y) + b.getBottom() <= whole(one.y) + a.getTop()
                && whole(one.z) - a.getBack() <= whole(other.z) + b.getFront()
                && whole(other.z) - b.getBack() <= whole(one.z) + a.getFront();
    }

    static Xyz centre(Motion one, Box a, Motion other, Box b) {
        return Xyz.of(
                middle(left(one, a), right(one, a), left(other, b), right(other, b)),
                middle(
                        whole(one.y) + a.getBottom(),
                        whole(one.y) + a.getTop(),
                        whole(other.y) + b.getBottom(),
                        whole(other.y) + b.getTop()),
                middle(
                        whole(one.z) - a.getBack(),
                        whole(one.z) + a.getFront(),
                        whole(other.z) - b.getBack(),
                        whole(other.z) + b.getFront()));
    }

    private static float middle(long fromA, long toA, long fromB, long toB) {
        return (Math.max(fromA, fromB) + Math.min(toA, toB)) / 2f;
    }

    private static long left(Motion motion, Box box) {
        return whole(motion.x) + box.minX(motion.facing);
    }

    private static long right(Motion motion, Box box) {
        return whole(motion.x) + box.maxX(motion.facing);
    }

    private static long whole(float position) {
        return (int) position;
    }
}
