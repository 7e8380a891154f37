package dev.brawl.event;

import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import lombok.Getter;

/** An event that happens to one entity. */
@SuppressWarnings("NullAway.Init") // The engine names the entity before any rule or listener sees the event.
public abstract class EntityEvent implements Event {
    /** The entity with its inner workings, for native rules and the rules that replace them. */
    @Getter(onMethod_ = @ForNativeRules)
    private Body body;

    @Getter
    private String model;

    @Getter
    private int tick;

    private boolean settled;

    /** For the engine, which calls this once, as it raises the event. */
    @ForNativeRules
    public final void happenTo(Body self) {
        if (body != null) {
            throw new IllegalStateException("this event has happened already");
        }
        body = self;
        model = self.getModel();
        tick = self.now();
    }

    @Override
    public Entity getSelf() {
        return body;
    }

    @Override
    public final boolean isSettled() {
        return settled || (!body.exists() && !outlivesSelf());
    }

    /** Whether its rules still run after {@code self} has been removed. */
    protected boolean outlivesSelf() {
        return false;
    }

    final void markSettled() {
        settled = true;
    }
}
