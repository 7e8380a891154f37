package dev.brawl.scenario;

import java.util.function.Consumer;
import lombok.AccessLevel;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** One step of a scenario, checked and ready to run. */
@RequiredArgsConstructor(access = AccessLevel.PACKAGE)
public final class Step {
    /** Its place among the steps, from 0. */
    @Getter
    private final int index;

    private final Node.Entry written;

    @Getter(AccessLevel.PACKAGE)
    private final Consumer<Run> action;

    /** Its key, such as {@code damage}. */
    public String getName() {
        return written.name();
    }

    /** The line on which it is written. */
    public int getLine() {
        return written.key().line;
    }

    @Nullable
    Expectation expectation() {
        return action instanceof Expectation expectation ? expectation : null;
    }

    @Override
    public String toString() {
        return expectation() != null || written.value().isEmpty() ? getName() : getName() + " " + written.value();
    }
}
