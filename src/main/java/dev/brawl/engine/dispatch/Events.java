package dev.brawl.engine.dispatch;

import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Population;
import dev.brawl.event.DecisionEvent;
import dev.brawl.event.EntityEvent;
import dev.brawl.event.OnDemandEvent;
import dev.brawl.event.TimerFired;
import java.util.function.Supplier;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Raises events. Each has been through all its rules and listeners when the call returns. */
@RequiredArgsConstructor
public final class Events {
    private final Population population;
    private final Dispatcher dispatcher;
    private final Listeners listeners;

    /** Returns the event, with the rules' answers on it. It is dropped if the entity has been removed. */
    public <E extends EntityEvent> E raise(Actor self, E event) {
        event.happenTo(self);
        if (!event.isSettled()) {
            dispatcher.dispatch(event);
        }
        return event;
    }

    /** A timer may be the world's, so its event names its own entity. */
    public void raise(TimerFired event) {
        dispatcher.dispatch(event);
    }

    /** Whether time alone gives the ordinary rules nothing to do, up to this tick. */
    public boolean isIdleUntil(int tick) {
        return dispatcher.isIdleUntil(tick);
    }

    /** The clock is being set back by so many ticks. */
    public void rewind(int ticks) {
        dispatcher.rewind(ticks);
        listeners.rewind(ticks);
    }

    public void raiseForOthers(Actor except, Supplier<EntityEvent> event) {
        for (Actor other : population.all()) {
            if (!other.equals(except)) {
                raise(other, event.get());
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

    /** Whether a rule, a listener or the tracer asks for such an event of this entity, or with null of any. */
    public boolean isWanted(Class<? extends OnDemandEvent> type, @Nullable Actor self) {
        return dispatcher.isWanted(type, self == null ? null : self.getModel())
                || listeners.isWanted(type)
                || listeners.isTraced(type);
    }
}
