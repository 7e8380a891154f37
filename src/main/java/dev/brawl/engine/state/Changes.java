package dev.brawl.engine.state;

import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.Tracer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects the aspects that have changed, for the dispatcher, and tells the tracer of each change. */
public final class Changes {
    /** One bit for each {@link Aspect}. The dispatcher clears it. */
    public int mask;

    public @Nullable Tracer tracer;

    /** Told of each value that is taken from a variable as it is, since a rule can then change it in place. */
    public @Nullable Consumer<@Nullable Object> valueReader;

    /** A part of this entity, or with null of the world, has changed. */
    public void note(@Nullable Entity entity, Aspect aspect) {
        mask |= aspect.bit();
        if (tracer != null) {
            tracer.changed(entity, aspect);
        }
    }

    void noteVariable(@Nullable Entity entity, String name) {
        note(entity, Aspect.VARIABLES);
        if (tracer != null) {
            tracer.variableChanged(entity, name);
        }
    }
}
