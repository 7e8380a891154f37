package dev.brawl.engine;

import dev.brawl.engine.state.PlayerSlot;
import dev.brawl.engine.state.VariableReader;
import org.jspecify.annotations.Nullable;

/** A player's variables. They can be changed while it has no entity. */
final class PlayerVariables extends VariableReader {
    private final Engine engine;
    private final int index;

    PlayerVariables(Engine engine, PlayerSlot player) {
        super(engine.level, player.variables);
        this.engine = engine;
        this.index = player.index;
    }

    @Override
    public void set(String name, @Nullable Object value) {
        engine.calls.note(index, "set", name, value);
        engine.calls.run(() -> putVariable(level.players.get(index), name, value, false));
    }

    @Override
    public void setExactly(String name, @Nullable Object value) {
        engine.calls.note(index, "setExactly", name, value);
        engine.calls.run(() -> putVariable(level.players.get(index), name, value, true));
    }

    @Override
    public void add(String name, double amount) {
        engine.calls.note(index, "add", name, amount);
        engine.calls.run(() -> addToVariable(level.players.get(index), name, amount));
    }

    @Override
    public void add(String name, long amount) {
        engine.calls.note(index, "add", name, amount);
        engine.calls.run(() -> addToVariable(level.players.get(index), name, amount));
    }

    @Override
    public String toString() {
        return getVars().toString();
    }
}
