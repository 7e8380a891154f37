package dev.brawl.drools.session;

import dev.brawl.drools.bridge.MatchPath;
import dev.brawl.engine.state.Actor;
import dev.brawl.world.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Identifies and orders the matches of one rule, in a form that survives matching the event again. Facts come in the
 * order of their insertion, and entities in slot order. A new sum or count does not make another match.
 */
record MatchKey(int branch, List<MatchPath.Part> parts) {
    /** Each way through an {@code or} numbers its entities apart, so slots decide there. */
    static final Comparator<MatchKey> ACROSS_BRANCHES = Comparator.comparing(MatchKey::slots, Arrays::compare)
            .thenComparing(MatchKey::factIds, Arrays::compare)
            .thenComparingInt(MatchKey::branch);

    MatchKey(MatchPath path) {
        this(path.branch(), path.parts());
    }

    private int[] slots() {
        return parts.stream()
                .filter(part -> part.object() instanceof Actor)
                .mapToInt(part -> ((Actor) Objects.requireNonNull(part.object())).slot())
                .toArray();
    }

    private long[] factIds() {
        return parts.stream()
                .filter(part -> !part.computed())
                .mapToLong(MatchPath.Part::id)
                .toArray();
    }

    boolean isSame(MatchKey other) {
        boolean same = branch == other.branch;
        for (int i = 0; same && i < parts.size(); i++) {
            MatchPath.Part mine = parts.get(i);
            MatchPath.Part theirs = other.parts.get(i);
            same = mine.computed() ? Objects.equals(mine.object(), theirs.object()) : mine.id() == theirs.id();
        }
        return same;
    }

    List<Entity> entities() {
        List<Entity> entities = new ArrayList<>();
        for (MatchPath.Part part : parts) {
            if (part.object() instanceof Entity entity && !entities.contains(entity)) {
                entities.add(entity);
            }
        }
        return entities;
    }
}
