package dev.brawl.engine.state;

import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A k-d tree of entities, at the places that they had when it was built. */
final class PlaceTree {
    private static final int LEAF_SIZE = 8;

    /** It is out of date once its entity no longer holds it. */
    record Entry(Actor actor, float x, float z, Object side) {
        @SuppressWarnings("ReferenceEquality")
        boolean isCurrent() {
            return actor.entry == this;
        }

        boolean isInPlace() {
            return x == actor.getX() && z == actor.getZ();
        }
    }

    /** A search for the nearest entity. */
    static final class Search {
        private final float x;
        private final float z;
        private final DoubleBinaryOperator distance;
        private final Predicate<Actor> eligible;
        private double least;

        @Nullable Actor best;

        Search(float x, float z, DoubleBinaryOperator distance, Predicate<Actor> eligible, double limit) {
            this.x = x;
            this.z = z;
            this.distance = distance;
            this.eligible = eligible;
            this.least = limit;
        }

        void offer(Actor actor) {
            double gap = distance.applyAsDouble(Math.abs(actor.getX() - x), Math.abs(actor.getZ() - z));
            boolean better = gap < least || (gap == least && best != null && actor.slot < best.slot);
            if (better && actor.exists && eligible.test(actor)) {
                best = actor;
                least = gap;
            }
        }

        boolean mayImprove(PlaceTree tree) {
            double gap = gapTo(tree.bounds);
            return gap < least
                    || (gap == least && best != null && (!tree.earliest.exists || tree.earliest.slot < best.slot));
        }

        void visit(PlaceTree tree) {
            if (!mayImprove(tree)) {
                return;
            }
            if (tree.low == null || tree.high == null) {
                tree.entries.forEach(entry -> offer(entry.actor));
                return;
            }
            boolean lowFirst = gapTo(tree.low.bounds) <= gapTo(tree.high.bounds);
            visit(lowFirst ? tree.low : tree.high);
            visit(lowFirst ? tree.high : tree.low);
        }

        /** In floats, as an entity's own gaps are, so that rounding never puts it nearer than its bounds. */
        private double gapTo(Bounds bounds) {
            return distance.applyAsDouble(
                    Math.max(0, Math.max((float) bounds.left() - x, x - (float) bounds.right())),
                    Math.max(0, Math.max((float) bounds.far() - z, z - (float) bounds.near())));
        }
    }

    final Bounds bounds;
    private final List<Entry> entries;
    private final Actor earliest;
    private final @Nullable PlaceTree low;
    private final @Nullable PlaceTree high;

    /** The entries before this one are out of date. */
    private int firstCurrent;

    /** It keeps the list, and reorders it. */
    PlaceTree(List<Entry> entries) {
        this.entries = entries;
        DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
        DoubleSummaryStatistics zs = new DoubleSummaryStatistics();
        Actor first = entries.get(0).actor;
        for (Entry entry : entries) {
            xs.accept(entry.x);
            zs.accept(entry.z);
            first = entry.actor.slot < first.slot ? entry.actor : first;
        }
        earliest = first;
        bounds = new Bounds(xs.getMin(), xs.getMax(), zs.getMin(), zs.getMax());
        boolean leaf = entries.size() <= LEAF_SIZE;
        if (!leaf) {
            boolean wide = bounds.right() - bounds.left() >= bounds.near() - bounds.far();
            entries.sort(Comparator.comparingDouble(wide ? Entry::x : Entry::z));
        }
        low = leaf ? null : new PlaceTree(entries.subList(0, entries.size() / 2));
        high = leaf ? null : new PlaceTree(entries.subList(entries.size() / 2, entries.size()));
    }

    /** Sets the slots of those that are within these bounds. */
    void collect(Bounds within, BitSet slots) {
        if (!bounds.overlaps(within)) {
            return;
        }
        if (low != null && high != null) {
            low.collect(within, slots);
            high.collect(within, slots);
            return;
        }
        for (Entry entry : entries) {
            if (entry.isCurrent() && within.contains(entry.actor)) {
                slots.set(entry.actor.slot);
            }
        }
    }

    @Nullable Actor anyMember() {
        while (firstCurrent < entries.size() && !entries.get(firstCurrent).isCurrent()) {
            firstCurrent++;
        }
        return firstCurrent < entries.size() ? entries.get(firstCurrent).actor : null;
    }

    /** Takes each entry from its entity. */
    void release() {
        entries.forEach(entry -> entry.actor.entry = null);
    }
}
