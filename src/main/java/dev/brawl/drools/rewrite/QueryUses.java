package dev.brawl.drools.rewrite;

import dev.brawl.drools.syntax.Condition;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Follows the calls from a pack's rules to its queries. */
@RequiredArgsConstructor
final class QueryUses {
    /** The pack's rules and queries, by name. */
    private final Map<String, RuleDraft> drafts;

    /** Refuses an ordinary rule whose query reads entities, since nothing would call that again when one changes. */
    void check(RuleDraft rule) {
        if (rule.isEventRule() || rule.isQuery()) {
            return;
        }
        for (Condition call : rule.written.when().walk().toList()) {
            if (readsEntities(call, new HashSet<>())) {
                rule.error(
                        call.descr(),
                        "the query " + call.name() + " looks at entities, so this rule needs "
                                + ConditionRewriter.AN_EVENT);
            }
        }
    }

    /** Drools would report an unknown type where a rule calls a query that has been left out. */
    void invalidateCallersOfBroken(List<RuleDraft> rules) {
        boolean more = rules.stream().anyMatch(rule -> !rule.valid);
        while (more) {
            List<RuleDraft> callers = rules.stream()
                    .filter(rule -> rule.valid && needsBroken(rule))
                    .toList();
            callers.forEach(rule -> rule.valid = false);
            more = !callers.isEmpty();
        }
    }

    private boolean needsBroken(RuleDraft rule) {
        return (rule.parent != null && !rule.parent.valid)
                || rule.written.when().walk().map(this::queryOf).anyMatch(query -> query != null && !query.valid);
    }

    private boolean readsEntities(Condition call, Set<RuleDraft> seen) {
        RuleDraft query = queryOf(call);
        return query != null
                && seen.add(query)
                && (query.readsEntities || query.written.when().walk().anyMatch(inner -> readsEntities(inner, seen)));
    }

    private @Nullable RuleDraft queryOf(Condition call) {
        RuleDraft named = call.kind() == Condition.Kind.PATTERN ? drafts.get(call.name()) : null;
        return named != null && named.isQuery() ? named : null;
    }
}
