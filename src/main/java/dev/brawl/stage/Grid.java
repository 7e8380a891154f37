package dev.brawl.stage;

import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Bounds;
import dev.brawl.engine.state.Solids;
import dev.brawl.model.Box;
import dev.brawl.model.Platform;
import java.util.ArrayList;
import java.util.List;
import lombok.Getter;
import lombok.experimental.Accessors;

/** Entities by their place along x, so that an attack looks only at its neighbours. A restore rebuilds it. */
final class Grid {
    private static final int CELL_BITS = 6;
    private static final int FIRST_BUCKETS = 64;

    /** Cells share buckets by the low bits of their number. */
    private List<List<Actor>> buckets = emptyBuckets(FIRST_BUCKETS);

    private int size;

    /** The furthest that any body box has reached from its entity, along x and along z. */
    private long reach;

    private long depth;

    /** Changes whenever an earlier answer of {@link #collect} may have become wrong. */
    @Getter
    @Accessors(fluent = true)
    private int version;

    /** Takes note of its place. */
    void update(Actor actor) {
        stirAround(actor);
        int cell = (int) actor.getX() >> CELL_BITS;
        if (actor.placeInCell >= 0 && actor.cell == cell) {
            return;
        }
        remove(actor);
        actor.cell = cell;
        insert(actor);
        measure(actor);
        if (++size > buckets.size()) {
            List<List<Actor>> old = buckets;
            buckets = emptyBuckets(2 * old.size());
            old.forEach(bucket -> bucket.forEach(this::insert));
        }
    }

    void remove(Actor actor) {
        int place = actor.placeInCell;
        if (place >= 0) {
            List<Actor> bucket = bucket(actor.cell);
            Actor last = bucket.remove(bucket.size() - 1);
            if (place < bucket.size()) {
                bucket.set(place, last);
                last.placeInCell = place;
            }
            actor.placeInCell = -1;
            size--;
        }
        version++;
    }

    void clear() {
        buckets.forEach(List::clear);
        size = 0;
    }

    /** Takes note of the body boxes and the push box of the frame that the entity shows. */
    void measure(Actor actor) {
        stirAround(actor);
        List<Box> boxes = actor.getCurrentFrame().getBodyBoxes();
        for (int i = 0; i < boxes.size(); i++) {
            measure(boxes.get(i));
        }
        Box pushBox = actor.getCurrentFrame().getPushBox();
        if (pushBox != null) {
            measure(pushBox);
        }
    }

    private void measure(Box box) {
        long furthest = Math.max(Math.abs((long) box.getLeft()), Math.abs((long) box.getRight()));
        long deepest = Math.max(box.getBack(), box.getFront());
        if (furthest > reach || deepest > depth) {
            reach = Math.max(reach, furthest);
            depth = Math.max(depth, deepest);
            version++;
        }
    }

    /** How many entities {@link #collect} would look at. */
    int countNear(long from, long to) {
        long first = (from - reach) >> CELL_BITS;
        long last = (to + reach) >> CELL_BITS;
        int count = 0;
        for (long cell = first; cell <= last && cell < first + buckets.size(); cell++) {
            count += bucket((int) cell).size();
        }
        return count;
    }

    /** Where an entity must be for its body to reach into these stretches of x and z. */
    Bounds around(long from, long to, long far, long near) {
        return Bounds.ofWhole(from - reach, to + reach, far - depth, near + depth);
    }

    /** Lists, in slot order, the entities after a slot whose bodies may reach into this stretch of x. */
    void collect(long from, long to, Actor except, int afterSlot, Neighbours into) {
        into.clear();
        long first = (from - reach) >> CELL_BITS;
        long last = (to + reach) >> CELL_BITS;
        for (long cell = first; cell <= last && cell < first + buckets.size(); cell++) {
            List<Actor> bucket = bucket((int) cell);
            for (int i = 0; i < bucket.size(); i++) {
                Actor actor = bucket.get(i);
                int own = actor.cell;
                if (own >= first && own <= last && actor.slot() > afterSlot && !actor.equals(except)) {
                    into.add(actor);
                }
            }
        }
        into.sort();
    }

    /** Those whom its platform has come over or under must look at their floor again. */
    private void stirAround(Actor actor) {
        Platform platform =
                actor.listing == null ? null : actor.getCurrentFrame().getPlatform();
        if (platform == null) {
            return;
        }
        int first = (int) (actor.getX() + Bounds.leftOf(platform)) >> CELL_BITS;
        int last = (int) (actor.getX() + Bounds.rightOf(platform)) >> CELL_BITS;
        for (int cell = first; cell <= last && cell < first + buckets.size(); cell++) {
            List<Actor> bucket = bucket(cell);
            for (int i = 0; i < bucket.size(); i++) {
                Actor other = bucket.get(i);
                if (other.settled && !other.equals(actor) && Solids.spans(actor, other.getX(), other.getZ())) {
                    other.stir();
                }
            }
        }
    }

    private void insert(Actor actor) {
        List<Actor> bucket = bucket(actor.cell);
        actor.placeInCell = bucket.size();
        bucket.add(actor);
    }

    private List<Actor> bucket(int cell) {
        return buckets.get(cell & (buckets.size() - 1));
    }

    private static List<List<Actor>> emptyBuckets(int count) {
        List<List<Actor>> empty = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            empty.add(new ArrayList<>());
        }
        return empty;
    }
}
