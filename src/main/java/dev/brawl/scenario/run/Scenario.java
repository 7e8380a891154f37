package dev.brawl.scenario.run;

import dev.brawl.model.Models;
import dev.brawl.scenario.format.KnownNames;
import dev.brawl.scenario.format.PackName;
import dev.brawl.scenario.format.ScenarioSource;
import dev.brawl.scenario.format.Step;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.WorldSettings;
import java.util.List;
import java.util.Map;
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
    public void verify(List<RuleInfo> rules) {
        names.verify(rules);
    }

    /** The variables that its steps set, each with the first line that does. */
    public Map<String, Integer> getVariables() {
        return Map.copyOf(names.variables);
    }

    /** The index of the last step that asks for the invariants, or -1. */
    int lastCheckOfInvariants() {
        return prepared.stream()
                .filter(each -> each.expectation() != null && each.expectation().needsInvariants())
                .mapToInt(each -> each.step().getIndex())
                .max()
                .orElse(-1);
    }

    /** A result for it, with only its name and place filled in. */
    public ScenarioResult.ScenarioResultBuilder result() {
        return ScenarioResult.builder().file(source.file()).line(line).title(title);
    }
}
