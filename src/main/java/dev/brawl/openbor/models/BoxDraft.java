package dev.brawl.openbor.models;

import dev.brawl.model.Attack;
import dev.brawl.model.Box;
import dev.brawl.model.ModuleSettings;
import dev.brawl.model.Xyz;
import dev.brawl.openbor.text.LineArguments;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A box as a model file gives it: in the pixels of a sprite, with y downward. */
final class BoxDraft {
    /** Far beyond any stage, and small enough that sums of coordinates cannot overflow. */
    private static final int REACH = 100_000_000;

    int x;
    int y;
    int width;
    int height;
    int back;
    int front;

    /** Only an attack box uses it. */
    Attack attack;

    BoxDraft(ModuleSettings settings) {
        Xyz launch = settings.getLaunch();
        attack = Attack.of(0).launch(launch.getX(), launch.getY(), launch.getZ());
    }

    /** Reads the first four arguments, and tells whether they are a rectangle and not {@code none}. */
    boolean readRectangle(LineArguments in) {
        boolean given = !in.is(1, "none");
        x = given ? in.integer(1) : 0;
        y = given ? in.integer(2) : 0;
        width = given ? in.integer(3) : 0;
        height = given ? in.integer(4) : 0;
        return given;
    }

    void depth(int newBack, int newFront) {
        back = newBack;
        front = newFront;
    }

    void edit(UnaryOperator<Attack> change) {
        attack = change.apply(attack);
    }

    boolean exists() {
        return x != 0 || y != 0 || width != 0 || height != 0;
    }

    /** The box as seen from an entity whose feet are at that point of the sprite. */
    Box place(int offsetX, int offsetY) {
        int left = bounded(x) - bounded(offsetX);
        int top = bounded(offsetY) - bounded(y);
        return Box.of(left, top - bounded(height), bounded(width), bounded(height))
                .withDepth(bounded(back), bounded(front));
    }

    /** Null without an area. Its two depths are a stretch toward the viewer, or else the first is a reach both ways. */
    @Nullable Box placeAsPushBox(int offsetX, int offsetY) {
        if (width == 0 || height == 0) {
            return null;
        }
        Box box = place(offsetX, offsetY);
        int from = box.getBack();
        return front > back ? box.withDepth(-from, from + (box.getFront() - from) / 2 * 2) : box.withDepth(from, from);
    }

    private static int bounded(int coordinate) {
        return Math.max(-REACH, Math.min(REACH, coordinate));
    }
}
