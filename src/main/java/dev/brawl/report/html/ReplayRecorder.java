package dev.brawl.report.html;

import dev.brawl.event.Body;
import dev.brawl.event.DamageApplied;
import dev.brawl.event.HitBlocked;
import dev.brawl.event.HookEvent;
import dev.brawl.event.Spawned;
import dev.brawl.scenario.TraceRecorder;
import dev.brawl.scenario.format.Step;
import dev.brawl.scenario.trace.Trace;
import dev.brawl.scenario.trace.WorldObserver;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Records each entity at the end of each tick, and also at each row of the trace by which it has changed. The film has a
 * clock of its own, because a new level resets the world's.
 */
final class ReplayRecorder extends WorldObserver {
    /** Filming stops after this many changes of motion or state. */
    static final int MAX_RUNS = 1_000_000;

    /** The stage moves entities without notice. Up to this many are looked at on every event, and then only its own. */
    private static final int FEW = 64;

    private static final List<String> CHANNELS =
            List.of("x", "y", "z", "base", "facing", "health", "maxHealth", "pose", "state", "parent");

    /** Positions are kept in tenths. */
    private static final int PRECISION = 10;

    /** What the page needs of a step: the film's time and the world's tick as it began. */
    record StepStart(int time, int tick) {}

    record FilmedEntity(String id, String model, int from, int to, Map<String, long[]> tracks) {}

    /** An entity as it is from this row on, within its tick. The values are in the order of the channels. */
    record Still(int row, int time, int actor, List<Integer> values) {}

    /** Damage or a block, between the entities with these numbers. */
    record Hit(int row, int time, int from, int to, int lost, boolean blocked) {}

    record Film(
            int length,
            List<StepStart> steps,
            List<Poses.Pose> poses,
            List<FilmedEntity> actors,
            List<Still> stills,
            List<Hit> hits,
            boolean cut) {}

    /** All that was recorded. The times are the film's, one for each row of the trace. */
    record Take(Film film, Trace trace, List<Integer> times, List<Pictures.SpriteSource> pictures) {}

    private static final class EntityTracks {
        final List<Track> tracks =
                Stream.generate(Track::new).limit(CHANNELS.size()).toList();

        /** A load replaces it. */
        Body body;

        final int index;
        final int from;
        int samples;
        int[] last = {};

        /** A removal takes health to zero, which is not damage. This stays as it was. */
        int health;

        EntityTracks(Body body, int index, int from) {
            this.body = body;
            this.index = index;
            this.from = from;
        }
    }

    /** It must come after this recorder among the observers. */
    final TraceRecorder tracer = new TraceRecorder(this::rowAdded, this::rowRemoved);

    private final List<EntityTracks> all = new ArrayList<>();
    private final Map<Entity, EntityTracks> onStage = new LinkedHashMap<>();
    private final Set<EntityTracks> changed = new LinkedHashSet<>();
    private final Poses poses = new Poses();
    private final List<StepStart> steps = new ArrayList<>();
    private final List<Still> stills = new ArrayList<>();
    private final List<Hit> hits = new ArrayList<>();
    private final List<Integer> times = new ArrayList<>();
    private @Nullable Event opening;
    private int time;
    private int runs;

    /** Null until the run is over. A run that is stuck has none. */
    volatile @Nullable Take take;

    @Override
    public void stepStarted(Step step) {
        steps.add(new StepStart(time, world().getTick()));
    }

    @Override
    public void eventStarted(Event event) {
        if (event instanceof Spawned spawned && runs < MAX_RUNS) {
            enter(spawned.getSelf());
        }
        if (event instanceof HookEvent && onStage.size() <= FEW) {
            changed.addAll(onStage.values());
        }
        changed(event.getSelf(), Aspect.POSITION);
        opening = event;
    }

    /** A load makes every entity anew. One that has the id of one on the stage goes on with its tracks. */
    @Override
    public void attached(World world) {
        Map<String, Entity> replaced = new HashMap<>();
        onStage.keySet().stream()
                .filter(entity -> !entity.exists())
                .forEach(entity -> replaced.put(entity.getId(), entity));
        for (Entity entity : world.getEntities()) {
            Entity earlier = replaced.get(entity.getId());
            if (earlier != null && earlier.getModel().equals(entity.getModel())) {
                EntityTracks recorded = Objects.requireNonNull(onStage.remove(earlier));
                recorded.body = (Body) entity;
                onStage.put(entity, recorded);
                changed(entity, Aspect.POPULATION);
            } else if (!onStage.containsKey(entity) && runs < MAX_RUNS) {
                enter(entity);
            }
        }
    }

