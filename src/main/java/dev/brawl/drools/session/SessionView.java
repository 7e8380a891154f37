package dev.brawl.drools.session;

import dev.brawl.drools.bridge.PartialMatch;
import dev.brawl.drools.bridge.RuleElement;
import dev.brawl.engine.dispatch.DispatchContext;
import dev.brawl.engine.dispatch.Dispatcher;
import dev.brawl.world.World;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/** Reads one world's rules and facts without changing that world. */
@RequiredArgsConstructor(access = AccessLevel.PACKAGE)
public final class SessionView {
    private final WorldSession session;
    private final DispatchContext context;

    /**
     * The result of trying a condition.
     *
     * @param holds false if it threw
     * @param byChance whether it drew a random number, so that the real test may have gone the other way
     */
    public record Trial(
            boolean holds, boolean byChance, @Nullable Throwable thrown) {}

    /** A view of the dispatcher's session, until its rules are reloaded. */
    public static SessionView of(Dispatcher dispatcher) {
        return ((SessionDispatcher) dispatcher).view();
    }

    /** All rules by rank, with those that are switched off or replaced. */
    public List<RankedRule> rules() {
        return Stream.of(session.network.ranking.byRank)
                .filter(rule -> !rule.compiled.query())
                .toList();
    }

    /** A rule's conditions as the network has them, once for each way through its {@code or}s. */
    public List<RuleElement> branches(RankedRule rule) {
        return session.network.base.branches(rule.rank);
    }

    /** A match of no pattern yet, on which conditions can be tried. */
    public PartialMatch emptyMatch() {
        return new PartialMatch(session.drools);
    }

    public World world() {
        return context.world();
    }

    /** The facts, oldest first. */
    public List<Object> facts() {
        return session.facts().stream().map(FactHandle::getObject).toList();
    }

    /** Tries a condition, and takes back the random numbers that it drew and the failures that it reported. */
    public Trial attempt(BooleanSupplier condition) {
        List<Safeguards.Thrown> waiting = Safeguards.takeThrown();
        boolean[] holds = {false};
        boolean byChance;
        List<Safeguards.Thrown> thrown;
        try {
            byChance = context.dice().isUsedBy(() -> holds[0] = condition.getAsBoolean());
        } finally {
            thrown = Safeguards.takeThrown();
            waiting.forEach(Safeguards::keep);
        }
        Throwable cause = thrown.isEmpty() ? null : thrown.get(0).cause();
        return new Trial(holds[0], byChance, cause);
    }
}
