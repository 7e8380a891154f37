package dev.brawl.drools.rewrite;

import com.github.javaparser.ast.stmt.BlockStmt;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.drools.pack.WrittenCondition;
import dev.brawl.drools.syntax.DrlExpression;
import dev.brawl.drools.syntax.DrlSource;
import dev.brawl.drools.syntax.PackProblems;
import dev.brawl.drools.syntax.PropertiesRead;
import dev.brawl.drools.syntax.RuleTree;
import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.QueryDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.jspecify.annotations.Nullable;

/** A rule or query on its way through the compiler, with what the checks have found out about it. */
public final class RuleDraft {
    /** The rule as it was written. */
    public final RuleTree written;

    final DrlSource source;
    final RuleDescr tree;
    final PackProblems problems;
    final List<Class<?>> events = new ArrayList<>();
    final List<WrittenCondition> conditions = new ArrayList<>();
    final Map<String, ValueInfo> variables = new LinkedHashMap<>();

    /** The rule that it extends. */
    @Nullable RuleDraft parent;

    /** Whether it extends a rule, or a rule extends it. */
    boolean sharesConditions;

    /** Whether it extends a rule that cannot be found. */
    boolean lacksParent;

    /** The words of its conditions that were left out, because they have a syntax error. */
    final Set<String> lostWords = new LinkedHashSet<>();

    /** Whether it is known if this is an event rule. Its conditions cannot be checked otherwise. */
    boolean isKindKnown;

    /** Whether its conditions, and those that it inherits or calls, have no error. Only then are they given to Drools. */
    public boolean valid;

    boolean enabled = true;
    int salience;
    String group = "";
    String replaces = "";
    List<String> models = List.of();
    int reads;

    /** Whether a condition can throw, or give another answer each time. No other rule may share its nodes then. */
    public boolean needsOwnNodes;

    /** Whether a condition was refused, so that a name which is not bound may be right after all. */
    boolean hasUnknownVariables;

    /** Whether its conditions match entities, or read what changes in them. */
    boolean readsEntities;

    /** The variables that stand for patterns of several types. */
    final Set<String> mixedVariables = new LinkedHashSet<>();

    /** The functions that hold the Java of its conditions, those that it inherits included. */
    public final List<ConditionFunction> functions = new ArrayList<>();

    /** The consequences that Drools is not shown, as {@link LineMarks#COMMANDS} numbers them. */
    public final List<BlockStmt> commands = new ArrayList<>();

    /** How many variables the compiler has added to it, and to the rules that it extends. */
    int generated;

    private List<String> remembered = List.of();
    private final Map<String, WrittenCondition> byConstraint = new HashMap<>();

    RuleDraft(DrlSource source, RuleDescr tree, PackProblems problems) {
        this.written = RuleTree.of(source, tree);
        this.source = source;
        this.tree = tree;
        this.problems = problems;
        problems.scopes.add(written);
    }

    public String name() {
        return tree.getName();
    }

    public boolean isEventRule() {
        return !events.isEmpty();
    }

    public boolean isQuery() {
        return tree.isQuery();
    }

    /** This rule, followed by those that it extends. */
    public List<RuleDraft> withAncestors() {
        return Stream.iterate(this, Objects::nonNull, rule -> rule.parent).toList();
    }

    /** Its file, inside the pack. */
    public String file() {
        return source.file().name();
    }

    public int line() {
        return source.line(tree.getLine());
    }

    /** Whether the problem is on one of its lines. */
    public boolean holds(Problem problem) {
        return problem.line() >= line()
                && problem.line() <= source.line(tree.getEndLine())
                && problem.file().equals(file());
    }

    /** Notes a constraint as it was written, and those that Drools is given for it. */
    void addCondition(BaseDescr where, String written, List<String> constraints) {
        WrittenCondition condition = new WrittenCondition(written, source.line(where.getLine()), new ArrayList<>());
        conditions.add(condition);
        constraints.forEach(constraint -> byConstraint.putIfAbsent(squeeze(constraint), condition));
    }

    /** The condition from which this constraint was made. */
    public Optional<WrittenCondition> conditionOf(String constraint) {
        return Optional.ofNullable(byConstraint.get(squeeze(constraint)));
    }

    /** Reports an error of Drools at the condition that it quotes, or else at the rule. */
    void reportFromDrools(String message) {
        int line = byConstraint.entrySet().stream()
                .filter(entry -> entry.getKey().length() > 4 && squeeze(message).contains(entry.getKey()))
                .mapToInt(entry -> entry.getValue().line())
                .min()
                .orElse(line());
        problems.add(Problem.error(file(), line, message));
    }

    void error(BaseDescr where, String message) {
        problems.error(source, where, message);
    }

    boolean hasParameter(String name) {
        return tree instanceof QueryDescr query
                && List.of(query.getParameters()).contains(name);
    }

    boolean isMvel() {
        return "mvel".equals(written.attributes().get("dialect"));
    }

    String newVariable() {
        return "$brawl" + ++generated;
    }

    /** The pattern's variable. It is given one if it has none. */
    String variableOf(PatternDescr pattern) {
        if (pattern.getIdentifier() == null) {
            pattern.setIdentifier(newVariable());
        }
        return pattern.getIdentifier();
    }

    /** Binds each property in the pattern of its variable, so that Drools matches again when it is modified. */
    void watch(List<Map.Entry<String, String>> properties) {
        for (Map.Entry<String, String> property : new LinkedHashSet<>(properties)) {
            written.when().walk().forEach(each -> {
                if (each.descr() instanceof PatternDescr pattern
                        && pattern.getSource() == null
                        && property.getKey().equals(pattern.getIdentifier())) {
                    pattern.addConstraint(
                            ConstraintRewriter.constraint(pattern, newVariable() + " : " + property.getValue()));
                }
            });
        }
    }

    /** Puts the conditions of the rules that it extends ahead of its own, since Drools is given each rule alone. */
    void inheritConditions() {
        if (parent != null && tree.hasParent()) {
            parent.inheritConditions();

            AndDescr all = new AndDescr();
            parent.tree.getLhs().getDescrs().forEach(all::addDescr);
            tree.getLhs().getDescrs().forEach(all::addDescr);
            tree.setLhs(all);
            tree.setParentName(null);
        }
    }

    /** Notes a condition whose value may depend on anything. */
    void readsAnything() {
        reads |= CompiledRule.ANYTHING;
        needsOwnNodes = true;
    }

    /** Call it once its conditions are checked. Their trees are not needed again, and would fill the heap. */
    void releaseTrees() {
        remembered = PropertiesRead.remembered(written, isEventRule());
        written.expressions().forEach(DrlExpression::forgetTree);
    }

    /** What the compiled pack keeps of it. */
    public CompiledRule finish() {
        int first = Math.max(1, line());
        int last = Math.max(first, source.line(tree.getEndLine()));
        List<String> all = source.written();
        List<String> lines = all.subList(Math.min(first - 1, all.size()), Math.min(last, all.size()));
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
                .models(models)
                .reads(reads)
                .remembered(remembered)
                .conditions(List.copyOf(conditions))
                .build();
    }

    private static String squeeze(String text) {
        return StringUtils.deleteWhitespace(text);
    }
}
