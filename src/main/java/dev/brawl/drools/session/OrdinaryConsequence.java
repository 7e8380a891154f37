package dev.brawl.drools.session;

import org.drools.base.base.ValueResolver;
import org.drools.base.rule.consequence.Consequence;
import org.drools.core.rule.consequence.KnowledgeHelper;

/** Drools fires ordinary rules itself. This has them traced, counted and guarded as event rules are. */
final class OrdinaryConsequence implements Consequence<KnowledgeHelper> {
    private final RankedRule rule;
    private final Consequence<KnowledgeHelper> body;

    OrdinaryConsequence(RankedRule rule, Consequence<KnowledgeHelper> body) {
        this.rule = rule;
        this.body = body;
    }

    @Override
    public String getName() {
        return body.getName();
    }

    @Override
    public void evaluate(KnowledgeHelper helper, ValueResolver session) throws Exception {
        if (session instanceof WorldSession world) {
            world.firings.fireOrdinary(rule, body, helper);
        } else {
            body.evaluate(helper, session);
        }
    }
}
