package dev.brawl.engine;

import dev.brawl.world.Snapshot;
import java.util.ArrayList;
import java.util.List;
import lombok.AllArgsConstructor;

/** A snapshot. Each entity's state is kept in a twin that is in no world, and whose links lead to the real entities. */
@AllArgsConstructor
final class WorldState implements Snapshot {
    final Engine engine;
    final Level level;

    /** The existing entities in slot order, then the removed ones that something still refers to. */
    final List<Actor> actors;

    final List<Actor> twins;
    final List<TimerQueue.Timer> timers;
    final SavedFacts facts;

    static WorldState of(Engine engine) {
        List<Actor> actors = new ArrayList<>(engine.population().all());
        StateCopier copier = StateCopier.saving(actors::add);
        Level level = new Level(0);
        copier.copy(engine.level, level);
        SavedFacts facts = engine.dispatcher().saveFacts();
        // These are copies already, but the removed entities in them have yet to be found.
        facts.facts().forEach(fact -> copier.copyOf(fact.fields()));
        List<Actor> twins = new ArrayList<>(actors.size());
        for (int i = 0; i < actors.size(); i++) {
            Actor twin = twinOf(actors.get(i));
            copier.copy(actors.get(i), twin);
            twins.add(twin);
        }
        return new WorldState(engine, level, actors, twins, engine.timers.pending(), facts);
    }

    static Actor twinOf(Actor actor) {
        return new Actor(actor.engine(), actor.getId(), actor.origin, actor.serial);
    }

    @Override
    public int getTick() {
        return level.now;
    }

    @Override
    public byte[] toBytes() {
        return SaveFormat.encode(new SaveWriter(this).write());
    }

    void restore() {
        Population population = engine.population();
        List<Actor> before = population.all();
        population.clear();
        StateCopier copier = StateCopier.restoring();
        copier.copy(level, engine.level);
        for (int i = 0; i < actors.size(); i++) {
            Actor actor = actors.get(i);
            // A variable may hold an entity of another world, which is not this one's to change.
            if (actor.engine().equals(engine)) {
                copier.copy(twins.get(i), actor);
                if (actor.exists) {
                    population.addAt(actor, actor.slot);
                }
            }
        }
        population.all().forEach(WorldState::rejoin);
        List<Actor> gone = before.stream().filter(actor -> !actor.exists).toList();
        gone.forEach(WorldState::cutOff);
        engine.timers.restore(timers);
        engine.dispatcher().restoreFacts(facts);
        engine.simulation().restored(gone, population.all());
    }

    /** Enters it in the rosters of its parent and owner, which are not saved. */
    private static void rejoin(Actor actor) {
        Links links = actor.links;
        Actor parent = links.parent;
        Actor owner = links.owner;
        if (parent != null) {
            links.parent = null;
            Kinship.setParent(actor, parent);
        }
        if (owner != null) {
            links.owner = null;
            Kinship.transfer(actor, owner);
        }
    }

    /** Leaves it with no more links than a removal does. */
    private static void cutOff(Actor actor) {
        Actor owner = actor.links.owner;
        StateCopier.restoring().copy(new Links(), actor.links);
        actor.links.owner = owner;
    }
}
