package dev.brawl.model;

import lombok.AccessLevel;
import lombok.AllArgsConstructor;
import lombok.Value;

/**
 * A body or attack box, measured from the position of an entity that faces right, with y upward. In
 * depth it runs from z - back to z + front.
 */
@Value
@AllArgsConstructor(access = AccessLevel.PRIVATE)
public class Box {
    int left;
    int right;
    int bottom;
    int top;
    int back;
    int front;

    /** A flat box whose lower left corner is x ahead of the entity and y above its feet. */
    public static Box of(int x, int y, int width, int height) {
        return new Box(x, x + width, y, y + height, 0, 0);
    }

    public Box withDepth(int newBack, int newFront) {
        return new Box(left, right, bottom, top, newBack, newFront);
    }

    /** The lower x bound, from the position of an entity with that facing. */
    public int minX(Facing facing) {
        return facing == Facing.RIGHT ? left : -right;
    }

    /** The upper x bound, from the position of an entity with that facing. */
    public int maxX(Facing facing) {
        return facing == Facing.RIGHT ? right : -left;
    }
}
