package dev.brawl.scenario.fuzz;

import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.scenario.ScenarioRunner;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.Workers;
import dev.brawl.scenario.format.PackName;
import dev.brawl.scenario.format.ScenarioData;
import dev.brawl.scenario.format.ScenarioSource;
import dev.brawl.scenario.format.Step;
import dev.brawl.scenario.run.Outcome;
import dev.brawl.scenario.run.Scenario;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.scenario.trace.RunObserver;
import dev.brawl.scenario.trace.WorldObserver;
import dev.brawl.support.TextFiles;
import dev.brawl.world.RuleException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import lombok.Builder;

/** Plays random fights. Each is loaded from the text that would be saved for it. What it finds depends on its seed alone. */
@Builder
public final class Fuzzer {
    /** Shrinking stops after this long, with what it has. */
    private static final Duration SHRINKING = Duration.ofSeconds(60);

    /** While shrinking an endless loop, a fight that takes this long counts as one. */
    private static final Duration STUCK = Duration.ofSeconds(1);

    /** A random step of these kinds may be rightly refused: for an animation that a weapon lacks, or a circle of links. */
    private static final Set<String> REFUSABLE = Set.of("attack", "animate", "block", "set", "spawn", "bind");

    private static final String TIMEOUT = "no fight runs for ever";

    private final FightSetups setups;

    /** Added to each fight's own. */
    private final List<PackName> packs;

    private final ScenarioLoader loader;

    /** Where failures are saved. */
    private final Path folder;

    private final Duration timeout;
    private final int jobs;

    /**
     * A failure, shrunk and saved.
     *
     * @param seed that of the fight in which it was found
     * @param stepsBefore the length of that fight
     * @param steps the length of the saved scenario
     * @param result what a test of the saved scenario gives
     */
    public record Finding(long seed, int stepsBefore, int steps, ScenarioResult result) {}

    private record Played(Fight fight, ScenarioResult result) {}

    /** Notes whether a fight ends with someone dead who is no corpse. */
    private static final class DyingCheck extends WorldObserver {
        private boolean dying;

        @Override
        public void finished() {
            dying = world().getEntities().stream().anyMatch(each -> each.isDead() && !each.isCorpse());
        }
    }

    /** Plays the fights of these seeds, and hands over each result, and then a finding if it fails in a new way. */
    public void play(long firstSeed, int fights, Consumer<ScenarioResult> results, Consumer<Finding> findings) {
        Set<String> reasons = new HashSet<>();
        Iterator<Long> seeds =
                LongStream.range(0, fights).map(i -> firstSeed + i).iterator();
        // After an endless loop, the rest would take the full timeout each.
        AtomicBoolean stuck = new AtomicBoolean();
        Workers.inOrder(seeds, jobs, seed -> stuck.get() ? Optional.<Played>empty() : Optional.of(play(seed)), done -> {
            if (done.isPresent() && !stuck.get()) {
                Played played = done.get();
                String reason = reason(played.result);
                stuck.set(reason.equals(TIMEOUT));
                results.accept(played.result);
                if (!played.result.isPassed() && reasons.add(reason)) {
                    findings.accept(save(played, reason));
                }
            }
        });
    }

    private Played play(long seed) {
        Fight fight = FightGenerator.fight(setups.pick(seed), seed);
        Stream<Object> added = packs.stream().map(ScenarioData::of);
        fight = fight.withPacks(
                Stream.concat(fight.packs().stream(), added).distinct().toList());
        DyingCheck check = new DyingCheck();
        Played played = play(fight, check);
        // Waiting for the dead takes most of a fight's ticks, and few fights leave any.
        return played.result.isPassed() && check.dying ? play(FightGenerator.prolonged(played.fight)) : played;
    }

