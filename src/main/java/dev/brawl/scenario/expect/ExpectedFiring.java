package dev.brawl.scenario.expect;

import dev.brawl.scenario.format.KnownNames;
import dev.brawl.scenario.format.YamlNode;

/** An entry of {@code fired} or {@code notFired}. */
record ExpectedFiring(YamlNode node, String subject) implements ExpectedItem<RunLog.Firing> {

    static ExpectedFiring read(YamlNode node, KnownNames names) {
        return new ExpectedFiring(node, names.rule(node));
    }

    @Override
    public boolean resembles(RunLog.Firing actual) {
        return subjectOf(actual).equals(subject);
    }

    @Override
    public String subjectOf(RunLog.Firing actual) {
        return actual.rule().name();
    }

    @Override
    public String showLikeThis(RunLog.Firing actual) {
        return "it fired on tick " + actual.tick();
    }
}
