package dev.brawl.engine.save;

import java.util.List;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/**
 * The content that one changeable object had when a snapshot was taken. In a snapshot, a cell stands wherever its
 * object stood, so what is shared stays shared, and an object may hold itself.
 */
@RequiredArgsConstructor
final class Cell {
    /** Its place among the snapshot's cells. */
    final int index;

    final CellKind kind;

    /** The object itself, which a rollback fills again; null in a saved game. */
    final @Nullable Object original;

    /** What else making one takes: a {@link TypeNames type's name}, a comparator's, or a number of buckets. */
    @Nullable String detail = "";

    /** The class that the detail names, if a pack declares it, so that a reload must replace the object. */
    @Nullable Class<?> declared;

    /** For a declared object, the name of each item. */
    List<String> fields = List.of();

    /** As {@link CellKind#read} gives them, with cells in place of changeable objects. */
    @Nullable Object[] items = {};

    /** For messages: the cell in which it was first met, or else the words for what holds it. */
    Object holder = "a fact";

    int placeInHolder;

    /** A constant of a declared enum, which a reload replaces. */
    record DeclaredConstant(String type, String name) {}

    /** The variable or the field that holds this cell. */
    String blame() {
        return holder instanceof Cell parent ? parent.blame(placeInHolder) : holder.toString();
    }

    /** The variable or the field that holds one of its items. */
    String blame(int item) {
        Cell cell = this;
        int place = item;
        while (cell.kind != CellKind.DECLARED && cell.holder instanceof Cell parent) {
            place = cell.placeInHolder;
            cell = parent;
        }
        return cell.kind == CellKind.DECLARED
                ? "field \"" + cell.fields.get(place) + "\" of a " + cell.typeName() + " fact"
                : cell.holder.toString();
    }

    /** A declared type's name, without its pack's. */
    String typeName() {
        return String.valueOf(detail).replaceFirst(".*\\.", "");
    }
}
