package dev.brawl.engine.replay;

import dev.brawl.engine.dispatch.Calls;
import dev.brawl.engine.dispatch.Dispatcher;
import dev.brawl.engine.save.SnapshotKeeper;
import dev.brawl.engine.state.Level;
import dev.brawl.world.Recording;
import dev.brawl.world.World;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import lombok.RequiredArgsConstructor;
import lombok.Setter;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Starts recordings of one world, and knows what another process needs to play the same game. */
@RequiredArgsConstructor
public final class Recordings {
    private static final Duration LONGEST = Duration.ofHours(1);

    final Level level;
    final Calls calls;
    final Dispatcher dispatcher;
    final SnapshotKeeper snapshots;
    final boolean hosted;

    /** The rule book sets this, as it makes the world and at each reload. */
    @Setter
    private @Nullable RulesOrigin rules;

    public Recording start(Duration length) {
        if (length.isNegative() || length.isZero()) {
            throw new IllegalArgumentException("a recording cannot keep " + length + " of a fight");
        }
        calls.noteAside();
        return calls.get(() -> {
            calls.requireOutermost("record()");
            calls.holdRules();
            Duration kept = Collections.min(List.of(length, LONGEST));
            Recorder recorder = new Recorder(this, kept.toMillis() * World.TICKS_PER_SECOND / 1000);
            calls.journal = recorder;
            return recorder;
        });
    }

    public String fingerprint() {
        String models = ModelJson.hashOf(level.models);
        String settings = ModelJson.hashOf(level.settings);
        return DigestUtils.sha256Hex(String.join("\n", rules().hash(), models, settings, "hosted " + hosted))
                .substring(0, 32);
    }

    RulesOrigin rules() {
        return Objects.requireNonNull(rules);
    }
}
