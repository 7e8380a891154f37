package dev.brawl.engine.state;

import java.util.Arrays;
import lombok.RequiredArgsConstructor;
import lombok.Setter;

/**
 * The entities that ticks pass over, because nothing but their counters would change before a known tick. Any write to
 * one ends its rest first, and its counters are then made up to what those ticks would have left.
 */
@RequiredArgsConstructor
public final class Rests {
    /** The end of a rest that no time ends. */
    public static final int FOREVER = Integer.MAX_VALUE;

    /** The end of one that is not to begin. */
    public static final int NO_REST = 0;

    /** Makes up an entity's counters, with {@link Actor#putCounter}. */
    public interface CatchUp {
        /** It has missed so many turns. Its next turn and its next move are on these ticks. */
        void apply(Actor actor, int missed, int nextTurn, int nextMove);
    }

    private final Level level;

    @Setter
    private CatchUp catchUp = (actor, missed, nextTurn, nextMove) -> {};

    /** By slot, the tick on which a rest ends. A tick reads these, and so never touches one that rests. */
    private int[] ends = {};

    private int count;

    /** While all rest, and no slot is empty: the end of the first rest. */
    private int firstEnd = NO_REST;

    /** The slots below these have had their turn, and their move, on the present tick. */
    public int turnsTaken;

    public int movesMade;

    /** The first slot from this one on that holds no entity which rests through the present tick. */
    public int skip(int from) {
        int slot = from;
        while (slot < ends.length && ends[slot] > level.now) {
            slot++;
        }
        return slot;
    }

    /** The first tick on which some entity needs a turn; that may be past. */
    public int firstBusyTick() {
        return count == level.population.extent() ? firstEnd : NO_REST;
    }

    /** It has just made its move, and needs no turn before this tick. */
    public void begin(Actor actor, int end) {
        if (actor.slot >= ends.length) {
            ends = Arrays.copyOf(ends, 2 * actor.slot + 1);
        }
        ends[actor.slot] = end;
        actor.restEnd = end;
        actor.firstMissedTurn = level.now + 1;
        actor.resting = true;
        firstEnd = NO_REST;
        if (++count == level.population.extent()) {
            firstEnd = FOREVER;
            for (int slot = 0; slot < count; slot++) {
                firstEnd = Math.min(firstEnd, ends[slot]);
            }
        }
    }

    /** For a change that any of them may notice. */
    public void endAll() {
        for (int slot = 0; count > 0; slot++) {
            Actor actor = level.population.at(slot);
            if (actor != null) {
                actor.wake();
            }
        }
    }

    /** Closes the population's gaps, and takes the rests along to their new slots. */
    public void closeGaps() {
        Population population = level.population;
        if (population.count() == population.extent()) {
            return;
        }
        int last = Math.min(population.extent(), ends.length);
        int first = population.firstFreeSlot();
        population.closeGaps();
        for (int slot = first; slot < last; slot++) {
            Actor actor = population.at(slot);
            ends[slot] = actor != null && actor.resting ? actor.restEnd : NO_REST;
        }
    }

    void end(Actor actor) {
        catchUp(actor);
        actor.resting = false;
        ends[actor.slot] = NO_REST;
        firstEnd = NO_REST;
        count--;
    }

    /** Brings its counters up to date, and lets it rest on. */
    void catchUp(Actor actor) {
        int nextTurn = level.now + (actor.slot < turnsTaken ? 1 : 0);
        int nextMove = level.now + (actor.slot < movesMade ? 1 : 0);
        catchUp.apply(actor, Math.max(0, nextTurn - actor.firstMissedTurn), nextTurn, nextMove);
        actor.firstMissedTurn = nextTurn;
    }
}
