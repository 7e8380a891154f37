package dev.brawl.engine.state;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.RandomAccess;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.ArrayUtils;

/**
 * An unchanging list of entities in slot order. It is kept in chunks, so that a list with one entity more or less shares
 * nearly all of this one. Closing gaps never reorders slots, so the order stays right.
 */
@RequiredArgsConstructor(access = AccessLevel.PRIVATE)
final class SlotList extends AbstractList<Actor> implements RandomAccess {
    static final SlotList EMPTY = new SlotList(new Actor[0][], new int[0]);

    /** A longer chunk is halved when it is copied. */
    private static final int CHUNK = 256;

    /** None is empty. */
    private final Actor[][] chunks;

    /** For each chunk, the index after its last entity. */
    private final int[] ends;

    /** Takes over an array that is in slot order. */
    static SlotList of(Actor... sorted) {
        return sorted.length == 0 ? EMPTY : new SlotList(new Actor[][] {sorted}, new int[] {sorted.length});
    }

    @Override
    public int size() {
        return ends.length == 0 ? 0 : ends[ends.length - 1];
    }

    @Override
    public Actor get(int index) {
        Objects.checkIndex(index, size());
        if (index < ends[0]) {
            return chunks[0][index];
        }
        int found = Arrays.binarySearch(ends, index);
        int chunk = found < 0 ? -found - 1 : found + 1;
        return chunks[chunk][index - ends[chunk - 1]];
    }

    /** The list with this entity too, which has its slot. */
    SlotList with(Actor actor) {
        if (isEmpty()) {
            return of(actor);
        }
        int chunk = chunkOf(actor);
        int place = -Arrays.binarySearch(chunks[chunk], actor, Actor.SLOT_ORDER) - 1;
        return replacing(chunk, ArrayUtils.insert(place, chunks[chunk], actor));
    }

    /** The list without this member, which still has its slot. */
    SlotList without(Actor actor) {
        int chunk = chunkOf(actor);
        int place = Arrays.binarySearch(chunks[chunk], actor, Actor.SLOT_ORDER);
        return replacing(chunk, ArrayUtils.remove(chunks[chunk], place));
    }

    /** The last chunk that starts no later than this entity, or else the first. */
    private int chunkOf(Actor actor) {
        int found = Arrays.binarySearch(chunks, new Actor[] {actor}, Comparator.comparingInt(chunk -> chunk[0].slot));
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    private SlotList replacing(int chunk, Actor[] members) {
        Actor[][] changed = members.length == 0 ? ArrayUtils.remove(chunks, chunk) : chunks.clone();
        if (members.length > CHUNK) {
            int half = members.length / 2;
            changed[chunk] = Arrays.copyOfRange(members, half, members.length);
            changed = ArrayUtils.insert(chunk, changed, new Actor[][] {Arrays.copyOf(members, half)});
        } else if (members.length > 0) {
            changed[chunk] = members;
        }
        int[] newEnds = new int[changed.length];
        int end = 0;
        for (int i = 0; i < changed.length; i++) {
            end += changed[i].length;
            newEnds[i] = end;
        }
        return new SlotList(changed, newEnds);
    }
}
