package dev.brawl.scenario.format;

import lombok.Getter;
import lombok.RequiredArgsConstructor;
import lombok.With;

/** One step of a scenario, as it is written. */
@RequiredArgsConstructor
public final class Step {
    /** Its place among the steps, from 0. */
    @Getter
    @With
    private final int index;

    private final YamlNode.Entry written;

    /** Its key, such as {@code damage}. */
    public String getName() {
        return written.name();
    }

    public int getLine() {
        return written.key().line;
    }

    public boolean isExpect() {
        return getName().equals("expect");
    }

    @Override
    public String toString() {
        return isExpect() || written.value().isEmpty() ? getName() : getName() + " " + written.value();
    }
}
