package dev.brawl.engine.state;

import dev.brawl.event.Routine;
import dev.brawl.model.EntityType;
import dev.brawl.model.Faction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Predicate;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/**
 * Searches for entities by their place on the floor. Searches scan all entities until a tick has made so many that an
 * index pays: a {@link PlaceTree} for each side. Those that change after that are scanned, until there are too many.
 */
@RequiredArgsConstructor
public final class Places {
    /** Building the trees costs about as much as this many scans. */
    private static final int SCANS_PER_BUILD = 32;

    /** An event costs about as much as a look at this many entities. */
    private static final int LOOKS_PER_EVENT = 32;

    private static final int FEWEST_INDEXED = 32;

    /** What the entities of one side have in common, and so all that a test of a side may read. */
    private record Side(EntityType type, Faction faction, boolean bomb, boolean bodiless) {
        static Side of(Actor actor) {
            return new Side(actor.getType(), actor.getFaction(), actor.getRoutine() == Routine.BOMB, !actor.hasBody());
        }
    }

    private final Level level;
    private final Map<Side, PlaceTree> trees = new LinkedHashMap<>();

    /** Those that have come, gone or changed since the trees were built. */
    private final List<Actor> strays = new ArrayList<>();

    /** Numbers the builds, so that an entity's entry in an earlier one counts for nothing. */
    private int build;

    private long scanned;
    private int scannedOn;

    /** Changes whenever an answer from the index may have become wrong. */
    @Getter
    private int version;

    /** Takes note of an entity's place, side and existence. */
    public void update(Actor actor) {
        if (!trees.isEmpty()) {
            version++;
            strayIfChanged(actor);
        }
    }

    private void strayIfChanged(Actor actor) {
        PlaceTree.Entry entry = actor.entry;
        if (actor.strayIn == build || (entry == null && !actor.exists)) {
            return;
        }
        if (entry == null
                || !actor.exists
                || !entry.isInPlace()
                || !entry.side().equals(Side.of(actor))) {
            actor.entry = null;
            actor.strayIn = build;
            strays.add(actor);
            if (strays.size() > level.population.count() / 2) {
                clear();
            }
        }
    }

    /**
     * Lists in slot order those whose x and z lie within these bounds, and leaves out any sides that fail a test. That
     * is made on one member, and only in a crowd.
     */
    public List<Actor> within(Bounds bounds, Predicate<Actor> sides) {
        List<Actor> found = new ArrayList<>();
        if (!isIndexBetter(level.population.count())) {
            for (Actor actor : level.population.all()) {
                if (bounds.contains(actor)) {
                    found.add(actor);
                }
            }
            return found;
        }
        BitSet slots = new BitSet();
        for (PlaceTree tree : trees.values()) {
            if (tree.bounds.overlaps(bounds) && passes(tree, sides)) {
                tree.collect(bounds, slots);
            }
        }
        for (Actor stray : strays) {
            if (stray.exists && bounds.contains(stray)) {
                slots.set(stray.slot);
            }
        }
        slots.stream().forEach(slot -> found.add(Objects.requireNonNull(level.population.at(slot))));
        return found;
    }

    /**
     * The nearest that is eligible and nearer than a limit; of two that are equally near, the earlier.
     *
     * @param distance gives that from the gaps along x and z, and must not fall as either grows
     * @param sides as for {@link #within}
     */
    public @Nullable Actor nearest(
            Actor from,
            DoubleBinaryOperator distance,
            double limit,
            Predicate<Actor> sides,
            Predicate<Actor> eligible) {
        PlaceTree.Search search = new PlaceTree.Search(from.getX(), from.getZ(), distance, eligible, limit);
        if (!isIndexBetter(level.population.count())) {
            level.population.all().forEach(search::offer);
            return search.best;
        }
        for (PlaceTree tree : trees.values()) {
            if (search.mayImprove(tree) && passes(tree, sides)) {
                search.visit(tree);
            }
        }
        strays.forEach(search::offer);
        return search.best;
    }

    /** Whether a search beats a scan of so many entities. It builds the trees once this tick's scans have cost as much. */
    public boolean isIndexBetter(int scan) {
        if (scan < FEWEST_INDEXED) {
            return false;
        }
        charge(trees.isEmpty() ? scan : Math.min(scan, strays.size()));
        if (scanned > (long) SCANS_PER_BUILD * level.population.count()) {
            build();
        }
        return !trees.isEmpty() && strays.size() < scan;
    }

    /** The rules have refused one that a search found, which an index might have spared them. */
    public void noteRefusal() {
        if (trees.isEmpty()) {
            charge(LOOKS_PER_EVENT);
        }
    }

    void clear() {
        if (!trees.isEmpty()) {
            trees.values().forEach(PlaceTree::release);
            trees.clear();
            strays.clear();
        }
        scanned = 0;
    }

    private static boolean passes(PlaceTree tree, Predicate<Actor> sides) {
        Actor member = tree.anyMember();
        return member != null && sides.test(member);
    }

    private void charge(int looks) {
        scanned = (scannedOn == level.now ? scanned : 0) + looks;
        scannedOn = level.now;
    }

    private void build() {
        clear();
        build++;
        Map<Side, List<PlaceTree.Entry>> members = new LinkedHashMap<>();
        for (Actor actor : level.population.all()) {
            Side side = Side.of(actor);
            actor.entry = new PlaceTree.Entry(actor, actor.getX(), actor.getZ(), side);
            members.computeIfAbsent(side, any -> new ArrayList<>()).add(actor.entry);
        }
        members.forEach((side, entries) -> trees.put(side, new PlaceTree(entries)));
    }
}
