package dev.brawl.engine.state;

import dev.brawl.world.Aspect;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The pending timers of a world and its entities. */
@RequiredArgsConstructor
public final class TimerQueue {
    /** The serial breaks ties: timers of one tick go off in the order in which they were set. */
    public record Timer(int dueTime, long serial, @Nullable Actor owner, String name) {}

    private final Changes changes;
    private final TreeSet<Timer> byTime =
            new TreeSet<>(Comparator.comparingInt(Timer::dueTime).thenComparingLong(Timer::serial));
    private final Map<@Nullable Actor, Map<String, Timer>> byOwner = new HashMap<>();
    private long serial;

    public void schedule(@Nullable Actor owner, String name, int dueTime) {
        Timer timer = new Timer(dueTime, serial++, owner, name);
        Timer replaced = byOwner.computeIfAbsent(owner, key -> new HashMap<>()).put(name, timer);
        if (replaced != null) {
            byTime.remove(replaced);
        }
        byTime.add(timer);
        changes.note(owner, Aspect.TIME);
    }

    public void cancel(@Nullable Actor owner, String name) {
        Map<String, Timer> own = byOwner.get(owner);
        Timer timer = own == null ? null : own.remove(name);
        if (timer != null) {
            byTime.remove(timer);
            changes.note(owner, Aspect.TIME);
        }
    }

    public void cancelAll(@Nullable Actor owner) {
        Map<String, Timer> own = byOwner.isEmpty() ? null : byOwner.remove(owner);
        if (own != null) {
            own.values().forEach(byTime::remove);
        }
    }

    /** Replaces all timers with those that {@link #pending} gave. */
    public void restore(List<Timer> timers) {
        byTime.clear();
        byOwner.clear();
        timers.forEach(timer -> schedule(timer.owner(), timer.name(), timer.dueTime()));
    }

    public boolean isPending(@Nullable Actor owner, String name) {
        return byOwner.getOrDefault(owner, Map.of()).containsKey(name);
    }

    /** In the order in which they will go off. */
    public List<Timer> pending() {
        return List.copyOf(byTime);
    }

    /** Keeps the time that each timer has left, while the clock is set back by so many ticks. */
    public void rewind(int ticks) {
        pending().forEach(timer -> schedule(timer.owner(), timer.name(), timer.dueTime() - ticks));
    }

    /** When the next timer is due; far off if there is none. */
    public int firstDueTime() {
        return byTime.isEmpty() ? Integer.MAX_VALUE : byTime.first().dueTime();
    }

    /** Takes out the next timer, if it is due by this tick. */
    public @Nullable Timer takeDue(int now) {
        Timer timer = firstDueTime() > now ? null : byTime.first();
        if (timer != null) {
            cancel(timer.owner(), timer.name());
        }
        return timer;
    }
}
