package dev.brawl.engine.dispatch;

import dev.brawl.engine.state.Level;
import dev.brawl.event.AttackEvent;
import dev.brawl.event.TimerFired;
import dev.brawl.model.AttackType;
import dev.brawl.world.Cue;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.Restoration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Remembers what the listeners have heard, to tell them what a rollback makes them hear again. */
@RequiredArgsConstructor
public final class Replays {
    private static final int MOST_REMEMBERED = 1 << 16;

    private final Level level;

    /** The latest news, as hashes in a ring. Null until there is a snapshot to go back to. */
    private long @Nullable [] heard;

    private long count;
    private boolean off;

    /** How often each was heard in runs that have been undone, and not since. */
    private final Map<Long, Integer> undone = new HashMap<>();

    /** The ticks of the levels that have ended, so that time never runs back but in a rollback. */
    private long earlierLevels;

    /** The latest time from which the world has been rolled back. */
    private long furthest;

    /** Whether the news that a listener is being told was heard before. */
    public boolean repeated;

    /** A snapshot's place in what has been heard. */
    public record Position(long count, long earlierLevels) {}

    /** For a world whose restores each start another fight, and so repeat nothing. */
    public void turnOff() {
        off = true;
    }

    public @Nullable Position position() {
        if (off) {
            return null;
        }
        heard = heard == null ? new long[1] : heard;
        return new Position(count, earlierLevels);
    }

    public boolean isReplaying() {
        return now() < furthest;
    }

    /** Call this before the world goes back to that position, or with null before it loads another fight. */
    public void rollBack(@Nullable Position position) {
        forgetIfPast();
        if (position == null || heard == null) {
            undone.clear();
            furthest = 0;
            return;
        }
        furthest = Math.max(furthest, now());
        for (long i = Math.max(position.count, count - heard.length); i < count; i++) {
            undone.merge(heard[(int) (i % heard.length)], 1, Integer::sum);
        }
        count = Math.min(count, position.count);
        earlierLevels = position.earlierLevels;
    }

    void rewind(int ticks) {
        earlierLevels += ticks;
    }

    /** Notes a cue or an event that a listener is about to hear, and returns whether it was heard before. */
    boolean hear(Object news) {
        if (heard == null || news instanceof Restoration) {
            return false;
        }
        if (count == heard.length && count < MOST_REMEMBERED) {
            heard = Arrays.copyOf(heard, 2 * heard.length);
        }
        long hash = hashOf(news);
        heard[(int) (count++ % heard.length)] = hash;
        forgetIfPast();
        boolean known = !undone.isEmpty() && undone.containsKey(hash);
        if (known) {
            undone.compute(hash, (key, times) -> times == null || times == 1 ? null : times - 1);
        }
        return known;
    }

    private long now() {
        return earlierLevels + level.now;
    }

    private void forgetIfPast() {
        if (!undone.isEmpty() && (now() > furthest || undone.size() > MOST_REMEMBERED)) {
            undone.clear();
        }
    }

    private long hashOf(Object news) {
        long hash = mix(now(), news.getClass().getName());
        if (news instanceof Cue cue) {
            hash = mix(mix(hash, cue.name()), cue.self());
            for (Object value : cue.values()) {
                hash = mix(hash, value);
            }
        } else if (news instanceof Event event) {
            hash = mix(mix(hash, event.getSelf()), event instanceof TimerFired timer ? timer.getName() : null);
            if (event instanceof AttackEvent blow) {
                hash = mix(mix(hash, blow.getForce()), blow.getAttackType());
            }
        }
        return hash;
    }

    /** A replay makes entities and facts anew, so only their names and plain values count. */
    private static long mix(long hash, @Nullable Object value) {
        boolean plain = value instanceof Number || value instanceof String || value instanceof Boolean;
        boolean named = value instanceof Entity || value instanceof Enum || value instanceof AttackType;
        int own = value == null
                ? 0
                : plain ? value.hashCode() : named ? value.toString().hashCode() : 1;
        return Long.rotateLeft(hash * 0x9E3779B97F4A7C15L, 31) + own;
    }
}
