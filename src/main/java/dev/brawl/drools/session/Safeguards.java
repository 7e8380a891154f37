package dev.brawl.drools.session;

import dev.brawl.base.AnimationNames;
import dev.brawl.base.Names;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The compiler inserts calls to these methods into every rule, so that a mistake in a rule cannot damage a session. */
public final class Safeguards {
    /** What conditions have thrown. They run inside Drools and cannot reach their world, so it is kept by thread. */
    private static final ThreadLocal<List<Thrown>> THROWN = ThreadLocal.withInitial(ArrayList::new);

    /** The total size of those lists. While it is 0, no thread needs to look up its own. */
    private static final AtomicInteger WAITING = new AtomicInteger();

    private static final ThreadLocal<int[]> FUNCTION_DEPTH = ThreadLocal.withInitial(() -> new int[1]);
    private static final int MAX_FUNCTION_DEPTH = 1000;

    private Safeguards() {}

    /** Spells a text as model names are spelt. */
    public static @Nullable String model(@Nullable String text) {
        return text == null ? null : Names.fold(text);
    }

    /** Spells a text as animation names are spelt. */
    public static @Nullable String animation(@Nullable String text) {
        return text == null ? null : AnimationNames.canonical(text);
    }

    /** Stops a function that calls itself without end, while the stack still has room for a command. */
    public static void enterFunction() {
        checkInterrupt();
        int[] depth = FUNCTION_DEPTH.get();
        if (depth[0] == MAX_FUNCTION_DEPTH) {
            throw new StackOverflowError("functions call each other more than 1,000 deep");
        }
        depth[0]++;
    }

    /** Undoes {@link #enterFunction}. */
    public static void leaveFunction() {
        FUNCTION_DEPTH.get()[0]--;
    }

    /** A condition has thrown. It counts as false, and the dispatcher reports it. */
    public static void conditionThrew(String javaPackage, int rule, int line, Throwable cause) {
        keep(new Thrown(javaPackage, rule, line, cause));
    }

    /** Works out a computed salience. If that throws, it counts as 0, and is reported as a condition is. */
    public static int salience(String javaPackage, int rule, int line, IntSupplier value) {
        try {
            return value.getAsInt();
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            conditionThrew(javaPackage, rule, line, e);
            return 0;
        }
    }

    /** The same for a computed {@code enabled}, which then counts as false. */
    public static boolean enabled(String javaPackage, int rule, int line, BooleanSupplier value) {
        return salience(javaPackage, rule, line, () -> value.getAsBoolean() ? 1 : 0) == 1;
    }

    static void keep(Thrown thrown) {
        THROWN.get().add(thrown);
        WAITING.incrementAndGet();
    }

    /** Stops a consequence from starting with a value that could not be read. */
    public static void checkBindings() {
        if (hasThrown()) {
            takeThrown().stream().findFirst().ifPresent(first -> {
                throw new Abandoned(first.line(), first.cause());
            });
        }
    }

    /** Wraps what a consequence threw, together with the line that threw it. */
    public static RuntimeException abandoned(int line, Throwable cause) {
        return new Abandoned(line, cause);
    }

    /** Notes the line of the innermost function that an exception has left, and gives the same exception. */
    public static RuntimeException thrownIn(String file, int line, RuntimeException thrown) {
        if (functionOf(thrown).isEmpty()) {
            thrown.addSuppressed(new InFunction(file, line));
        }
        return thrown;
    }

    static Optional<InFunction> functionOf(@Nullable Throwable thrown) {
        return Stream.ofNullable(thrown)
                .flatMap(each -> Stream.of(each.getSuppressed()))
                .filter(InFunction.class::isInstance)
                .map(InFunction.class::cast)
                .findFirst();
    }

    /** Ends a loop if its thread has been interrupted. The interrupt stays set, for whoever runs the world. */
    public static void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new Interrupted();
        }
    }

    /** Whether {@code update} and {@code modify} have anything to tell Drools about this object. */
    public static boolean isFact(Object object) {
        return !(object instanceof Entity || object instanceof Event);
    }

    /** Returns the object, or throws if it is an event or an entity, which rules may not insert or delete. */
    public static <T> T fact(T object) {
        if (object instanceof Event) {
            throw new IllegalArgumentException(
                    "events are inserted and deleted by the world alone; use a command, such as damage or kill");
        }
        if (object instanceof Entity) {
            throw new IllegalArgumentException(
                    "entities are not inserted or deleted; Entity(...) sees them all, and kill() removes one");
        }
        return object;
    }

    /** False if no condition has thrown, on any thread. */
    static boolean hasThrown() {
        return WAITING.get() != 0;
    }

    /** Takes what conditions have thrown on this thread. */
    static List<Thrown> takeThrown() {
        if (!hasThrown()) {
            return List.of();
        }
        List<Thrown> thrown = THROWN.get();
        THROWN.remove();
        WAITING.addAndGet(-thrown.size());
        return thrown;
    }

    /** A failure at a line of the rule with this index in its pack. */
    record Thrown(String javaPackage, int rule, int line, Throwable cause) {}

    static final class InFunction extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final String file;
        final int line;

        InFunction(String file, int line) {
            super("in a function, at " + file + ":" + line, null, false, false);
            this.file = file;
            this.line = line;
        }
    }

    static final class Abandoned extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final int line;

        Abandoned(int line, Throwable cause) {
            super(null, cause, false, false);
            this.line = line;
        }
    }

    /** An error, so that a loop's own {@code catch (Exception e)} does not swallow it. */
    static final class Interrupted extends Error {
        private static final long serialVersionUID = 1L;
    }
}
