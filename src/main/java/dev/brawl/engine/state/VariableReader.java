package dev.brawl.engine.state;

import dev.brawl.world.Entity;
import dev.brawl.world.Variables;
import java.util.Map;
import java.util.Objects;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The variables that entities and the world have alike. */
@RequiredArgsConstructor(access = AccessLevel.PROTECTED)
public abstract class VariableReader implements Variables {
    public final Level level;
    public final VariableStore variables;

    @Override
    public @Nullable Object value(String name) {
        Object value = variables.get(name);
        if (level.changes.valueReader != null) {
            level.changes.valueReader.accept(value);
        }
        return value;
    }

    @Override
    public boolean has(String name) {
        return variables.get(name) != null;
    }

    @Override
    public int number(String name) {
        return (int) variables.whole(name, Integer.MAX_VALUE);
    }

    @Override
    public long longNumber(String name) {
        return variables.whole(name, Long.MAX_VALUE);
    }

    @Override
    public double decimal(String name) {
        return variables.decimal(name);
    }

    @Override
    public String text(String name) {
        return Objects.toString(variables.get(name), "");
    }

    @Override
    public @Nullable Entity entity(String name) {
        Object value = variables.get(name);
        if (value instanceof String id) {
            return level.population.find(id);
        }
        return value instanceof Entity entity && entity.exists() ? entity : null;
    }

    @Override
    public Map<String, Object> getVars() {
        return variables.copy();
    }

    protected final void putVariable(@Nullable Entity holder, String name, @Nullable Object value, boolean exactly) {
        if (variables.put(name, value, exactly)) {
            changed(holder, name);
        }
    }

    protected final void addToVariable(@Nullable Entity holder, String name, double amount) {
        if (variables.add(name, amount)) {
            changed(holder, name);
        }
    }

    protected final void addToVariable(@Nullable Entity holder, String name, long amount) {
        if (variables.add(name, amount)) {
            changed(holder, name);
        }
    }

    private void changed(@Nullable Entity holder, String name) {
        if (this instanceof Actor actor) {
            level.population.index.update(actor, name);
        } else if (variables.equals(level.variables)) {
            level.mentions.update(name);
        }
        level.changes.noteVariable(holder, name);
    }
}
