package dev.brawl.scenario.run;

import dev.brawl.base.Names;
import dev.brawl.scenario.expect.Expectation;
import dev.brawl.scenario.format.KnownNames;
import dev.brawl.scenario.format.ProblemCollector;
import dev.brawl.scenario.format.ScenarioFiles;
import dev.brawl.scenario.format.Step;
import dev.brawl.scenario.format.YamlNode;
import dev.brawl.world.World;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the steps of a scenario, and writes its repeats out. */
final class Steps {
    private static final int MAX_WAIT = 10_000_000;
    private static final int MAX_STEPS = 200_000;
    private static final int DEFAULT_AT_MOST = 60 * World.TICKS_PER_SECOND;

    /** The keys of an expectation that a wait can be for. */
    static final List<String> AWAITED = List.of("includes", "fired", "entities", "world");

    private static final Pattern TIME = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?|\\.\\d{1,9}) ?(ms|s|min|m|)");

    /** A step that is checked and ready to run. Only an {@code expect} has an expectation. */
    record Prepared(
            Step step, Consumer<Run> action, @Nullable Expectation expectation) {}

    private static final List<String> NAMES = Stream.concat(
                    StepKinds.ALL.keySet().stream(), Stream.of("wait", "repeat", "load", "expect"))
            .toList();

    private Steps() {}

    static List<Prepared> read(YamlNode list, KnownNames names) {
        declareIds(list, names);
        List<Prepared> steps = new ArrayList<>();
        read(list, names, steps);
        return List.copyOf(steps);
    }

    private static void read(YamlNode list, KnownNames names, List<Prepared> steps) {
        ProblemCollector problems = new ProblemCollector();
        for (YamlNode node : list.items()) {
            problems.attempt(() -> {
                YamlNode.Entry entry = entryOf(node);
                if (entry.name().equals("repeat")) {
                    repeat(entry.value().only("repeat", List.of("times", "steps")), names, steps);
                } else {
                    steps.add(prepare(new Step(steps.size(), entry), entry, names));
                }
            });
        }
        problems.throwIfAny();
    }

    private static void repeat(YamlNode repeat, KnownNames names, List<Prepared> steps) {
        YamlNode times = repeat.require("repeat", "times");
        YamlNode body = repeat.require("repeat", "steps");
        if (times.whole() < 1 || body.isEmpty()) {
            throw times.error("a repeat needs a step, and \"times\" of 1 or more");
        }
        body.share();
        List<Prepared> once = new ArrayList<>();
        read(body, names, once);
        if (times.whole() > (MAX_STEPS - steps.size()) / once.size()) {
            throw times.error("with its repeats, this scenario has more than the limit of " + MAX_STEPS + " steps");
        }
        for (long round = 0; round < times.whole(); round++) {
            once.forEach(
                    step -> steps.add(new Prepared(step.step.withIndex(steps.size()), step.action, step.expectation)));
        }
    }

    private static void declareIds(YamlNode list, KnownNames names) {
        for (YamlNode step : list.items()) {
            YamlNode repeated = Optional.ofNullable(step.find("repeat"))
                    .map(repeat -> repeat.find("steps"))
                    .orElse(null);
            if (repeated != null && !repeated.isBlank()) {
                declareIds(repeated, names);
            } else if (step.find("load") != null || step.find("call") != null) {
                names.allowAnyId();
            }
            declareId(step, names);
        }
    }

    private static void declareId(YamlNode step, KnownNames names) {
        YamlNode spawn = step.find("spawn");
        YamlNode id = spawn == null ? null : spawn.find("id");
        if (id != null && id.isScalar() && !id.isBlank()) {
            names.declare(id.text());
        }
    }

    /** A step with no arguments may be a bare name. */
    private static YamlNode.Entry entryOf(YamlNode node) {
        if (node.isEmpty() || node.kind == YamlNode.Kind.LIST) {
            throw node.expected("a step, such as \"wait: 10\"");
        }
        if (node.isScalar()) {
            YamlNode nothing = new YamlNode(node.file, YamlNode.Kind.PLAIN, "", node.line, node.end);
            nothing.shared = true;
            return new YamlNode.Entry(node, nothing, false);
        }
        Iterator<YamlNode.Entry> entries = node.entries().iterator();
        YamlNode.Entry first = entries.next();
        if (entries.hasNext()) {
            YamlNode.Entry second = entries.next();
            String fix = NAMES.contains(second.name()) ? "start it with \"- \"" : "indent it further";
            throw second.key()
                    .error("a step has one key, but \"" + second.name() + "\" stands beside \"" + first.name() + "\"; "
                            + fix);
        }
        return first;
    }

    private static Prepared prepare(Step step, YamlNode.Entry entry, KnownNames names) {
        if (step.isExpect()) {
            Expectation expectation = new Expectation(entry, names);
            return new Prepared(step, run -> run.check(expectation), expectation);
        }
        if (entry.name().equals("load")) {
            Path save = ScenarioFiles.resolve(
                    entry.key().file.resolveSibling(""), entry.value().text());
            if (!Files.isRegularFile(save)) {
                throw entry.value().error("there is no saved game " + save);
            }
            return new Prepared(step, run -> run.world.restore(save), null);
        }
        if (entry.name().equals("wait") && entry.value().kind == YamlNode.Kind.MAP) {
            return new Prepared(step, until(entry.value().only("wait", List.of("until", "atMost")), names), null);
        }
        if (entry.name().equals("wait")) {
            int ticks = ticks(entry.value());
            return new Prepared(step, run -> run.waitFor(ticks), null);
        }
        StepKinds.Kind kind = StepKinds.ALL.get(entry.name());
        if (kind == null) {
            throw entry.name().contains(":")
                    ? entry.key().unknownKey("a step", NAMES)
                    : entry.key().unknown("step", NAMES);
        }
        return new Prepared(step, kind.prepare().apply(kind.signature().read(entry.value(), names)), null);
    }

    private static Consumer<Run> until(YamlNode wait, KnownNames names) {
        YamlNode until = wait.require("this wait", "until");
        if (until.isEmpty()) {
            throw until.expected("what to wait for, such as {includes: Landed}");
        }
        until.only("until", AWAITED).share();
        Expectation awaited = new Expectation(new YamlNode.Entry(until, until, true), names);
        YamlNode atMost = wait.find("atMost");
        int ticks = atMost == null ? DEFAULT_AT_MOST : ticks(atMost);
        return run -> run.waitUntil(awaited, ticks);
    }

    private static int ticks(YamlNode node) {
        Matcher time = TIME.matcher(Names.fold(node.text()));
        if (!time.matches()) {
            throw node.expected("a number of ticks, or a time such as 1.5s");
        }
        double ticksPerUnit = switch (time.group(2)) {
            case "" -> 1;
            case "ms" -> World.TICKS_PER_SECOND / 1000.0;
            case "s" -> World.TICKS_PER_SECOND;
            default -> World.TICKS_PER_SECOND * 60;
        };
        BigDecimal ticks = new BigDecimal(time.group(1)).multiply(BigDecimal.valueOf(ticksPerUnit));
        if (ticks.doubleValue() > MAX_WAIT) {
            throw node.error("a wait is longer than the limit of " + MAX_WAIT + " ticks");
        }
        if (ticks.stripTrailingZeros().scale() > 0) {
            throw node.error(node.text()
                    + " is not a whole number of ticks; a tick is 5 ms, and seconds are written as in 1.5s");
        }
        return ticks.intValue();
    }
}
