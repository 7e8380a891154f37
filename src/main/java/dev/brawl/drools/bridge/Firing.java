package dev.brawl.drools.bridge;

import java.util.Objects;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.drools.base.rule.consequence.Consequence;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.jspecify.annotations.Nullable;

/** A consequence with its match, ready to run. The object is reused, so it must not be kept. */
@RequiredArgsConstructor(access = AccessLevel.PACKAGE)
public final class Firing {
    private final InternalSession session;
    private @Nullable Consequence<KnowledgeHelper> body;
    private @Nullable KnowledgeHelper helper;

    /** Runs the consequence. */
    public void run() throws Exception {
        Objects.requireNonNull(body).evaluate(helper, session);
    }

    Firing prepare(Consequence<?> consequence, KnowledgeHelper match) {
        body = typed(consequence);
        helper = match;
        return this;
    }

    @SuppressWarnings("unchecked") // Drools hands out raw consequences, and all of them take a KnowledgeHelper.
    static Consequence<KnowledgeHelper> typed(Consequence<?> consequence) {
        return (Consequence<KnowledgeHelper>) consequence;
    }
}
