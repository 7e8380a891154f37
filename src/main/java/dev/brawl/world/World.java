package dev.brawl.world;

import dev.brawl.base.Ticks;
import dev.brawl.model.Attack;
import dev.brawl.model.Models;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;

/**
 * One fight: its entities, its clock and its rule session. One thread at a time may use it; a second one is refused.
 * If a pack rule or a listener throws, the outermost call finishes its work and then throws; the world stays usable.
 */
public interface World extends Variables, Timers, HostReports, HostQueries, TerrainQueries, Snapshots, AutoCloseable {
    /** The rate of the clock. */
    int TICKS_PER_SECOND = Ticks.PER_SECOND;

    /** The tick that is running or, between ticks, will run next. */
    @Reads(Aspect.TIME)
    int getTick();

    /** The models that it can spawn. */
    Models getModels();

    /** What it was created with. */
    WorldSettings getSettings();

    /** Whether the level is won. From then on attack boxes do nothing. */
    @Reads(Aspect.TIME)
    boolean isLevelCompleted();

    /** The existing entity with this id. */
    @Reads(Aspect.POPULATION)
    @Nullable Entity find(String id);

    /** The latest entity of the player of this index, from 0, even if that has been removed. Null if there has been none. */
    @Reads(Aspect.POPULATION)
    @Nullable Entity player(int index);

    /** The existing entities, dead ones included, in slot order. The list does not follow later changes. */
    @Reads(Aspect.POPULATION)
    List<Entity> getEntities();

    /** Those of one model. */
    @Reads(Aspect.POPULATION)
    List<Entity> entitiesOf(String model);

    /** The names of the world's variables for which {@link #entity} gives this entity, sorted. */
    @Reads({Aspect.VARIABLES, Aspect.POPULATION})
    List<String> namesOf(Entity entity);

    /** Spawns an entity that faces right. */
    default Entity spawn(String model, double x, double y, double z) {
        return spawn(Spawn.of(model).at(x, y, z));
    }

    /** Spawns an entity at a place on the stage. */
    Entity spawn(Spawn spawn);

    /** True with probability p, from the world's seed. */
    boolean chance(double p);

    /** A number from min to max inclusive, from the world's seed. */
    int random(int min, int max);

    /** Asks the game for a sound or an effect that belongs to no entity. */
    void cue(String name, Object... values);

    /** One whole hit, from {@code HitIncoming} on. It reaches any living target that can be damaged. */
    HitResult hit(Entity attacker, Entity target, Attack attack);

    /** An overlap, which may be reported on every frame: a swing, named by its id, lands once on each target. */
    HitResult contact(Entity attacker, Entity target, Attack attack, int attackId);

    /** An overlap of one of {@link #liveAttacksOf the attacker's boxes}. Each run of attacking frames is one swing. */
    HitResult contact(Entity attacker, Entity target, Attack attack);

    /** Runs one tick. */
    void tick();

    /** Runs as many whole ticks as fit in this time, and keeps the remainder for the next call. */
    void advance(Duration elapsed);

    /** The level's time has run out: every player is damaged. */
    void timeOver();

    /** The game is ended by force: every player is removed. */
    void gameOver();

    /** The level is won. The death of its last boss does this too. */
    void completeLevel();

    /** Removes every entity with {@code ALL} and no cascade, and starts the clock again from 0. */
    void endLevel();

    /** The listener hears each such event between the packs and the native rules. It may issue commands. */
    <E extends Event> Subscription on(Class<E> type, Consumer<? super E> listener);

    /** Calls the listener with each cue as it is given. */
    Subscription onCue(Consumer<Cue> listener);

    /** Shows everything that happens to this tracer, in place of any earlier one. */
    void trace(@Nullable Tracer tracer);

    /** Starts to keep the last ten seconds of the fight, in place of any earlier recording. */
    default Recording record() {
        return record(Duration.ofSeconds(10));
    }

    /** The same for this much of the fight's time. */
    Recording record(Duration length);

    /**
     * A hash of the rules, the models and the settings, for two peers to compare before they play. It does not depend
     * on where the files lie.
     */
    String fingerprint();

    /** The world's own session, for the host's facts, globals, queries and listeners. Do not dispose of it. */
    KieSession session();

    /** Frees the session. No event is raised. */
    @Override
    void close();
}
