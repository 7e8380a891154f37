package dev.brawl.balance;

import dev.brawl.world.World;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import lombok.Getter;
import org.jspecify.annotations.Nullable;

/** One row of a table. A value is a text, a number, a boolean, or null where there is none. */
public final class Finding {
    /** It names the row's scenario, and tells the row from all others of its table. */
    @Getter
    private final String title;

    private final List<String> columns;
    private final @Nullable Object[] values;

    /** Plays the fight that shows it. */
    @Getter
    private @Nullable Supplier<Transcript> fight;

    /** Whether its replay is among the first that a page keeps. */
    @Getter
    private boolean featured;

    /** The message of the rule or script that failed in it. */
    @Getter
    private @Nullable String failure;

    Finding(String title, List<String> columns) {
        this.title = title;
        this.columns = columns;
        this.values = new Object[columns.size()];
    }

    static BigDecimal seconds(int ticks) {
        return BigDecimal.valueOf(ticks * 1000L / World.TICKS_PER_SECOND, 3);
    }

    public @Nullable Object get(String column) {
        return values[columns.indexOf(column)];
    }

    Finding put(String column, @Nullable Object value) {
        values[columns.indexOf(column)] = value;
        return this;
    }

    Finding shownBy(@Nullable Supplier<Transcript> play, boolean first) {
        fight = play;
        featured = first;
        return this;
    }

    Finding copy() {
        return copy(title, columns);
    }

    /** With the values of those columns that both have. */
    Finding copy(String newTitle, List<String> newColumns) {
        Finding copy = new Finding(newTitle, newColumns).shownBy(fight, featured);
        copy.failure = failure;
        columns.stream().filter(newColumns::contains).forEach(column -> copy.put(column, get(column)));
        return copy;
    }

    /** Has fights fill it in. If they cannot, the reason goes into this column, and the other rows go on. */
    Finding fill(Bout bout, String column, Consumer<Finding> work) {
        try {
            work.accept(this);
        } catch (Stalemate e) {
            put(column, e.getMessage());
        } catch (RuntimeException | StackOverflowError e) {
            fail(column, e);
            bout.close();
        }
        return this;
    }

    Finding fail(String column, Throwable cause) {
        failure =
                Objects.requireNonNullElse(cause.getMessage(), cause.toString()).strip();
        return put(column, "failed: " + failure.lines().findFirst().orElse(""));
    }
}
