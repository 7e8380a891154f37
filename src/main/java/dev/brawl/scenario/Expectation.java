package dev.brawl.scenario;

import dev.brawl.event.HookEvent;
import dev.brawl.world.Cue;
import dev.brawl.world.RuleInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** An {@code expect} step. */
final class Expectation implements Consumer<Run> {
    static final List<String> KEYS = List.of(
            "events", "includes", "excludes", "fired", "notFired", "cues", "entities", "world", "invariants", "error");

    private final List<Consumer<Run>> checks = new ArrayList<>();
    private final Set<Class<?>> namedEvents = new HashSet<>();
    private final Set<String> namedRules = new HashSet<>();
    private boolean allHooks;
    private boolean allPackRules;
    private boolean cues;
    private boolean invariants;
    private boolean error;

    Expectation(Node.Entry step, Scope scope) {
        if (step.value().isEmpty()) {
            scope.blank(step);
            allHooks = true;
            checks.add(run -> run.edit(editor -> editor.fillMap(step, record(run, step.inBraces()))));
            return;
        }
        Problems problems = new Problems();
        for (Node.Entry entry : step.value().only("expect", KEYS).entries()) {
            problems.attempt(() -> checks.add(read(entry, scope)));
        }
        problems.throwIfAny();
    }

    static Consumer<Run> all(List<Consumer<Run>> checks) {
        return run -> checks.forEach(check -> check.accept(run));
    }

    @Override
    public void accept(Run run) {
        checks.forEach(check -> check.accept(run));
    }

    boolean needsEvent(Class<?> type) {
        return (allHooks && HookEvent.class.isAssignableFrom(type)) || namedEvents.contains(type);
    }

    boolean needsRule(RuleInfo rule) {
        return (allPackRules && !rule.isNative()) || namedRules.contains(rule.name());
    }

    boolean needsCues() {
        return cues;
    }

    boolean needsInvariants() {
        return invariants;
    }

    boolean expectsError() {
        return error;
    }

    private Consumer<Run> read(Node.Entry entry, Scope scope) {
        return switch (entry.name()) {
            case "events" -> events(entry, scope);
            case "includes", "excludes" -> someEvents(entry, scope);
            case "fired", "notFired" -> firings(entry, scope);
            case "cues" -> cues(entry, scope);
            case "entities" -> StateChecks.entities(entry, scope);
            case "world" -> StateChecks.world(entry, scope);
            case "invariants" -> invariants(entry);
            default -> error(entry);
        };
    }

    private Consumer<Run> events(Node.Entry entry, Scope scope) {
        allHooks = true;
        var items = exactItems(entry, scope)
                .map(node -> EventItem.readHook(node, scope))
                .toList();
        var sequence = new Sequence<>(entry, items, "hook event", EventRecord::toString, EventRecord::index);
        return run -> sequence.exactly(run, hooks(run));
    }

    private Consumer<Run> someEvents(Node.Entry entry, Scope scope) {
        var items = someItems(entry).map(node -> EventItem.read(node, scope)).toList();
        items.forEach(item -> namedEvents.add(item.type()));
        var sequence = new Sequence<>(entry, items, "event", EventRecord::toString, EventRecord::index);
        return entry.name().equals("includes")
                ? run -> sequence.among(run, run.recording.events)
                : run -> sequence.none(run, run.recording.events);
    }

    private Consumer<Run> firings(Node.Entry entry, Scope scope) {
        Function<Recording.Firing, String> show =
                firing -> Values.show(firing.rule().name());
        boolean wanted = entry.name().equals("fired");
        if (wanted && entry.value().isBlank()) {
            scope.blank(entry);
            allPackRules = true;
            return run -> run.edit(editor -> editor.fillList(
                    entry, run.recording.firings.stream().map(show).toList()));
        }
        var items = someItems(entry).map(node -> RuleItem.read(node, scope)).toList();
        items.forEach(item -> namedRules.add(item.name()));
        var sequence = new Sequence<>(entry, items, "rule", show, Recording.Firing::event);
        return wanted
                ? run -> sequence.among(run, run.recording.firings)
                : run -> sequence.none(run, run.recording.firings);
    }

    private Consumer<Run> cues(Node.Entry entry, Scope scope) {
        cues = true;
        var items =
                exactItems(entry, scope).map(node -> CueItem.read(node, scope)).toList();
        var sequence = new Sequence<Cue>(entry, items, "cue", CueItem::show, cue -> -1);
        return run -> sequence.exactly(run, run.recording.cues);
    }

    private Consumer<Run> invariants(Node.Entry entry) {
        if (!entry.value().flag()) {
            throw entry.value().error("\"invariants: false\" checks nothing; leave it out");
        }
        invariants = true;
        return run -> run.checkInvariants(entry.key());
    }

    private Consumer<Run> error(Node.Entry entry) {
        error = true;
        String text = entry.value().text();
        if (text.isBlank()) {
            throw entry.value().expected("a part of the error's message");
        }
        return run -> {
            String message = run.previousFailure();
            if (message == null || !message.contains(text)) {
                String actual = message == null ? "the step before did not fail" : message;
                run.mismatch(entry.key(), "error", "a message with " + Values.quote(text), actual, -1);
            }
        };
    }

    /** An empty list is a real expectation here: that nothing happened. */
    private static Stream<Node> exactItems(Node.Entry entry, Scope scope) {
        if (entry.value().isBlank()) {
            scope.blank(entry);
            return Stream.empty();
        }
        return entry.value().items().stream();
    }

    private static Stream<Node> someItems(Node.Entry entry) {
        if (entry.value().isEmpty()) {
            throw entry.key().error("\"" + entry.name() + "\" is empty, so it checks nothing");
        }
        return entry.value().items().stream();
    }

    private static List<EventRecord> hooks(Run run) {
        return run.recording.events.stream().filter(EventRecord::isHook).toList();
    }

    private static List<String> record(Run run, boolean inBraces) {
        List<String> events = hooks(run).stream().map(EventRecord::toString).toList();
        List<String> entities = StateChecks.record(run);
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