    private Played play(Fight planned, RunObserver... observers) {
        Fight fight = planned;
        while (true) {
            Scenario scenario = load(fight);
            ScenarioResult result = run(scenario, timeout, observers);
            int refused = refusedStep(scenario, result);
            if (refused < 0) {
                return new Played(fight, result);
            }
            List<?> steps = new ArrayList<>(fight.steps());
            Object step = steps.remove(refused);
            if (result.getCause() instanceof BadInputException) {
                steps.removeIf(later -> namesSameChild(step, later));
            }
            fight = fight.withSteps(steps);
        }
    }

    /** All steps about a child that was never spawned are dropped at once, which saves a replay for each. */
    private static boolean namesSameChild(Object refused, Object step) {
        Matcher child = Pattern.compile("[\\w.-]+#\\d+").matcher(refused.toString());
        return child.find() && step.toString().contains(child.group());
    }

    private static int refusedStep(Scenario scenario, ScenarioResult result) {
        if (result.getOutcome() != Outcome.INVALID) {
            return -1;
        }
        Problem problem = result.getProblems().get(0);
        return scenario.getSteps().stream()
                .filter(step -> step.getLine() == problem.line() && !step.isExpect())
                .filter(step -> REFUSABLE.contains(step.getName()) || result.getCause() instanceof BadInputException)
                .mapToInt(Step::getIndex)
                .findFirst()
                .orElse(-1);
    }

    private Finding save(Played played, String reason) {
        long end = System.nanoTime() + SHRINKING.toNanos();
        Fight small = Shrinker.shrink(played.fight, fight -> System.nanoTime() - end < 0 && failsFor(reason, fight));
        String text = small.text("Fuzzing: " + reason, folder);
        Path file = fileFor(text);
        TextFiles.replace(file, text);
        Scenario saved = loader.load(new ScenarioSource(file, 1, 0, text));
        Suite suite = Suite.builder().loader(loader).timeout(timeoutFor(reason)).build();
        int stepsBefore = played.fight.steps().size() + 1;
        return new Finding(played.fight.seed(), stepsBefore, saved.getSteps().size(), suite.test(saved));
    }

    /** A case is named after its content, so it is saved once. A namesake that someone has edited is left alone. */
    private Path fileFor(String text) {
        String stem = "fuzz-" + HexFormat.of().toHexDigits(text.hashCode());
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        for (int copy = 1; ; copy++) {
            Path file = folder.resolve(stem + (copy == 1 ? "" : "-" + copy) + ".yaml");
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                    || (file.toFile().length() == bytes.length && Arrays.equals(TextFiles.readBytes(file), bytes))) {
                return file;
            }
        }
    }

    /** A failure must repeat on every run, or the saved scenario might pass. */
    private boolean failsFor(String reason, Fight fight) {
        try {
            Scenario scenario = load(fight);
            loader.bookFor(scenario);
            return IntStream.range(0, reason.equals(TIMEOUT) ? 1 : 8)
                    .allMatch(again -> reason(run(scenario, timeoutFor(reason))).equals(reason));
        } catch (BadInputException e) {
            return false;
        }
    }

    private Duration timeoutFor(String reason) {
        return reason.equals(TIMEOUT) && STUCK.compareTo(timeout) < 0 ? STUCK : timeout;
    }

    private Scenario load(Fight fight) {
        return loader.load(new ScenarioSource(folder.resolve("fight.yaml"), 1, 0, fight.text("A fight", folder)));
    }

    private ScenarioResult run(Scenario scenario, Duration limit, RunObserver... observers) {
        return new ScenarioRunner(limit)
                .run(scenario, loader.book(scenario.getPacks()).withScripts(scenario.getModels()), observers);
    }

    /** What should have held, in words that are the same for all fights that fail alike. */
    private static String reason(ScenarioResult result) {
        Throwable cause = result.getCause();
        if (cause == null) {
            return result.isPassed() ? "" : result.getMismatches().get(0).expected();
        }
        if (cause instanceof TimeoutException) {
            return TIMEOUT;
        }
        if (cause instanceof RuleException failure && failure.getRule() != null) {
            return "the rule " + failure.getRule().name() + " does not fail";
        }
        return "no " + cause.getClass().getSimpleName() + " is thrown";
    }
}
