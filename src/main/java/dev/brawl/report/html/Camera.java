package dev.brawl.report.html;

import dev.brawl.event.Body;
import dev.brawl.event.Spawned;
import dev.brawl.model.Box;
import dev.brawl.model.Frame;
import dev.brawl.scenario.Observer;
import dev.brawl.scenario.Step;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Films a run: each entity once a tick. Its own time never starts again, as the world's does with a new level. */
final class Camera implements Observer {
    /** Filming stops after this many changes of motion or state. */
    static final int MAX_RUNS = 1_000_000;

    private static final List<String> CHANNELS =
            List.of("x", "y", "z", "facing", "health", "maxHealth", "pose", "state", "parent");

    /** Positions are kept in tenths. */
    private static final int PRECISION = 10;

    /** What the page needs of a step: the film's time and the world's tick as it began. */
    record Cut(int time, int tick, int line) {}

    /** Each box is left, right, bottom and top. */
    record Pose(String animation, int frame, List<List<Integer>> body, List<List<Integer>> attack) {}

    record Actor(String id, String model, int from, int to, Map<String, long[]> tracks) {}

    record Film(int length, List<Cut> steps, List<Pose> poses, List<Actor> actors, boolean cut) {}

    private static final class Take {
        final List<Track> tracks =
                Stream.generate(Track::new).limit(CHANNELS.size()).toList();
        final int index;
        final int from;
        int to;

        @Nullable
        Frame frame;

        int pose;

        Take(int index, int from) {
            this.index = index;
            this.from = from;
            this.to = from - 1;
        }
    }

    private final Map<Entity, Take> takes = new LinkedHashMap<>();
    private final Map<Entity, Take> onStage = new LinkedHashMap<>();
    private final Map<Pose, Integer> poses = new LinkedHashMap<>();
    private final List<Cut> steps = new ArrayList<>();
    private @Nullable World world;
    private int time;
    private int runs;
    private volatile @Nullable Film film;

    /** Null until the run is over, which one that is stuck never is. */
    @Nullable
    Film film() {
        return film;
    }

    @Override
    public void started(World started) {
        world = started;
    }

    @Override
    public void stepStarted(Step step) {
        steps.add(new Cut(time, Objects.requireNonNull(world).getTick(), step.getLine()));
    }

    @Override
    public void eventStarted(Event event) {
        if (event instanceof Spawned spawned && runs < MAX_RUNS) {
            Take take = new Take(takes.size(), time);
            takes.put(spawned.getSelf(), take);
            onStage.put(spawned.getSelf(), take);
        }
    }

    @Override
    public void ticked() {
        shoot();
        time++;
    }

    @Override
    public void finished() {
        shoot();
        List<Actor> actors = new ArrayList<>();
        takes.forEach((entity, take) -> {
            Map<String, long[]> tracks = new LinkedHashMap<>();
            for (int i = 0; i < CHANNELS.size(); i++) {
                tracks.put(CHANNELS.get(i), take.tracks.get(i).runs());
            }
            actors.add(new Actor(entity.getId(), entity.getModel(), take.from, take.to, tracks));
        });
        film = new Film(time, steps, List.copyOf(poses.keySet()), actors, runs >= MAX_RUNS);
    }

    /** A removed entity is in one last picture, so that even the shortest life is seen. */
    private void shoot() {
        if (runs < MAX_RUNS) {
            onStage.forEach((entity, take) -> shoot((Body) entity, take));
            onStage.keySet().removeIf(entity -> !entity.exists());
        }
    }

    private void shoot(Body body, Take take) {
        Take parent = takes.get(body.getParent());
        int[] values = {
            Math.round(body.getX() * PRECISION),
            Math.round(body.getY() * PRECISION),
            Math.round(body.getZ() * PRECISION),
            body.getFacing().sign(),
            body.getHealth(),
            body.getMaxHealth(),
            pose(body, take),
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
            runs += take.tracks.get(i).add(values[i]) ? 1 : 0;
        }
        take.to = time;
    }

    /** Frames that are equal may belong to different animations. */
    @SuppressWarnings("ReferenceEquality")
    private int pose(Body body, Take take) {
        Frame frame = body.getCurrentFrame();
        if (frame != take.frame) {
            Pose pose = new Pose(
                    body.getAnimation(),
                    body.getFrame(),
                    frame.getBodyBoxes().stream().map(Camera::edges).toList(),
                    frame.getAttackBoxes().stream()
                            .map(box -> edges(box.getBox()))
                            .toList());
            take.frame = frame;
            take.pose = poses.computeIfAbsent(pose, added -> poses.size());
        }
        return take.pose;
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
