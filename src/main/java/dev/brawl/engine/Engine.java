package dev.brawl.engine;

import dev.brawl.engine.clock.Clock;
import dev.brawl.engine.clock.Followers;
import dev.brawl.engine.clock.Routines;
import dev.brawl.engine.clock.Thinker;
import dev.brawl.engine.clock.Upkeep;
import dev.brawl.engine.combat.Damage;
import dev.brawl.engine.combat.Foes;
import dev.brawl.engine.combat.Grabs;
import dev.brawl.engine.combat.Hits;
import dev.brawl.engine.combat.Holds;
import dev.brawl.engine.combat.Reactions;
import dev.brawl.engine.combat.RecursiveEffects;
import dev.brawl.engine.combat.SmartBombs;
import dev.brawl.engine.dispatch.Calls;
import dev.brawl.engine.dispatch.DispatchContext;
import dev.brawl.engine.dispatch.Dispatcher;
import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.dispatch.Listeners;
import dev.brawl.engine.dispatch.Replays;
import dev.brawl.engine.host.GameReports;
import dev.brawl.engine.host.SceneAdapter;
import dev.brawl.engine.lifecycle.Items;
import dev.brawl.engine.lifecycle.Launcher;
import dev.brawl.engine.lifecycle.Players;
import dev.brawl.engine.lifecycle.Removals;
import dev.brawl.engine.lifecycle.Spawner;
import dev.brawl.engine.motion.Actions;
import dev.brawl.engine.motion.Animator;
import dev.brawl.engine.motion.Bindings;
import dev.brawl.engine.motion.LegalMoves;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.replay.Recordings;
import dev.brawl.engine.save.SnapshotKeeper;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.model.Models;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.util.function.BiFunction;
import java.util.function.Function;
import lombok.Getter;

/** Builds one world's mechanisms, each from those above it. Only the facades hold this; it has no logic of its own. */
public final class Engine {
    final Level level;
    final Calls calls;
    public final Replays replays;
    final Listeners listeners;
    final Events events;
    final Mover mover;
    final Animator animator;
    final Actions actions;
    final LegalMoves legalMoves;
    final Bindings bindings;
    final Grabs grabs;
    final Damage damage;
    final Hits hits;
    final Reactions reactions;
    final Holds holds;
    final Foes foes;
    final SmartBombs smartBombs;
    final Removals removals;
    final Spawner spawner;
    final Launcher launcher;
    final Items items;
    final Players players;
    public final Clock clock;
    final GameReports reports;

    @Getter
    private final SnapshotKeeper snapshots;

    public final Recordings recordings;

    @Getter
    private final World world;

    @Getter
    private final Dispatcher dispatcher;

    /** An empty world at tick 0, with the scene and the rules that these make for it. */
    public Engine(
            Models models,
            WorldSettings settings,
            BiFunction<Level, Calls, SceneAdapter> scenes,
            Function<DispatchContext, Dispatcher> rules) {
        level = new Level(models, settings);
        calls = new Calls(fireRules -> getDispatcher().finishCall(fireRules));
        replays = new Replays(level);
        listeners = new Listeners(level, calls, replays);
        world = new WorldFacade(this);
        dispatcher = rules.apply(new DispatchContext(world, level.changes, level.dice, calls, listeners));
        events = new Events(level.population, dispatcher, listeners);
        SceneAdapter scene = scenes.apply(level, calls);
        Actor.Factory actors = (id, origin, serial, initial) -> new BodyFacade(this, id, origin, serial, initial);

        mover = new Mover(settings, events, scene);
        animator = new Animator(calls, events, scene);
        actions = new Actions(events, animator, mover);
        legalMoves = new LegalMoves(events);
        bindings = new Bindings(events, animator, mover);

        grabs = new Grabs(events, mover);
        damage = new Damage(level.changes, events, grabs);
        hits = new Hits(level, events, damage, grabs);
        reactions = new Reactions(level, events, animator, mover);
        holds = new Holds(mover, bindings, reactions);
        foes = new Foes(level, events, hits);
        smartBombs = new SmartBombs(level.population, events, hits);

        removals = new Removals(level, calls, events, scene);
        spawner = new Spawner(level, calls, events, mover, actions, removals, actors);
        launcher = new Launcher(level, events, spawner);
        items = new Items(events, animator, mover, actors);
        players = new Players(level, events, spawner, removals, items);

        Upkeep upkeep = new Upkeep(level, events, mover, new RecursiveEffects(events));
        Routines routines = new Routines(foes, events, mover);
        Thinker thinker =
                new Thinker(events, actions, routines, new Followers(level, events, animator, mover, actions));
        clock = new Clock(
                level,
                calls,
                events,
                upkeep,
                thinker,
                scene.simulation(events, animator, mover, hits),
                bindings,
                removals);

        level.rests.setCatchUp(clock::catchUp);
        reports = new GameReports(level, calls, scene, animator, mover);
        snapshots = new SnapshotKeeper(world, level, calls, listeners, replays, dispatcher, scene, actors);
        recordings = new Recordings(level, calls, dispatcher, snapshots, scene.isHosted());
    }

    /** The engine behind a world. */
    public static Engine of(World world) {
        if (world instanceof WorldFacade facade) {
            return facade.engine;
        }
        throw new IllegalArgumentException("this world was not made by a rule book");
    }
}
