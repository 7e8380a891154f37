package dev.brawl.engine.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** A set of entities that joins and leaves in constant time, and is read in slot order. */
@RequiredArgsConstructor
final class Roster {
    /** An entity is in one roster of each kind at most, so it can remember its place in each. */
    enum Kind {
        CHILDREN,
        OWNED,
        MODEL,
        WORLD
    }

    /** Sorting a roster costs about as much as updating its list for one member in so many. */
    private static final int MEMBERS_PER_UPDATE = 16;

    private final Kind kind;
    private final List<Actor> members = new ArrayList<>();
    /** The members as they were last asked for, with the changes since. Null if nobody has asked lately. */
    private @Nullable SlotList sorted;

    private int changesSinceRead;

    void add(Actor actor) {
        actor.rosterPlaces[kind.ordinal()] = members.size();
        members.add(actor);
        sorted = sorted != null && isWorthUpdating() ? sorted.with(actor) : null;
    }

    void remove(Actor actor) {
        int place = actor.rosterPlaces[kind.ordinal()];
        Actor last = members.remove(members.size() - 1);
        if (place < members.size()) {
            members.set(place, last);
            last.rosterPlaces[kind.ordinal()] = place;
        }
        sorted = sorted != null && isWorthUpdating() ? sorted.without(actor) : null;
    }

    /** Sorting at each read would cost the square of a roster that rules read at each spawn or removal. */
    private boolean isWorthUpdating() {
        return ++changesSinceRead * MEMBERS_PER_UPDATE < members.size();
    }

    /** The members of a roster, if there is one. The list does not follow later changes. */
    static List<Actor> inSlotOrder(@Nullable Roster roster) {
        if (roster == null || roster.members.isEmpty()) {
            return List.of();
        }
        if (roster.sorted == null) {
            Actor[] copy = roster.members.toArray(new Actor[0]);
            Arrays.sort(copy, Actor.SLOT_ORDER);
            roster.sorted = SlotList.of(copy);
        }
        roster.changesSinceRead = 0;
        return roster.sorted;
    }
}
