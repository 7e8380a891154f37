package dev.brawl.check;

import static dev.brawl.check.Snippet.STRING;
import static dev.brawl.check.Snippet.pattern;

import dev.brawl.RuleBook;
import dev.brawl.base.Names;
import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Variables and timers that one side names and the other does not, over all the packs and scenarios of a check. */
final class VariableLints {
    /** In both, a + after the string makes it the start of a computed name. */
    private static final Pattern READ =
            pattern("\\b(?:has|flag|number|decimal|text|entity) \\( " + STRING + " ([,)+])");

    private static final Pattern WRITE = pattern("\\. (?:set|add) \\( " + STRING + " ([,+])");
    private static final Pattern COMPUTED_WRITE = pattern("\\. (?:set|add) \\( [\\w$][^;,]*,");
    private static final Pattern TEXT_VALUE = pattern("\\. set \\( \"_*+\" , " + STRING + " \\)");
    private static final Pattern TIMER_START = pattern("\\bafter \\([^;]*;");
    private static final Pattern NAMED_START = pattern("\\bafter \\([^;]*, \"_*+\" \\) ;");
    private static final Pattern TIMER_NAME = pattern("(?<![\\w$.])name (?:== \"_*+\"(?! [+.])|in \\([\"_,\\s]++\\))");

    private record Write(String name, Function<String, Problem> warning) {}

    private final List<PackText> packs = new ArrayList<>();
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

    void addPack(PackText pack) {
        packs.add(pack);
        inputs.addAll(pack.inputs());
        for (Snippet.Match write : pack.find(WRITE)) {
            if (write.group(2).equals(",")) {
                writes.add(new Write(write.group(1), write::warning));
            }
        }
        learn(pack);
    }

    /** A shipped pack that a scenario uses, so that a misspelt setting of it stands out. */
    void addShipped(String name) {
        inputs.addAll(PackText.shipped(name).inputs());
    }

    void check(Consumer<Problem> report) {
        if (packs.isEmpty() && inputs.isEmpty()) {
            return;
        }
        // The game may load any of them beside the checked packs.
        RuleBook.shippedPacks().forEach(name -> learn(PackText.shipped(name)));
        for (PackText pack : packs) {
            checkReads(pack, report);
            checkTimers(pack, report);
        }
        for (Write write : writes) {
            if (!read.contains(write.name) && !inputs.contains(write.name)) {
                Names.nearest(write.name, inputs, write.name.length() < 8 ? 1 : 2)
                        .ifPresent(input -> report.accept(write.warning.apply(
                                "no rule reads the variable \"" + write.name + "\"; did you mean \"" + input + "\"?")));
            }
        }
    }

    private void learn(PackText pack) {
        pack.find(READ).forEach(match -> read.add(match.group(1)));
        pack.find(WRITE).forEach(match -> (match.group(2).equals("+") ? writtenPrefixes : written).add(match.group(1)));
        // A setting can name the variable that a pack is to fill.
        pack.find(TEXT_VALUE).forEach(match -> written.add(match.group(1)));
        if (!pack.find(COMPUTED_WRITE).isEmpty()) {
            List<String> names = new ArrayList<>();
            pack.rules().forEach(rule -> rule.code().forEach(code -> names.addAll(code.strings())));
            pack.find(READ).forEach(match -> names.remove(match.group(1)));
            written.addAll(names);
        }
        List<Snippet.Match> starts = pack.find(TIMER_START);
        starts.forEach(start -> timers.addAll(start.strings()));
        timersComputed |= starts.size() > pack.find(NAMED_START).size();
    }

    /** A read with a default is of a setting, which need not be set. */
    private void checkReads(PackText pack, Consumer<Problem> report) {
        Set<String> reported = new HashSet<>();
        for (Snippet.Match match : pack.find(READ)) {
            String name = match.group(1);
            if (match.group(2).equals(")")
                    && !written.contains(name)
                    && !inputs.contains(name)
                    && writtenPrefixes.stream().noneMatch(name::startsWith)
                    && reported.add(name)) {
                report.accept(match.warning("the variable \"" + name + "\" is read, but never set"
                        + advice(name, written, "set(\"" + name + "\", ...)")));
            }
        }
    }

    private void checkTimers(PackText pack, Consumer<Problem> report) {
        for (PackText.Rule rule : pack.rules()) {
            if (!timersComputed && rule.events().contains("TimerFired")) {
                rule.onEvent().stream()
                        .flatMap(code -> code.find(TIMER_NAME).stream())
                        .forEach(match -> {
                            for (String name : match.strings()) {
                                if (!timers.contains(name) && !inputs.contains(name)) {
                                    report.accept(match.warning("the timer \"" + name + "\" is never started"
                                            + advice(name, timers, "after(ticks, \"" + name + "\")")));
                                }
                            }
                        });
            }
        }
    }

    private static String advice(String name, Set<String> known, String command) {
        return Names.nearest(name, known, name.length() < 5 ? 1 : 2)
                .map(near -> "; did you mean \"" + near + "\"?")
                .orElse("; call " + command + " in a rule or, if the game does, add the line \"// inputs: " + name
                        + "\"");
    }
}
