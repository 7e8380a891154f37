package dev.brawl.engine.dispatch;

import dev.brawl.world.Entity;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Brackets the calls into a world: one thread at a time, and failures thrown by the outermost call. */
@RequiredArgsConstructor
public final class Calls {
    private static final int MOST_SUPPRESSED = 8;

    private final LastStep lastStep;

    private final AtomicReference<@Nullable Thread> user = new AtomicReference<>();
    private int depth;
    private boolean closed;
    private boolean rulesHeld;

    /** Rules that need no fact are due from the start. They wait while the game adds listeners and globals. */
    private boolean started;

    private @Nullable RuntimeException failure;

    /** The recording, if there is one. */
    public @Nullable Journal journal;

    /** How many of the game's listeners are running. */
    public int listening;

    /** Whether the journal knows of the call that is about to begin. */
    private boolean announced;

    /** What the outermost call's own work has thrown. */
    private @Nullable RuntimeException refusal;

    /** What the outermost call does last. */
    public interface LastStep {
        void finishCall(boolean fireRules);
    }

    /** Begins a call, and refuses a second thread. The first one lets the rules that are due from the start fire. */
    public void enter() {
        claim();
        if (journal != null) {
            if (!announced && (depth == 1 || listening > 0)) {
                journal.disturbed();
            }
            announced = false;
        }
        if (!started) {
            started = true;
            if (depth == 1) {
                lastStep.finishCall(true);
            }
        }
    }

    /** Tells a recording which command the next call is. A call that it is not told of makes it store the whole state. */
    public void note(@Nullable Object subject, String command, @Nullable Object... arguments) {
        if (journal != null && depth == 0 && !(subject instanceof Entity entity && !entity.exists())) {
            announced = true;
            journal.called(subject, command, arguments);
        }
    }

    /** Tells a recording that the next call changes nothing that it keeps. */
    public void noteAside() {
        announced = journal != null;
    }

    /** Begins a call that is no command, and so fires no rule. */
    public void enterAside() {
        claim();
        holdRules();
    }

    /** Runs work that fires no rule, such as adding a listener: the next one that is added then misses nothing. */
    public void runAside(Runnable work) {
        enterAside();
        try {
            work.run();
        } finally {
            leave();
        }
    }

    /** If this is the outermost call, it fires no ordinary rule as it ends. Those that are due wait for the next. */
    public void holdRules() {
        rulesHeld |= depth == 1;
    }

    /** Undoes {@link #holdRules}, unless the world has yet to start. */
    public void releaseRules() {
        rulesHeld = !started;
    }

    /** The world is about to be replaced or closed, so the rules that waited for its start must not fire. */
    public void skipStart() {
        started = true;
    }

    private void claim() {
        Thread thread = Thread.currentThread();
        if (!thread.equals(user.get())) {
            Thread other = user.compareAndExchange(null, thread);
            if (other != null) {
                throw new IllegalStateException("a world is for one thread at a time: \"" + thread.getName()
                        + "\" called it while \"" + other.getName() + "\" was inside");
            }
            if (closed) {
                user.set(null);
                throw new IllegalStateException("this world is closed");
            }
        }
        depth++;
    }

    /** Ends a call, in a finally block. The outermost one fires the ordinary rules, and throws any failure. */
    public void leave() {
        if (depth > 1) {
            depth--;
            return;
        }
        RuntimeException failed;
        try {
            if (!closed) {
                lastStep.finishCall(!rulesHeld);
                if (journal != null) {
                    journal.ended(refusal != null ? refusal : failure);
                }
            }
        } finally {
            failed = failure;
            failure = null;
            refusal = null;
            rulesHeld = false;
            depth = 0;
            user.setRelease(null);
        }
        if (failed != null) {
            throw failed;
        }
    }

    /** Runs a command on an entity, unless that has been removed. */
    public void run(Entity subject, Runnable work) {
        if (subject.exists()) {
            run(work);
        }
    }

    public void run(Runnable work) {
        enter();
        int entered = depth;
        try {
            work.run();
        } catch (RuntimeException e) {
            refusal = entered == 1 ? e : refusal;
            throw e;
        } finally {
            // A call inside this one may have overflowed the stack before it could leave.
            depth = entered;
            leave();
        }
    }

    public <T extends @Nullable Object> T get(Supplier<T> work) {
        enter();
        int entered = depth;
        try {
            return work.get();
        } catch (RuntimeException e) {
            refusal = entered == 1 ? e : refusal;
            throw e;
        } finally {
            depth = entered;
            leave();
        }
    }

    /** Runs work that cannot be done in the middle of an event. */
    public void runOutermost(String what, Runnable work) {
        run(() -> {
            requireOutermost(what);
            work.run();
        });
    }

    public void requireOutermost(String what) {
        if (depth > 1) {
            throw new IllegalStateException(what + " cannot be called from inside a rule or a listener");
        }
    }

    /** Keeps a failure for the outermost call to throw. The first is thrown, with a few later ones suppressed. */
    public void fail(RuntimeException cause) {
        if (failure == null) {
            failure = cause;
        } else if (!failure.equals(cause) && failure.getSuppressed().length < MOST_SUPPRESSED) {
            failure.addSuppressed(cause);
        }
    }

    public boolean hasFailed() {
        return failure != null;
    }

    /** Whether a command, a tick or an event is under way. */
    public boolean isBusy() {
        return depth > 0;
    }

    public int depth() {
        return depth;
    }

    public void close(Runnable release) {
        if (!closed) {
            skipStart();
            runOutermost("close()", () -> {
                closed = true;
                release.run();
            });
        }
    }
}