    @Override
    public void ruleStarted(RuleInfo rule, @Nullable Event event) {
        changed(event == null ? null : event.getSelf(), Aspect.POSITION);
    }

    @Override
    public void changed(@Nullable Entity entity, Aspect aspect) {
        EntityTracks recorded = onStage.get(entity);
        if (recorded != null) {
            recorded.health = recorded.body.exists() ? recorded.body.getHealth() : recorded.health;
            changed.add(recorded);
        }
    }

    @Override
    public void ticked() {
        sample();
        // No row of this tick is left to show these.
        while (!stills.isEmpty() && stills.get(stills.size() - 1).row >= times.size()) {
            stills.remove(stills.size() - 1);
        }
        time++;
    }

    @Override
    public void finished() {
        sample();
        Trace trace = tracer.trace();
        List<FilmedEntity> actors = new ArrayList<>();
        for (EntityTracks recorded : all) {
            Map<String, long[]> tracks = new LinkedHashMap<>();
            for (int i = 0; i < CHANNELS.size(); i++) {
                tracks.put(CHANNELS.get(i), recorded.tracks.get(i).runs());
            }
            int to = recorded.from + recorded.samples - 1;
            actors.add(new FilmedEntity(recorded.body.getId(), recorded.body.getModel(), recorded.from, to, tracks));
        }
        Film film = new Film(time, steps, poses.all(), actors, stills, hits, runs >= MAX_RUNS);
        take = new Take(film, trace, times, poses.pictures());
    }

    private void enter(Entity entity) {
        EntityTracks recorded = new EntityTracks((Body) entity, all.size(), time);
        all.add(recorded);
        onStage.put(entity, recorded);
        changed(entity, Aspect.POPULATION);
    }

    private void rowAdded(int row) {
        times.add(time);
        if (runs < MAX_RUNS) {
            for (EntityTracks recorded : changed) {
                int[] values = valuesOf(recorded);
                if (!Arrays.equals(values, recorded.last)) {
                    recorded.last = values;
                    stills.add(new Still(
                            row,
                            time,
                            recorded.index,
                            Arrays.stream(values).boxed().toList()));
                }
            }
        }
        changed.clear();
        if (opening instanceof DamageApplied damage) {
            // The row before has the change of health.
            addHit(
                    damage.getHealthLost() == 0 ? row : row - 1,
                    damage.getAttacker(),
                    damage.getSelf(),
                    damage.getHealthLost(),
                    false);
        } else if (opening instanceof HitBlocked block) {
            addHit(row, block.getAttacker(), block.getSelf(), 0, true);
        }
        opening = null;
    }

    /** The stills of the later rows move up by one. */
    private void rowRemoved(int row) {
        times.remove(row);
        for (int i = stills.size() - 1; i >= 0 && stills.get(i).row > row; i--) {
            Still still = stills.get(i);
            stills.set(i, new Still(still.row - 1, still.time, still.actor, still.values));
        }
    }

    private void addHit(int row, Entity attacker, Entity target, int lost, boolean blocked) {
        if (numberOf(target) >= 0) {
            hits.add(new Hit(row, time, numberOf(attacker), numberOf(target), lost, blocked));
        }
    }

    /** A removed entity is sampled one last time, so that even the shortest life is seen. */
    private void sample() {
        if (runs < MAX_RUNS) {
            for (EntityTracks recorded : onStage.values()) {
                recorded.last = valuesOf(recorded);
                for (int i = 0; i < CHANNELS.size(); i++) {
                    runs += recorded.tracks.get(i).add(recorded.last[i]) ? 1 : 0;
                }
                recorded.samples++;
            }
            onStage.keySet().removeIf(entity -> !entity.exists());
        }
        changed.clear();
    }

    private int[] valuesOf(EntityTracks recorded) {
        Body body = recorded.body;
        return new int[] {
            Math.round(body.getX() * PRECISION),
            Math.round(body.getY() * PRECISION),
            Math.round(body.getZ() * PRECISION),
            Math.round(body.getBase() * PRECISION),
            body.getFacing().sign(),
            body.exists() ? body.getHealth() : recorded.health,
            body.getMaxHealth(),
            poses.numberOf(body),
            state(
                    !body.exists(),
                    body.isDead(),
                    body.isFrozen(),
                    body.isInvincible(),
                    body.isBlocking(),
                    body.isDown()),
            numberOf(body.getParent())
        };
    }

    private int numberOf(@Nullable Entity entity) {
        EntityTracks recorded = onStage.get(entity);
        return recorded == null ? -1 : recorded.index;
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
