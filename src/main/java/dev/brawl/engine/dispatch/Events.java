package dev.brawl.engine.dispatch;

import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.world.Event;
import dev.brawl.world.Tracer;
import java.util.function.Function;
import lombok.RequiredArgsConstructor;

/** Raises events. Each has been through all its rules and listeners when the call returns. */
@RequiredArgsConstructor
public final class Events {
    private final Level level;
    private final Dispatcher dispatcher;
    private final Listeners listeners;

    /** Returns the event, with the rules' answers on it. One whose entity has been removed is dropped. */
    public <E extends Event> E raise(E event) {
        if (event.isSettled()) {
            return event;
        }
        Tracer tracer = level.changes.tracer;
        if (tracer == null) {
            dispatcher.dispatch(event);
            return event;
        }
        tracer.eventStarted(event);
        try {
            dispatcher.dispatch(event);
        } finally {
            tracer.eventFinished(event);
        }
        return event;
    }

    public void raiseForOthers(Actor except, Function<Body, Event> event) {
        for (Actor other : level.population.all()) {
            if (!other.equals(except)) {
                raise(event.apply(other));
            }
        }
    }

    /**
     * Whether a pack rule or a listener could see such an event. Only when none could may a mechanism leave out an event
     * that the native rules would pass over, as it does to keep an idle tick free.
     */
    public boolean isWanted(Class<? extends DecisionEvent> type) {
        return dispatcher.isWanted(type) || listeners.isWanted(type);
    }
}
