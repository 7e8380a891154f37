package dev.brawl.check;

import static dev.brawl.check.RuleCode.calls;
import static dev.brawl.check.RuleCode.text;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import dev.brawl.RuleBook;
import dev.brawl.base.Names;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import lombok.RequiredArgsConstructor;

/** Variables and timers that one side names and the other does not, over all the packs and scenarios of a check. */
@RequiredArgsConstructor
final class VariableLints {
    private record Write(String name, Function<String, Problem> warning) {}

    /** Parses the shipped pack of a name. */
    private final Function<String, PackCode> shipped;

    private final List<PackCode> packs = new ArrayList<>();
    private final List<Write> writes = new ArrayList<>();
    private final Set<String> written = new HashSet<>();
    private final Set<String> writtenPrefixes = new HashSet<>();
    private final Set<String> read = new HashSet<>();
    private final Set<String> inputs = new HashSet<>();
    private final Set<String> timers = new HashSet<>();
    private boolean timersComputed;

    void addScenario(String file, Map<String, Integer> variables) {
        variables.forEach((name, line) -> writes.add(new Write(name, message -> Problem.warning(file, line, message))));
        written.addAll(variables.keySet());
    }

    void addPack(PackCode pack) {
        packs.add(pack);
        inputs.addAll(pack.inputs());
        for (RuleCode rule : pack.rules()) {
            for (MethodCallExpr write : writesOf(rule)) {
                text(write.getArgument(0))
                        .ifPresent(name -> writes.add(new Write(name, message -> rule.warning(write, message))));
            }
        }
        learn(pack);
    }

    /** A shipped pack that a scenario uses, so that a misspelt setting of it stands out. */
    void addShipped(String name) {
        inputs.addAll(PackCode.inputsOf(PackSource.readShipped(name)));
    }

    void check(Consumer<Problem> report) {
        // The game may load any shipped pack beside these. That can only excuse a warning, so they are parsed late.
        if (!findings().isEmpty()) {
            RuleBook.shippedPacks().forEach(name -> learn(shipped.apply(name)));
            findings().forEach(report);
        }
    }

    private List<Problem> findings() {
        List<Problem> found = new ArrayList<>();
        for (PackCode pack : packs) {
            Set<String> reported = new HashSet<>();
            pack.rules().forEach(rule -> checkReads(rule, reported, found::add));
            pack.rules().forEach(rule -> checkTimers(rule, found::add));
        }
        for (Write write : writes) {
            if (!read.contains(write.name) && !inputs.contains(write.name)) {
                Names.nearest(write.name, inputs, write.name.length() < 8 ? 1 : 2)
                        .ifPresent(input -> found.add(write.warning.apply(
                                "no rule reads the variable \"" + write.name + "\"; did you mean \"" + input + "\"?")));
            }
        }
        return found;
    }

    private void learn(PackCode pack) {
        List<String> strings = new ArrayList<>();
        boolean computed = false;
        for (RuleCode rule : pack.rules()) {
            strings.addAll(RuleCode.texts(RuleCode.find(rule.all(), StringLiteralExpr.class)));
            for (MethodCallExpr call : readsOf(rule)) {
                start(call.getArgument(0)).ifPresent(name -> {
                    read.add(name);
                    strings.remove(name);
                });
            }
            for (MethodCallExpr write : writesOf(rule)) {
                Expression name = write.getArgument(0);
                start(name).ifPresent((text(name).isPresent() ? written : writtenPrefixes)::add);
                computed |= start(name).isEmpty();
                // A setting can name the variable that a pack is to fill.
                text(write.getArgument(1)).ifPresent(written::add);
            }
            for (MethodCallExpr start : calls(rule.commands, "after")) {
                Optional<String> name = text(start.getArguments().getLast().orElseThrow());
                name.ifPresent(timers::add);
                timersComputed |= name.isEmpty();
            }
        }
        if (computed) {
            written.addAll(strings);
        }
    }

    /** A read with a default is of a setting, which need not be set. */
    private void checkReads(RuleCode rule, Set<String> reported, Consumer<Problem> report) {
        for (MethodCallExpr call : readsOf(rule)) {
            text(call.getArgument(0))
                    .filter(name -> call.getArguments().size() == 1
                            && !written.contains(name)
                            && !inputs.contains(name)
                            && writtenPrefixes.stream().noneMatch(name::startsWith)
                            && reported.add(name))
                    .ifPresent(name -> report.accept(rule.warning(
                            call,
                            "the variable \"" + name + "\" is read, but never set"
                                    + advice(name, written, "set(\"" + name + "\", ...)"))));
        }
    }

    private void checkTimers(RuleCode rule, Consumer<Problem> report) {
        if (timersComputed || !rule.events().contains("TimerFired")) {
            return;
        }
        for (RuleCode.Comparison test : RuleCode.comparisons(rule.onEvent, "name")) {
            for (String name : test.texts()) {
                if (test.value().isNameExpr() && !test.excludes() && !timers.contains(name) && !inputs.contains(name)) {
                    report.accept(rule.warning(
                            test.test(),
                            "the timer \"" + name + "\" is never started"
                                    + advice(name, timers, "after(ticks, \"" + name + "\")")));
                }
            }
        }
    }

    private static List<MethodCallExpr> readsOf(RuleCode rule) {
        return calls(rule.all(), "has", "flag", "number", "longNumber", "decimal", "text", "entity");
    }

    private static List<MethodCallExpr> writesOf(RuleCode rule) {
        return calls(rule.commands, "set", "add").stream()
                .filter(call -> call.hasScope() && call.getArguments().size() == 2)
                .toList();
    }

    /** A written name, or the written start of one that is computed. */
    private static Optional<String> start(Expression name) {
        return name instanceof BinaryExpr joined ? start(joined.getLeft()) : text(name);
    }

    private static String advice(String name, Set<String> known, String command) {
        return Names.nearest(name, known, name.length() < 5 ? 1 : 2)
                .map(near -> "; did you mean \"" + near + "\"?")
                .orElse("; call " + command + " in a rule or, if the game does, add the line \"// inputs: " + name
                        + "\"");
    }
}
