package dev.brawl.scenario;

/** An entry of {@code fired} or {@code notFired}. */
record RuleItem(Node node, String name) implements Item<Recording.Firing> {

    static RuleItem read(Node node, Scope scope) {
        return new RuleItem(node, scope.rule(node));
    }

    @Override
    public boolean matches(Recording.Firing actual) {
        return actual.rule().name().equals(name);
    }

    @Override
    public String beside(Recording.Firing actual) {
        return "it fired on tick " + actual.tick();
    }
}
