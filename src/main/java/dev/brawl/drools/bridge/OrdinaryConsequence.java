package dev.brawl.drools.bridge;

import lombok.RequiredArgsConstructor;
import org.drools.base.base.ValueResolver;
import org.drools.base.rule.consequence.Consequence;
import org.drools.core.rule.consequence.KnowledgeHelper;

/** Drools fires ordinary rules itself. This wrapper passes each firing to the session's owner, who runs it. */
@RequiredArgsConstructor
final class OrdinaryConsequence implements Consequence<KnowledgeHelper> {
    private final int rank;
    private final Consequence<KnowledgeHelper> body;

    @SuppressWarnings("unchecked") // Drools hands out raw consequences, and all of them take a KnowledgeHelper.
    static Consequence<KnowledgeHelper> typed(Consequence<?> consequence) {
        return (Consequence<KnowledgeHelper>) consequence;
    }

    @Override
    public String getName() {
        return body.getName();
    }

    @Override
    public void evaluate(KnowledgeHelper helper, ValueResolver session) throws Exception {
        if (session instanceof InternalSession own) {
            own.owner.fireOrdinary(rank, helper.getMatch(), () -> body.evaluate(helper, session));
        } else {
            body.evaluate(helper, session);
        }
    }
}
