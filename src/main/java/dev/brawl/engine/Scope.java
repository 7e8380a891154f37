package dev.brawl.engine;

import dev.brawl.world.Aspect;
import dev.brawl.world.Cue;
import dev.brawl.world.Entity;
import dev.brawl.world.Timers;
import dev.brawl.world.Variables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Variables, timers and cues, which entities and the world have alike. */
interface Scope extends Variables, Timers {
    Engine engine();

    VariableStore store();

    /** The entity that this is; null for the world. */
    @Nullable
    Actor subject();

    /** Runs a command as one call. */
    void command(Runnable work);

    @Override
    default void set(String name, @Nullable Object value) {
        command(() -> {
            if (store().put(name, value)) {
                engine().changed(subject(), Aspect.VARIABLES);
            }
        });
    }

    @Override
    default void add(String name, double amount) {
        command(() -> {
            if (store().add(name, amount)) {
                engine().changed(subject(), Aspect.VARIABLES);
            }
        });
    }

    @Override
    default void unset(String name) {
        set(name, null);
    }

    @Override
    default boolean has(String name) {
        return store().get(name) != null;
    }

    @Override
    default int number(String name) {
        return (int) decimal(name);
    }

    @Override
    default double decimal(String name) {
        return store().decimal(name);
    }

    @Override
    default String text(String name) {
        return Objects.toString(store().get(name), "");
    }

    @Override
    default @Nullable Entity entity(String name) {
        Object value = store().get(name);
        if (value instanceof String id) {
            return engine().find(id);
        }
        return value instanceof Entity entity && entity.exists() ? entity : null;
    }

    @Override
    default Map<String, Object> getVars() {
        return store().copy();
    }

    @Override
    default void after(int ticks, String name) {
        if (ticks < 0) {
            throw new IllegalArgumentException("timer \"" + name + "\" cannot be set " + ticks + " ticks from now");
        }
        command(() -> engine().timers.set(subject(), name, ticks));
    }

    @Override
    default void cancelTimer(String name) {
        command(() -> engine().timers.cancel(subject(), name));
    }

    @Override
    default boolean hasTimer(String name) {
        return engine().timers.isPending(subject(), name);
    }

    default void giveCue(String name, Object... values) {
        List<Object> copy = Collections.unmodifiableList(new ArrayList<>(Arrays.asList(values)));
        command(() -> engine().listeners.cue(new Cue(name, subject(), copy, engine().getTick())));
    }
}
