package dev.brawl.scenario.expect;

import dev.brawl.event.HookEvent;
import dev.brawl.scenario.format.KnownNames;
import dev.brawl.scenario.format.ProblemCollector;
import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.format.YamlNode;
import dev.brawl.scenario.trace.Clue;
import dev.brawl.scenario.trace.EventRecord;
import dev.brawl.world.Cue;
import dev.brawl.world.RuleInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import lombok.Getter;
import lombok.experimental.Accessors;

/** An {@code expect} step. */
@Accessors(fluent = true)
public final class Expectation {
    public static final List<String> KEYS = List.of(
            "events", "includes", "excludes", "fired", "notFired", "cues", "entities", "world", "invariants", "error");

    final List<Consumer<Checker>> checks = new ArrayList<>();
    private final Set<Class<?>> namedEvents = new HashSet<>();
    private final Set<String> namedRules = new HashSet<>();
    private boolean allHooks;
    private boolean allPackRules;
    boolean needsCues;

    @Getter
    private boolean needsInvariants;

    @Getter
    private boolean expectsError;

    public Expectation(YamlNode.Entry step, KnownNames names) {
        if (step.value().isEmpty()) {
            names.requireUpdating(step);
            allHooks = true;
            checks.add(checker -> checker.edit(editor -> editor.fillMap(step, record(checker, step.inBraces()))));
            return;
        }
        ProblemCollector problems = new ProblemCollector();
        for (YamlNode.Entry entry : step.value().only("expect", KEYS).entries()) {
            problems.attempt(() -> checks.add(read(entry, names)));
        }
        problems.throwIfAny();
    }

    boolean needsEvent(Class<?> type) {
        boolean needed = allHooks && HookEvent.class.isAssignableFrom(type);
        for (Class<?> named : namedEvents) {
            needed |= named.isAssignableFrom(type);
        }
        return needed;
    }

    boolean needsRule(RuleInfo rule) {
        return (allPackRules && !rule.isNative()) || namedRules.contains(rule.name());
    }

    private Consumer<Checker> read(YamlNode.Entry entry, KnownNames names) {
        return switch (entry.name()) {
            case "events" -> events(entry, names);
            case "includes", "excludes" -> someEvents(entry, names);
            case "fired", "notFired" -> firings(entry, names);
            case "cues" -> cues(entry, names);
            case "entities" -> StateChecks.entities(entry, names);
            case "world" -> StateChecks.world(entry, names);
            case "invariants" -> invariants(entry);
            default -> error(entry);
        };
    }

    private Consumer<Checker> events(YamlNode.Entry entry, KnownNames names) {
        allHooks = true;
        var items = exactItems(entry, names)
                .map(node -> ExpectedEvent.readHook(node, names))
                .toList();
        var list = new ExpectedList<>(entry, items, "hook event", EventRecord::toString, EventRecord::index);
        return checker -> list.exactly(checker, hooks(checker));
    }

    private Consumer<Checker> someEvents(YamlNode.Entry entry, KnownNames names) {
        var items =
                someItems(entry).map(node -> ExpectedEvent.read(node, names)).toList();
        items.forEach(item -> namedEvents.add(item.type()));
        var list = new ExpectedList<>(entry, items, "event", EventRecord::toString, EventRecord::index);
        return entry.name().equals("includes")
                ? checker -> list.among(checker, checker.log.events)
                : checker -> list.none(checker, checker.log.events);
    }

    private Consumer<Checker> firings(YamlNode.Entry entry, KnownNames names) {
        Function<RunLog.Firing, String> show =
                firing -> Values.show(firing.rule().name());
        boolean expected = entry.name().equals("fired");
        if (expected && entry.value().isEmpty()) {
            names.requireUpdatingIfBlank(entry);
            allPackRules = true;
            return checker -> {
                List<RunLog.Firing> fired = checker.log.firings.stream()
                        .filter(firing -> !firing.rule().isNative())
                        .toList();
                if (!fired.isEmpty()) {
                    Clue clue = new Clue.OfFiring(fired.get(0).rule().name());
                    checker.mismatch(entry.key(), "fired", "no pack rule", show.apply(fired.get(0)), -1, clue);
                }
                checker.edit(editor ->
                        editor.fillList(entry, fired.stream().map(show).toList()));
            };
        }
        var items =
                someItems(entry).map(node -> ExpectedFiring.read(node, names)).toList();
        items.forEach(item -> namedRules.add(item.subject()));
        var list = new ExpectedList<>(entry, items, "rule", show, RunLog.Firing::event);
        return expected
                ? checker -> list.among(checker, checker.log.firings)
                : checker -> list.none(checker, checker.log.firings);
    }

    private Consumer<Checker> cues(YamlNode.Entry entry, KnownNames names) {
        needsCues = true;
        var items = exactItems(entry, names)
                .map(node -> ExpectedCue.read(node, names))
                .toList();
        var list = new ExpectedList<Cue>(entry, items, "cue", ExpectedCue::show, cue -> -1);
        return checker -> list.exactly(checker, checker.log.cues);
    }

    private Consumer<Checker> invariants(YamlNode.Entry entry) {
        if (!entry.value().flag()) {
            throw entry.value().error("\"invariants: false\" checks nothing; leave it out");
        }
        needsInvariants = true;
        return checker -> {
            if (checker.invariants != null) {
                checker.invariants.report(checker, entry.key());
            }
        };
    }

    private Consumer<Checker> error(YamlNode.Entry entry) {
        expectsError = true;
        String text = entry.value().text();
        if (text.isBlank()) {
            throw entry.value().expected("a part of the error's message");
        }
        return checker -> {
            String message = checker.failure;
            if (message == null || !message.contains(text)) {
                String actual = message == null ? "the step before did not fail" : message;
                checker.mismatch(entry.key(), "error", "a message with " + Values.quote(text), actual, -1);
            }
        };
    }

    /** An empty list is a real expectation here: that nothing happened. */
    private static Stream<YamlNode> exactItems(YamlNode.Entry entry, KnownNames names) {
        names.requireUpdatingIfBlank(entry);
        return entry.value().isBlank() ? Stream.empty() : entry.value().items().stream();
    }

    private static Stream<YamlNode> someItems(YamlNode.Entry entry) {
        if (entry.value().isEmpty()) {
            throw entry.key().error("\"" + entry.name() + "\" is empty, so it checks nothing");
        }
        return entry.value().items().stream();
    }

    private static List<EventRecord> hooks(Checker checker) {
        return checker.log.events.stream().filter(EventRecord::isHook).toList();
    }

    private static List<String> record(Checker checker, boolean inBraces) {
        List<String> events = hooks(checker).stream().map(EventRecord::toString).toList();
        List<String> entities = StateChecks.record(checker);
        List<String> lines = new ArrayList<>();
        if (inBraces || events.isEmpty()) {
            lines.add("events: " + events);
        } else {
            lines.add("events:");
            events.forEach(event -> lines.add("  - " + event));
        }
        if (!entities.isEmpty()) {
            lines.add(inBraces ? "entities: {" + String.join(", ", entities) + "}" : "entities:");
            entities.stream().filter(entity -> !inBraces).forEach(entity -> lines.add("  " + entity));
        }
        return lines;
    }
}
