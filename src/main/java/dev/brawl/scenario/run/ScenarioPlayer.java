package dev.brawl.scenario.run;

import dev.brawl.RuleBook;
import dev.brawl.model.Models;
import dev.brawl.model.Problem;
import dev.brawl.scenario.expect.Invariants;
import dev.brawl.scenario.expect.RunHash;
import dev.brawl.scenario.expect.SyncTest;
import dev.brawl.scenario.expect.WorkBudget;
import dev.brawl.scenario.format.YamlEditor;
import dev.brawl.scenario.trace.RunObserver;
import dev.brawl.world.Entity;
import dev.brawl.world.Host;
import dev.brawl.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Plays a scenario on the calling thread: once, or as often as its invariants need, each time in a fresh world. */
@RequiredArgsConstructor(access = AccessLevel.PRIVATE)
public final class ScenarioPlayer {
    private final Scenario scenario;
    private final RuleBook book;

    /** With an editor, expectations that fail also correct themselves in it. */
    public static ScenarioResult play(
            Scenario scenario, RuleBook book, @Nullable YamlEditor editor, RunObserver... observers) {
        long start = System.nanoTime();
        ScenarioPlayer player = new ScenarioPlayer(scenario, book);
        ScenarioResult result = scenario.lastCheckOfInvariants() >= 0
                ? player.playWithInvariants(List.of(observers), editor)
                : player.playOnce(List.of(observers), null, editor, () -> false);
        // The warnings about scripts are left out: what a script cannot do is an error if the fight reaches it.
        List<Problem> ofPacks = book.withScripts(Models.of()).warnings();
        return result.toBuilder()
                .rules(book.rules())
                .warnings(Stream.concat(ofPacks.stream(), scenario.getModels().problems().stream())
                        .toList())
                .time(Duration.ofNanos(System.nanoTime() - start))
                .build();
    }

    /** The observers do not see the first run. It rolls back before every step, and the second must be the same. */
    private ScenarioResult playWithInvariants(List<RunObserver> observers, @Nullable YamlEditor editor) {
        int lastCheck = scenario.lastCheckOfInvariants();
        RunHash first = new RunHash(lastCheck);
        WorkBudget budget = new WorkBudget();
        ScenarioResult rolledBack = playOnce(List.of(first), null, null, () -> budget.allows(first::worldSize));
        if (Thread.currentThread().isInterrupted()) {
            return rolledBack;
        }
        RunHash second = new RunHash(lastCheck);
        Supplier<RunHash> plain = () -> {
            RunHash third = new RunHash(lastCheck);
            playOnce(List.of(third), null, null, () -> false);
            return third;
        };
        Invariants invariants = new Invariants(new SyncTest(second, first, rolledBack.getCause(), plain), lastCheck);
        List<RunObserver> all = new ArrayList<>(observers);
        all.addAll(List.of(second, invariants));
        return playOnce(all, invariants, editor, () -> false);
    }

    private ScenarioResult playOnce(
            List<RunObserver> observers,
            @Nullable Invariants invariants,
            @Nullable YamlEditor editor,
            BooleanSupplier rollsBack) {
        try (World world = scenario.isHosted()
                ? book.newHostedWorld(scenario.getModels(), new AbsentHost(), scenario.getSettings())
                : book.newWorld(scenario.getModels(), scenario.getSettings())) {
            return new Run(scenario, world, observers, invariants, editor, rollsBack).play();
        }
    }

    /** The steps of a hosted scenario are the game's reports, so nothing follows from what the world tells it. */
    private static final class AbsentHost implements Host {
        @Override
        public void play(Entity entity, String animation, int frame) {}

        @Override
        public void velocity(Entity entity, float x, float y, float z) {}

        @Override
        public void teleport(Entity entity, float x, float y, float z) {}
    }
}
