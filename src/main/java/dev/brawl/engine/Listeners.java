package dev.brawl.engine;

import dev.brawl.world.Cue;
import dev.brawl.world.Subscription;
import dev.brawl.world.Tracer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import lombok.RequiredArgsConstructor;

/** The host's listeners. One that throws is reported by the outermost call, and the others still hear. */
@RequiredArgsConstructor
final class Listeners {
    /** The ticket tells two subscriptions of one listener apart. */
    private record Typed<T>(Object ticket, Class<T> type, Consumer<? super T> listener) {
        void offer(Object news) {
            if (type.isInstance(news)) {
                listener.accept(type.cast(news));
            }
        }
    }

    private final Engine engine;

    /** Replaced on each change, so that a listener may subscribe or cancel while it is being called. */
    private List<Typed<?>> all = List.of();

    <T> Subscription add(Class<T> type, Consumer<? super T> listener) {
        Typed<T> entry = new Typed<>(new Object(), type, listener);
        engine.calls.run(() -> edit(list -> list.add(entry)));
        return () -> edit(list -> list.remove(entry));
    }

    void cue(Cue cue) {
        Tracer tracer = engine.tracer();
        if (tracer != null) {
            tracer.cued(cue);
        }
        tell(cue);
    }

    void tell(Object news) {
        List<Typed<?>> now = all;
        for (int i = 0; i < now.size(); i++) {
            try {
                now.get(i).offer(news);
            } catch (RuntimeException failure) {
                engine.calls.fail(failure);
            }
        }
    }

    private void edit(Consumer<List<Typed<?>>> change) {
        List<Typed<?>> copy = new ArrayList<>(all);
        change.accept(copy);
        all = copy;
    }
}
