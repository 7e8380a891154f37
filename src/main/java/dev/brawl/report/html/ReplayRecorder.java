package dev.brawl.report.html;

import dev.brawl.event.Body;
import dev.brawl.event.Spawned;
import dev.brawl.model.Box;
import dev.brawl.model.Frame;
import dev.brawl.model.Platform;
import dev.brawl.scenario.format.Step;
import dev.brawl.scenario.trace.WorldObserver;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Records each entity once a tick. The film has a clock of its own, because a new level resets the world's. */
final class ReplayRecorder extends WorldObserver {
    /** Filming stops after this many changes of motion or state. */
    static final int MAX_RUNS = 1_000_000;

    private static final List<String> CHANNELS =
            List.of("x", "y", "z", "base", "facing", "health", "maxHealth", "pose", "state", "parent");

    /** Positions are kept in tenths. */
    private static final int PRECISION = 10;

    /** What the page needs of a step: the film's time and the world's tick as it began. */
    record StepStart(int time, int tick, int line) {}

    /** Each box is left, right, bottom and top. */
    record Pose(
            String animation,
            int frame,
            List<List<Integer>> body,
            List<List<Integer>> attack,
            @Nullable Platform platform) {}

    record FilmedEntity(String id, String model, int from, int to, Map<String, long[]> tracks) {}

    record Film(int length, List<StepStart> steps, List<Pose> poses, List<FilmedEntity> actors, boolean cut) {}

    @RequiredArgsConstructor
    private static final class EntityTracks {
        final List<Track> tracks =
                Stream.generate(Track::new).limit(CHANNELS.size()).toList();
        final int index;
        final int from;
        int samples;
        int pose;

        @Nullable Frame frame;
    }

    private final Map<Entity, EntityTracks> all = new LinkedHashMap<>();
    private final Map<Entity, EntityTracks> onStage = new LinkedHashMap<>();
    private final Map<Pose, Integer> poses = new LinkedHashMap<>();
    private final List<StepStart> steps = new ArrayList<>();
    private int time;
    private int runs;

    /** Null until the run is over. A run that is stuck has no film. */
    volatile @Nullable Film film;

    @Override
    public void stepStarted(Step step) {
        steps.add(new StepStart(time, world().getTick(), step.getLine()));
    }

    @Override
    public void eventStarted(Event event) {
        if (event instanceof Spawned spawned && runs < MAX_RUNS) {
            EntityTracks recorded = new EntityTracks(all.size(), time);
            all.put(spawned.getSelf(), recorded);
            onStage.put(spawned.getSelf(), recorded);
        }
    }

    @Override
    public void ticked() {
        sample();
        time++;
    }

    @Override
    public void finished() {
        sample();
        List<FilmedEntity> actors = new ArrayList<>();
        all.forEach((entity, recorded) -> {
            Map<String, long[]> tracks = new LinkedHashMap<>();
            for (int i = 0; i < CHANNELS.size(); i++) {
                tracks.put(CHANNELS.get(i), recorded.tracks.get(i).runs());
            }
            int to = recorded.from + recorded.samples - 1;
            actors.add(new FilmedEntity(entity.getId(), entity.getModel(), recorded.from, to, tracks));
        });
        film = new Film(time, steps, List.copyOf(poses.keySet()), actors, runs >= MAX_RUNS);
    }

    /** A removed entity is sampled one last time, so that even the shortest life is seen. */
    private void sample() {
        if (runs < MAX_RUNS) {
            onStage.forEach((entity, recorded) -> sample((Body) entity, recorded));
            onStage.keySet().removeIf(entity -> !entity.exists());
        }
    }

    private void sample(Body body, EntityTracks recorded) {
        EntityTracks parent = all.get(body.getParent());
        int[] values = {
            Math.round(body.getX() * PRECISION),
            Math.round(body.getY() * PRECISION),
            Math.round(body.getZ() * PRECISION),
            Math.round(body.getBase() * PRECISION),
            body.getFacing().sign(),
            body.getHealth(),
            body.getMaxHealth(),
            pose(body, recorded),
            state(
                    !body.exists(),
                    body.isDead(),
                    body.isFrozen(),
                    body.isInvincible(),
                    body.isBlocking(),
                    body.isDown()),
            parent == null ? -1 : parent.index
        };
        for (int i = 0; i < values.length; i++) {
            runs += recorded.tracks.get(i).add(values[i]) ? 1 : 0;
        }
        recorded.samples++;
    }

    /** Frames that are equal may belong to different animations. */
    @SuppressWarnings("ReferenceEquality")
    private int pose(Body body, EntityTracks recorded) {
        Frame frame = body.getCurrentFrame();
        if (frame != recorded.frame) {
            Pose pose = new Pose(
                    body.getAnimation(),
                    body.getFrame(),
                    frame.getBodyBoxes().stream().map(ReplayRecorder::edges).toList(),
                    frame.getAttackBoxes().stream()
                            .map(box -> edges(box.getBox()))
                            .toList(),
                    frame.getPlatform());
            recorded.frame = frame;
            recorded.pose = poses.computeIfAbsent(pose, added -> poses.size());
        }
        return recorded.pose;
    }

    private static List<Integer> edges(Box box) {
        return List.of(box.getLeft(), box.getRight(), box.getBottom(), box.getTop());
    }

    /** In the order of STATES in replay.js. */
    private static int state(boolean... states) {
        int bits = 0;
        for (int i = 0; i < states.length; i++) {
            bits |= states[i] ? 1 << i : 0;
        }
        return bits;
    }
}
