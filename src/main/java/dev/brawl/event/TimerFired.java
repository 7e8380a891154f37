package dev.brawl.event;

import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** A timer set with {@code after} has run out. */
@Getter
@RequiredArgsConstructor
public final class TimerFired implements Event {
    /** Whose timer it was; null for the world's. */
    private final @Nullable Entity self;

    /** The timer's name. */
    private final String name;

    private final int tick;

    @Override
    public String getModel() {
        return self == null ? "" : self.getModel();
    }

    @Override
    public boolean isSettled() {
        return false;
    }
}
