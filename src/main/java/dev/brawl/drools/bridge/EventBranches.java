package dev.brawl.drools.bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Branches that an event tries in turn, by rank. Drools runs their tests at first. Once they have been tried often
 * enough, the same tests are compiled into straight code. Any number of threads may share them.
 */
public final class EventBranches {
    private final EventBranch[] branches;
    private final int compileAfter;
    private final @Nullable BranchIndex index;

    private final List<CompiledBranches> partsSoFar = new ArrayList<>();

    /** Threads may lose counts, which only puts the compiling off. */
    private int tries;

    private volatile CompiledBranches @Nullable [] compiled;

    /** Those of the keys that have been used to pick these branches are of no more use. */
    EventBranches(List<EventBranch> branches, int compileAfter, Set<Object> usedKeys) {
        this.branches = branches.toArray(new EventBranch[0]);
        this.compileAfter = compileAfter;
        this.index = BranchIndex.of(branches, compileAfter, usedKeys);
    }

    /** Leaves out branches that ask for another model, name or the like than the event has now. */
    public EventBranches narrowedTo(Object event) {
        return index == null ? this : index.find(event).narrowedTo(event);
    }

    /** How many there are. */
    public int size() {
        return branches.length;
    }

    /** The one at this place. */
    public EventBranch get(int place) {
        return branches[place];
    }

    /** The first place whose rule has at least this rank, or the size. */
    public int placeOf(int rank) {
        int low = 0;
        for (int high = branches.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (branches[middle].rank < rank) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The first place from this one on whose tests the event passes, or the size. */
    public int nextPassed(int from, Object event, EventHandle handle) {
        CompiledBranches[] parts = compiled;
        if (parts == null) {
            return interpret(from, handle);
        }
        int place = from;
        while (place < branches.length) {
            int found = parts[place / CompiledBranches.SIZE].nextPassed(place, event, handle);
            if (found >= 0) {
                return found;
            }
            place = ~found;
        }
        return place;
    }

    /** Whether the event passes the tests at this place. */
    public boolean passes(int place, EventHandle handle) {
        return branches[place].testsPassed(handle) == branches[place].tests.length;
    }

    /** Runs the consequence of a branch whose whole match is the event. Returns false instead if Drools has to. */
    public boolean fireIfCompiled(int place, Object event, EventHandle handle) throws Exception {
        CompiledBranches[] parts = compiled;
        return parts != null
                && !handle.isListenedTo()
                && parts[place / CompiledBranches.SIZE].fire(place, event, handle);
    }

    private int interpret(int from, EventHandle handle) {
        if (tries++ >= compileAfter) {
            compileNextPart();
        }
        int place = from;
        while (place < branches.length) {
            int passed = branches[place].testsPassed(handle);
            if (passed == branches[place].tests.length) {
                break;
            }
            place = placeAfterFailing(place, passed);
        }
        return place;
    }

    /** A part takes a few milliseconds. All at once would drop frames of a game with hundreds of rules. */
    private synchronized void compileNextPart() {
        int first = partsSoFar.size() * CompiledBranches.SIZE;
        if (first < branches.length) {
            partsSoFar.add(BranchCompiler.compile(this, first));
            tries -= compileAfter / 20;
        }
        if (first + CompiledBranches.SIZE >= branches.length) {
            compiled = partsSoFar.toArray(new CompiledBranches[0]);
        }
    }

    /** Passes over the neighbours that share the test which has failed. */
    int placeAfterFailing(int place, int test) {
        int next = place + 1;
        while (next < branches.length && branches[next].sharesTest(test, branches[place])) {
            next++;
        }
        return next;
    }
}
