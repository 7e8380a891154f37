package dev.brawl.scenario.run;

import dev.brawl.RuleBook;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Models;
import dev.brawl.scenario.format.KnownNames;
import dev.brawl.scenario.format.PackName;
import dev.brawl.scenario.format.ParsedScenario;
import dev.brawl.scenario.format.ScenarioSource;
import dev.brawl.scenario.format.Step;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.WorldSettings;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lombok.AccessLevel;
import lombok.Builder;
import lombok.Getter;

/** A scenario with its models loaded and its steps checked. Immutable: it can be run many times, on any thread. */
@Getter
@Builder(access = AccessLevel.PACKAGE)
public final class Scenario {
    private final ScenarioSource source;

    /** The line of its title. */
    private final int line;

    private final String title;
    private final List<PackName> packs;
    private final WorldSettings settings;
    private final Models models;

    /** Whether its steps move and animate the entities, as a game with its own physics does. */
    private final boolean hosted;

    @Getter(AccessLevel.PACKAGE)
    private final List<Steps.Prepared> prepared;

    @Getter(AccessLevel.NONE)
    private final KnownNames names;

    public List<Step> getSteps() {
        return prepared.stream().map(Steps.Prepared::step).toList();
    }

    /**
     * Checks the names that only a rule book can confirm: those of rules, and ids that rules give.
     *
     * @throws BadInputException if any is unknown
     */
    public void verify(RuleBook book) {
        verify(book.rules());
    }

    /** The same, against a book's rules. */
    public void verify(List<RuleInfo> rules) {
        names.verify(rules);
    }

    /** The variables that its steps set, each with the first line that does. */
    public Map<String, Integer> getVariables() {
        return Map.copyOf(names.variables);
    }

    /** Whether it is hosted, or has steps that a fight cannot be made from: a load, a call, a repeat or a wait for something. */
    public boolean isBeyondFuzz() {
        return hosted
                || new ParsedScenario(source)
                        .root
                        .listed("steps")
                        .anyMatch(step -> Stream.of("load", "call", "repeat").anyMatch(name -> step.find(name) != null)
                                || Stream.ofNullable(step.find("wait")).anyMatch(wait -> !wait.isScalar()));
    }

    boolean asksForInvariants() {
        return prepared.stream()
                .map(Steps.Prepared::expectation)
                .anyMatch(each -> each != null && each.needsInvariants());
    }

    /** A result for it, with only its name and place filled in. */
    public ScenarioResult.ScenarioResultBuilder result() {
        return ScenarioResult.builder().file(source.file()).line(line).title(title);
    }
}
