package dev.brawl.drools.compile;

import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.drools.pack.Condition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.jspecify.annotations.Nullable;

/** A rule or query on its way through the compiler, with what has been learnt of it so far. */
final class RuleDraft {
    final DrlSource source;
    final RuleDescr tree;
    final List<Class<?>> events = new ArrayList<>();
    final List<Condition> conditions = new ArrayList<>();
    final Map<String, Value> variables = new LinkedHashMap<>();

    /** The variables that stand for facts. */
    final Set<String> facts = new LinkedHashSet<>();

    /** The rule that it extends. */
    @Nullable
    RuleDraft parent;

    boolean enabled = true;
    int salience;
    String group = "";
    String replaces = "";
    String model = "";
    int reads;

    /** Whether a condition can throw, or give another answer each time. No other rule may share its nodes then. */
    boolean risky;

    /** Whether a {@code from} goes through a link that may be missing. */
    boolean sourceHasLinks;

    /** Whether it holds syntax that the compiler cannot follow, so that an unknown name may be right after all. */
    boolean obscure;

    private final Map<String, Condition> byConstraint = new HashMap<>();

    RuleDraft(DrlSource source, RuleDescr tree) {
        this.source = source;
        this.tree = tree;
    }

    String file() {
        return source.file().name();
    }

    int line() {
        return source.line(tree.getLine());
    }

    /** Notes a constraint as it was written, and those that Drools is given for it. */
    void addCondition(BaseDescr where, String written, List<String> constraints) {
        Condition condition = new Condition(
                written, source.line(where.getLine()), source.column(where.getColumn()), new ArrayList<>());
        conditions.add(condition);
        constraints.forEach(constraint -> byConstraint.putIfAbsent(squeeze(constraint), condition));
    }

    /** The condition from which this constraint was made. */
    Optional<Condition> conditionOf(String constraint) {
        return Optional.ofNullable(byConstraint.get(squeeze(constraint)));
    }

    /** The line of the condition that a message of Drools quotes, or else that of the rule. */
    int lineQuotedIn(String message) {
        return byConstraint.entrySet().stream()
                .filter(entry -> entry.getKey().length() > 4 && squeeze(message).contains(entry.getKey()))
                .mapToInt(entry -> entry.getValue().line())
                .min()
                .orElse(line());
    }

    CompiledRule finish() {
        int first = Math.max(1, line());
        int last = Math.max(first, source.line(tree.getEndLine()));
        List<String> written = source.written();
        List<String> lines = written.subList(Math.min(first - 1, written.size()), Math.min(last, written.size()));
        return CompiledRule.builder()
                .name(tree.getName())
                .file(file())
                .line(line())
                .source(String.join("\n", lines))
                .query(tree.isQuery())
                .enabled(enabled)
                .events(events.stream().map(Class::getName).toList())
                .salience(salience)
                .group(group)
                .replaces(replaces)
                .model(model)
                .reads(reads)
                .conditions(List.copyOf(conditions))
                .build();
    }

    private static String squeeze(String text) {
        return text.replaceAll("\\s", "");
    }
}
