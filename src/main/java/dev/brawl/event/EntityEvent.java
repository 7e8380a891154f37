package dev.brawl.event;

import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import lombok.Getter;

/** An event that happens to one entity. */
public abstract class EntityEvent implements Event {
    /** The entity with its inner workings, for native rules and the rules that replace them. */
    @Getter(onMethod_ = @ForNativeRules)
    private final Body body;

    @Getter
    private final String model;

    @Getter
    private final int tick;

    private boolean settled;

    EntityEvent(Body body) {
        this.body = body;
        this.model = body.getModel();
        this.tick = body.now();
    }

    @Override
    public Entity getSelf() {
        return body;
    }

    @Override
    public boolean isSettled() {
        return settled || !body.exists();
    }

    final void markSettled() {
        settled = true;
    }
}
