package dev.brawl.cli;

import dev.brawl.RuleBook;
import dev.brawl.base.Names;
import dev.brawl.model.BadInputException;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.run.Scenario;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.scenario.trace.RunObserver;
import dev.brawl.support.BadInput;
import dev.brawl.world.Tracer;
import dev.brawl.world.WhyTracer;
import dev.brawl.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import lombok.RequiredArgsConstructor;
import lombok.experimental.Delegate;
import org.jspecify.annotations.Nullable;

/** {@code brawl run --why}. */
@RequiredArgsConstructor
final class WhyOption {
    private final String rule;
    private final Set<String> names = new TreeSet<>();
    private boolean found;

    /** A scenario's result, and what there is to say of the rule in it. */
    record Answer(ScenarioResult result, List<String> lines) {}

    /** Throws a {@link BadInputException} if none of the scenarios that ran has such a rule. */
    void ask(Suite suite, ScenarioLoader loader, Consumer<Answer> answers) {
        suite.map(scenario -> answer(suite, loader, scenario), result -> new Answer(result, List.of()), answer -> {
            answer.result.getRules().forEach(known -> names.add(known.name()));
            found |= !answer.lines.isEmpty();
            if (!answer.lines.isEmpty() || answer.result.getRules().isEmpty()) {
                answers.accept(answer);
            }
        });
        if (!found && !names.isEmpty()) {
            String hint = names.stream()
                    .filter(name -> Names.fold(name).contains(Names.fold(rule)))
                    .min(Comparator.comparing(String::length))
                    .map(name -> "; did you mean \"" + name + "\"?")
                    .orElse(Names.hint(rule, names));
            String help = hint.isEmpty() ? "; is its pack in the scenario's \"packs\"?" : hint;
            throw BadInput.of("no rule is named \"" + rule + "\"" + help);
        }
    }

    /** The result comes from a run of its own, which not even a condition with side effects can disturb. */
    private Answer answer(Suite suite, ScenarioLoader loader, Scenario scenario) {
        ScenarioResult result = suite.run(scenario);
        InquiryObserver observer = new InquiryObserver(loader.bookFor(scenario), rule);
        suite.run(scenario, observer);
        return new Answer(result, observer.lines);
    }

    @RequiredArgsConstructor
    private static final class InquiryObserver implements RunObserver {
        private final RuleBook book;
        private final String rule;
        private @Nullable WhyTracer inquiry;
        private volatile List<String> lines = List.of();

        @Override
        public void started(World world) {
            inquiry = book.why(world, rule);
        }

        @Override
        public void finished() {
            lines = inquiry().report().stream().map(line -> "  " + line).toList();
        }

        @Delegate(types = Tracer.class)
        private WhyTracer inquiry() {
            return Objects.requireNonNull(inquiry);
        }
    }
}
