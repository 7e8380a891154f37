package dev.brawl.engine;

import dev.brawl.event.Body;
import dev.brawl.model.EntityType;
import dev.brawl.model.Models;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.Tracer;
import dev.brawl.world.WorldSettings;
import java.util.function.Function;
import lombok.Getter;
import org.jspecify.annotations.Nullable;

/** A world: its state, and the mechanisms that work on it. Each of those reaches the others through here. */
public final class Engine implements WorldCommands, WorldReports, WorldSnapshots {
    final Level level;
    final Calls calls = new Calls(this);
    final Listeners listeners = new Listeners(this);
    final Clock clock = new Clock(this);
    final TimerQueue timers = new TimerQueue(this);
    final Upkeep upkeep = new Upkeep(this);
    final Thinker thinker = new Thinker(this);
    final Routines routines = new Routines(this);
    final Followers followers = new Followers(this);
    final Animator animator = new Animator(this);
    final Mover mover = new Mover(this);
    final Hits hits = new Hits(this);
    final Damage damage = new Damage(this);
    final Reactions reactions = new Reactions(this);
    final Grabs grabs = new Grabs(this);
    final Items items = new Items(this);
    final Players players = new Players(this);
    final Spawner spawner = new Spawner(this);
    final Launcher launcher = new Launcher(this);
    final Removals removals = new Removals(this);

    @Getter
    private final Models models;

    @Getter
    private final WorldSettings settings;

    private final Population population = new Population();
    private final RuleAccess ruleAccess = new RuleAccess(this);
    private final Simulation simulation;
    private final Dispatcher dispatcher;
    private @Nullable Tracer tracer;

    /** An empty world at tick 0, with the host and the rules that these make for it. */
    public Engine(
            Models models,
            WorldSettings settings,
            Function<Engine, Simulation> host,
            Function<DispatchContext, Dispatcher> rules) {
        this.models = models;
        this.settings = settings;
        this.level = new Level(settings.getSeed());
        this.simulation = host.apply(this);
        this.dispatcher = rules.apply(ruleAccess);
    }

    /** What runs its rules. */
    public Dispatcher dispatcher() {
        return dispatcher;
    }

    /** What the built-in stage calls in place of a host's reports. */
    public StageAccess stageAccess() {
        return new StageAccess(this);
    }

    @Override
    public void trace(@Nullable Tracer next) {
        command(() -> tracer = next);
    }

    @Override
    public Engine engine() {
        return this;
    }

    @Override
    public VariableStore store() {
        return level.variables;
    }

    @Override
    public @Nullable Actor subject() {
        return null;
    }

    @Override
    public void command(Runnable work) {
        calls.run(work);
    }

    Population population() {
        return population;
    }

    Simulation simulation() {
        return simulation;
    }

    @Nullable
    Tracer tracer() {
        return tracer;
    }

    /** Runs an event's rules, unless its entity has gone while it was on its way. */
    void raise(Event event) {
        if (event.isSettled()) {
            return;
        }
        Tracer watching = tracer;
        if (watching == null) {
            dispatcher.dispatch(event);
            return;
        }
        watching.eventStarted(event);
        try {
            dispatcher.dispatch(event);
        } finally {
            watching.eventFinished(event);
        }
    }

    void raiseForOthers(Actor except, Function<Body, Event> event) {
        for (Actor other : population.all()) {
            if (!other.equals(except)) {
                raise(event.apply(other));
            }
        }
    }

    void changed(@Nullable Actor actor, Aspect aspect) {
        ruleAccess.note(aspect);
        if (tracer != null) {
            tracer.changed(actor, aspect);
        }
    }

    /** The same entity, if it is one of this world's. */
    Actor own(Entity entity) {
        if (entity instanceof Actor actor && equals(actor.engine())) {
            return actor;
        }
        throw new IllegalArgumentException(
                entity == null ? "an entity is needed here, not null" : entity + " belongs to another world");
    }

    /** The same, or null for none and for one that has been removed. */
    @Nullable
    Actor living(@Nullable Entity entity) {
        return entity == null ? null : Links.living(own(entity));
    }

    /** How far the entity is beyond the nearer side of the screen. */
    float offScreen(Actor actor) {
        float fromLeft = actor.motion.x - level.cameraX;
        return fromLeft < 0 ? -fromLeft : fromLeft - settings.getWidth();
    }

    /** Whether a freeze of its own, or one of the whole screen, stops it on this tick. */
    boolean isHeldStill(Actor actor) {
        return (actor.isFrozen() && actor.vitals.frozenUntil > level.now) || isScreenFrozenFor(actor);
    }

    boolean isScreenFrozenFor(Actor actor) {
        return (level.texts > 0 || (level.smartBomber != null && !level.smartBomber.equals(actor)))
                && actor.origin.getType() != EntityType.TEXT;
    }
}
