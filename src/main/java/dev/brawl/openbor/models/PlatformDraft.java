package dev.brawl.openbor.models;

import dev.brawl.model.Platform;
import dev.brawl.openbor.text.LineArguments;
import org.jspecify.annotations.Nullable;

/**
 * A {@code platform} line, which is measured on the sprite, and so waits for each frame's offset.
 *
 * @param z the near edge; null in the short form, which has no x and z and lies at the entity's feet
 */
record PlatformDraft(
        float x,
        @Nullable Float z,
        float upperLeft,
        float lowerLeft,
        float upperRight,
        float lowerRight,
        float depth,
        float height) {
    /** How far the short form reaches in front of the entity. */
    private static final int APRON = 3;

    private static final int LONG_FORM = 7;

    static PlatformDraft read(LineArguments in) {
        boolean placed = in.has(LONG_FORM);
        LineArguments shape = placed ? in.from(3) : in;
        return new PlatformDraft(
                placed ? in.decimal(1) : 0,
                placed ? in.decimal(2) : null,
                shape.decimal(1),
                shape.decimal(2),
                shape.decimal(3),
                shape.decimal(4),
                shape.decimal(5),
                shape.decimal(6));
    }

    /** Null if it has no height. */
    @Nullable Platform place(int offsetX, int offsetY) {
        double near = z == null ? APRON : z - offsetY;
        double deep = z == null ? depth + APRON : depth;
        return height == 0
                ? null
                : new Platform(
                        x - offsetX + upperLeft,
                        near - deep,
                        upperRight - upperLeft,
                        deep,
                        height,
                        lowerLeft - upperLeft,
                        lowerRight - upperRight);
    }
}
