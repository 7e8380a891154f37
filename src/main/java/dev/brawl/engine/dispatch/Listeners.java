package dev.brawl.engine.dispatch;

import dev.brawl.engine.state.Level;
import dev.brawl.event.DecisionEvent;
import dev.brawl.event.OnDemandEvent;
import dev.brawl.world.Aspect;
import dev.brawl.world.Cue;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.Subscription;
import dev.brawl.world.Tracer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The host's listeners. One that throws is reported by the outermost call, and the others still hear. */
@RequiredArgsConstructor
public final class Listeners {
    /** One subscription. It equals no other, even of the same listener. */
    @RequiredArgsConstructor
    private static final class Typed<T> {
        private final Class<T> type;
        private final Consumer<? super T> listener;

        void offer(Object news) {
            listener.accept(type.cast(news));
        }
    }

    private final Level level;
    private final Calls calls;
    private final Replays replays;

    private final Set<Typed<?>> subscribed = new LinkedHashSet<>();

    /** A copy of those, so that one may subscribe or cancel while it is being called. Null after a change. */
    private Typed<?> @Nullable [] all;

    /** Their types that are decisions, or raised on demand. A listener to all events has not asked for those. */
    private Class<?> @Nullable [] askedFor;

    public <T> Subscription add(Class<T> type, Consumer<? super T> listener) {
        Typed<T> entry = new Typed<>(type, listener);
        calls.runAside(() -> {
            level.rests.endAll();
            noteChange(subscribed.add(entry));
        });
        return () -> noteChange(subscribed.remove(entry));
    }

    public boolean hasAny() {
        return !subscribed.isEmpty();
    }

    boolean isWanted(Class<? extends Event> type) {
        if (askedFor == null) {
            askedFor = subscribed.stream()
                    .map(each -> each.type)
                    .filter(each ->
                            DecisionEvent.class.isAssignableFrom(each) || OnDemandEvent.class.isAssignableFrom(each))
                    .distinct()
                    .toArray(Class<?>[]::new);
        }
        for (Class<?> heard : askedFor) {
            if (heard.isAssignableFrom(type)) {
                return true;
            }
        }
        return false;
    }

    boolean isTraced(Class<? extends OnDemandEvent> type) {
        Tracer tracer = level.changes.tracer;
        return tracer != null && tracer.wants(type);
    }

    public void cue(@Nullable Entity self, String name, Object... values) {
        Cue cue = new Cue(name, self, Collections.unmodifiableList(new ArrayList<>(Arrays.asList(values))), level.now);
        Tracer tracer = level.changes.tracer;
        if (tracer != null) {
            tracer.cued(cue);
        }
        tell(cue);
    }

    /** Returns whether anyone heard. */
    public boolean tell(Object news) {
        if (all == null) {
            all = subscribed.toArray(new Typed<?>[0]);
        }
        return all.length > 0 && tell(news, all);
    }

    private boolean tell(Object news, Typed<?>[] listeners) {
        boolean outer = replays.repeated;
        boolean heard = false;
        for (Typed<?> listener : listeners) {
            if (listener.type.isInstance(news)) {
                replays.repeated = heard ? replays.repeated : replays.hear(news);
                heard = true;
                offer(listener, news);
            }
        }
        replays.repeated = outer;
        return heard;
    }

    private void offer(Typed<?> listener, Object news) {
        int earlier = level.changes.mask;
        level.changes.mask = 0;
        calls.listening++;
        try {
            listener.offer(news);
        } catch (RuntimeException failure) {
            calls.fail(failure);
        } finally {
            calls.listening--;
            // A replay has no listeners, and so cannot repeat what one has decided on an event.
            if (calls.journal != null && (level.changes.mask & Aspect.DECISION.bit()) != 0) {
                calls.journal.disturbed();
            }
            level.changes.mask |= earlier;
        }
    }

    /** The clock is being set back by so many ticks. */
    void rewind(int ticks) {
        replays.rewind(ticks);
    }

    private void noteChange(boolean changed) {
        if (changed) {
            all = null;
            askedFor = null;
        }
    }
}
