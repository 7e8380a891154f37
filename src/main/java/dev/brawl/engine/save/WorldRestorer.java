package dev.brawl.engine.save;

import dev.brawl.engine.dispatch.Dispatcher;
import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.engine.motion.Scene;
import dev.brawl.engine.save.SavedWorld.Player;
import dev.brawl.engine.save.SavedWorld.Progress;
import dev.brawl.engine.save.WorldSnapshot.EntityCopy;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.Links;
import dev.brawl.engine.state.PlayerSlot;
import dev.brawl.engine.state.Population;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.mutable.MutableInt;
import org.jspecify.annotations.Nullable;

/** Puts a snapshot's data back into its world. */
@RequiredArgsConstructor
final class WorldRestorer {
    private final Level level;
    private final Dispatcher dispatcher;
    private final Scene scene;

    /** Returns whether a rule that is new to the snapshot has a match. */
    boolean restore(WorldSnapshot snapshot, Thawer thawer, boolean tellScene) {
        Population population = level.population;
        List<Actor> before = population.all();
        level.clear();
        restoreProgress(snapshot.progress());
        level.setSmartBomber(snapshot.smartBomber());
        Map<Integer, PlayerSlot> players = new HashMap<>();
        snapshot.entities().forEach(entity -> restoreEntity(entity, players));
        level.players.restore(snapshot.entities().stream().map(EntityCopy::actor));
        population.all().forEach(Links::rejoin);
        List<Actor> gone = before.stream().filter(actor -> !actor.exists()).toList();
        gone.forEach(Links::cutOff);
        level.ground.solids.rebuild(before, population.all());
        level.timers.restore(snapshot.timers());
        // A sorted collection may compare entities, so they come first.
        thawer.fill();
        level.variables.restore(thawer.variablesOf(snapshot.variables()));
        level.mentions.clear();
        snapshot.entities().forEach(entity -> restoreVariables(entity, thawer));
        boolean hasNewMatches = restoreFacts(snapshot, thawer);
        // Conditions may have drawn numbers while they were tested again.
        level.dice.state = snapshot.progress().dice();
        if (tellScene) {
            scene.restored(gone, population.all());
        }
        return hasNewMatches;
    }

    private boolean restoreFacts(WorldSnapshot snapshot, Thawer thawer) {
        List<@Nullable Object> values = snapshot.factValues();
        List<SavedFacts.Fact> facts = new ArrayList<>(values.size());
        for (SavedFacts.Fact fact : snapshot.facts().facts()) {
            facts.add(fact.withObject(thawer.valueOf(values.get(facts.size()))));
        }
        return dispatcher.restoreFacts(snapshot.facts().withFacts(facts), i -> thawer.hasChanged(values.get(i)));
    }

    private static void restoreVariables(EntityCopy copy, Thawer thawer) {
        copy.actor().variables.restore(thawer.variablesOf(copy.variables()));
        if (copy.player() != null && copy.actor().player != null) {
            copy.actor()
                    .player
                    .variables
                    .restore(thawer.variablesOf(copy.player().variablesOrNone()));
        }
    }

    private void restoreProgress(Progress copy) {
        level.now = copy.tick();
        level.spareNanos = copy.spareNanos();
        level.dice.state = copy.dice();
        level.cameraX = (float) copy.cameraX();
        level.cameraY = (float) copy.cameraY();
        level.lastAttackId = copy.lastAttackId();
        level.spawned = copy.spawned();
        level.bosses = copy.bosses();
        level.texts = copy.texts();
        level.setCompleted(copy.completed());
        level.numbered.clear();
        copy.numbered().forEach((model, count) -> level.numbered.put(model, new MutableInt(count)));
    }

    private void restoreEntity(EntityCopy copy, Map<Integer, PlayerSlot> players) {
        Actor actor = copy.actor();
        actor.restoreValues(copy.values());
        actor.leaving = copy.leaving();
        Player player = copy.player();
        actor.player = player == null ? null : players.computeIfAbsent(player.number(), first -> slotOf(actor, player));
        if (copy.slot() >= 0) {
            level.population.addAt(actor, copy.slot());
        }
    }

    /** An entity keeps the slot that it has, since a game may hold on to its variables. */
    private static PlayerSlot slotOf(Actor actor, Player saved) {
        PlayerSlot slot = actor.player != null ? actor.player : new PlayerSlot(Objects.requireNonNull(saved.index()));
        slot.lives = saved.lives();
        slot.score = saved.score();
        return slot;
    }
}
