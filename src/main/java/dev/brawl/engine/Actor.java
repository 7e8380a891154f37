package dev.brawl.engine;

import dev.brawl.model.Model;
import java.util.Comparator;
import lombok.Getter;
import org.jspecify.annotations.Nullable;

/** An entity: its state by concern. Its methods are in the interfaces that it implements, by concern too. */
public final class Actor
        implements ActorView, ActorInsides, ActorCommands, ActorPosing, ActorFighting, ActorSpawning, ActorSteering {
    /** The order in which entities are visited. */
    public static final Comparator<Actor> SLOT_ORDER = Comparator.comparingInt(Actor::slot);

    /** Where it is and how it moves. */
    public final Motion motion = new Motion();

    /** Which frame it shows. */
    public final Playback playback = new Playback();

    final Conduct conduct = new Conduct();
    final Vitals vitals;
    final HitMemory memory;
    final Links links = new Links();
    final Gear gear = new Gear();
    final VariableStore variables = new VariableStore();

    /** Never the same for two entities of one world. */
    final int serial;

    final transient int[] rosterPlaces = new int[Roster.Kind.MODEL.ordinal() + 1];
    int slot;
    boolean exists;

    /** Whether its {@code RemovalStarted} has begun. */
    boolean leaving;

    @Nullable
    Object attachment;

    private final transient Engine engine;

    @Getter
    private final String id;

    /** The model that it was spawned from. */
    final Model origin;

    /** That model or, while it is armed, its weapon's. */
    @Getter
    Model definition;

    Actor(Engine engine, String id, Model definition, int serial) {
        this.engine = engine;
        this.id = id;
        this.origin = definition;
        this.definition = definition;
        this.serial = serial;
        this.vitals = new Vitals(definition);
        this.memory = new HitMemory(definition);
    }

    /** Its place in the order of entities. Closing a gap lowers it. */
    public int slot() {
        return slot;
    }

    @Override
    public boolean exists() {
        return exists;
    }

    @Override
    public Actor actor() {
        return this;
    }

    @Override
    public Actor subject() {
        return this;
    }

    @Override
    public Engine engine() {
        return engine;
    }

    @Override
    public VariableStore store() {
        return variables;
    }

    @Override
    public void command(Runnable work) {
        if (exists) {
            engine.calls.run(work);
        }
    }

    @Override
    public String toString() {
        return id;
    }
}
