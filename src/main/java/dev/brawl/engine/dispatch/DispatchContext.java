package dev.brawl.engine.dispatch;

import dev.brawl.world.Aspect;
import dev.brawl.world.Event;
import dev.brawl.world.Tracer;
import dev.brawl.world.World;
import org.jspecify.annotations.Nullable;

/** What a {@link Dispatcher} needs of its world. The engine itself traces the start and end of each event. */
public interface DispatchContext {
    /** The world that rules name. */
    World world();

    /** Who to tell about each firing, if anyone. */
    @Nullable
    Tracer tracer();

    /** Calls the host's listeners for this event. */
    void notifyListeners(Event event);

    /** The {@link Aspect} bits set by changes since the mask was last replaced. */
    int changes();

    /** Replaces the mask. Whoever clears it to watch one rule puts the old bits back, for the events around it. */
    void setChanges(int mask);

    /** Keeps a failure for the outermost call to throw. The first is thrown, with a few later ones suppressed. */
    void fail(RuntimeException failure);

    /** Runs the work, puts back any random numbers that it drew, and returns whether there were some. */
    boolean drawsDice(Runnable work);

    /** Begins a call from the host, such as one through the session, and refuses a second thread. */
    void enter();

    /** Ends it, in a finally block. The outermost one calls {@link Dispatcher#finishCall} and throws any failure. */
    void leave();

    /** Whether a command, a tick or an event is under way. */
    boolean isBusy();
}
