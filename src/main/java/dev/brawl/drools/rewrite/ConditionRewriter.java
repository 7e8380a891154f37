package dev.brawl.drools.rewrite;

import static dev.brawl.drools.syntax.DrlNodes.unwrapped;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ThisExpr;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.drools.syntax.Condition;
import dev.brawl.drools.syntax.DrlExpression;
import dev.brawl.drools.syntax.DrlNodes;
import dev.brawl.world.Aspect;
import dev.brawl.world.EntityProperties;
import dev.brawl.world.Event;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ConditionalBranchDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EntryPointDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.QueryDescr;
import org.jspecify.annotations.Nullable;

/** Walks the conditions of one rule. It checks them, learns what they read, and rewrites them as Drools needs them. */
final class ConditionRewriter {
    /** What a rule that reads entities needs. */
    static final String AN_EVENT =
            "an event as its first pattern, such as DamageApplied or TimerFired: nothing else would make it look again";

    /** How a pattern takes part in its rule. */
    enum Role {
        /** Its object is a part of the match. */
        JOINED,
        /** It is under {@code not}, {@code exists} or {@code accumulate}. */
        COUNTED,
        /** It is the one pattern of a {@code forall}, which must also see what fails its constraints. */
        NEGATED
    }

    /** A constraint, as it was written or as a step of an OOPath holds it. */
    private record Constraint(BaseDescr where, String text, Expression tree) {}

    /** The pattern that was rewritten last. */
    @Nullable PatternScope last;

    private final RuleDraft rule;
    private final PackSymbols symbols;
    private final List<BaseDescr> firstPatterns;
    private final EntitySources sources;
    private final JoinKeys keys;

    /** The patterns whose variable has another type in another branch, with the type that they share. */
    private final IdentityHashMap<BaseDescr, ValueInfo> mixed = new IdentityHashMap<>();

    ConditionRewriter(RuleDraft rule, PackSymbols symbols) {
        this.rule = rule;
        this.symbols = symbols;
        this.sources = new EntitySources(rule, symbols);
        this.keys = new JoinKeys(rule, symbols);
        this.firstPatterns = rule.parent != null || rule.events.isEmpty()
                ? List.of()
                : rule.written.firstPatterns().stream().map(Condition::descr).toList();
    }

    void rewrite() {
        visit(rule.written.when(), rule.isQuery() ? Role.COUNTED : Role.JOINED);
        sources.reconcile();
    }

    /** Returns what takes the place of the condition. */
    List<BaseDescr> visit(Condition condition, Role role) {
        return switch (condition.kind()) {
            case AND, OR, NOT, EXISTS, FORALL -> visitGroup(condition, role);
            case PATTERN ->
                symbols.query(condition.name()) == null ? visitPattern(condition, role) : visitCall(condition);
            case EVAL ->
                List.of(rewriteEval(
                        (EvalDescr) condition.descr(), condition.expressions().get(0)));
            case CONSEQUENCE -> {
                rule.readsAnything();
                yield List.of(condition.descr());
            }
            default -> refuse(condition.descr(), "a pack cannot use this kind of condition here; write a pattern");
        };
    }

    private List<BaseDescr> visitGroup(Condition group, Role role) {
        Condition.Kind kind = group.kind();
        boolean visible = kind == Condition.Kind.AND || kind == Condition.Kind.OR;
        Role inner = kind == Condition.Kind.FORALL && group.children().size() == 1 ? Role.NEGATED : Role.COUNTED;
        Map<String, ValueInfo> before = new LinkedHashMap<>(rule.variables);
        Map<String, ValueInfo> after = new LinkedHashMap<>();
        List<BaseDescr> children = new ArrayList<>();
        if (kind == Condition.Kind.OR) {
            findMixed(group);
        }
        PatternScope previous = null;
        for (Condition child : group.children()) {
            boolean branch = child.kind() == Condition.Kind.BRANCH && kind == Condition.Kind.AND;
            List<BaseDescr> parts = branch ? visitBranch(child, previous) : visit(child, visible ? role : inner);
            previous = child.kind() == Condition.Kind.PATTERN ? last : previous;
            if (kind == Condition.Kind.FORALL && parts.size() > 1) {
                refuse(child.descr(), "write this forall as not (A and not B)");
            }
            children.addAll(kind == Condition.Kind.AND ? parts : List.of(asOne(parts)));
            if (kind == Condition.Kind.OR) {
                rule.variables.forEach((name, value) -> merge(name, value, after, child));
                rule.variables.clear();
                rule.variables.putAll(before);
            }
        }
        rule.variables.putAll(after);
        if (!visible) {
            rule.variables.keySet().retainAll(before.keySet());
        }
        ConditionalElementDescr descr = (ConditionalElementDescr) group.descr();
        descr.getDescrs().clear();
        children.forEach(descr::addDescr);
        return List.of(group.descr());
    }

    /** Drools keeps one type for each variable, whichever branch of an {@code or} binds it. */
    private void merge(String variable, ValueInfo value, Map<String, ValueInfo> earlier, Condition branch) {
        ValueInfo first = earlier.getOrDefault(variable, value);
        boolean known = !first.isWrong() && !value.isWrong() && !rule.mixedVariables.contains(variable);
        if (known && !first.boxed().isAssignableFrom(value.boxed())) {
            rule.error(
                    branch.descr(),
                    variable + " is " + first.type().getSimpleName() + " on one side of \"or\", and "
                            + value.type().getSimpleName() + " on the other; write two rules");
        }
        earlier.merge(variable, value, TypeMembers::either);
    }

    /** Drools would give all the patterns of one variable the type of the first. */
    private void findMixed(Condition or) {
        or.walk()
                .filter(each -> each.kind() == Condition.Kind.PATTERN
                        && !each.variable().isEmpty())
                .collect(Collectors.groupingBy(Condition::variable))
                .values()
                .forEach(patterns -> {
                    List<ValueInfo> types = patterns.stream()
                            .map(each -> symbols.valueOf(each.name()))
                            .distinct()
                            .toList();
                    if (types.size() > 1) {
                        ValueInfo shared =
                                types.stream().reduce(TypeMembers::either).orElseThrow();
                        patterns.forEach(each -> mixed.putIfAbsent(each.descr(), shared));
                    }
                });
    }

    static BaseDescr asOne(List<BaseDescr> parts) {
        if (parts.size() == 1) {
            return parts.get(0);
        }
        AndDescr all = new AndDescr();
        parts.forEach(all::addDescr);
        return all;
    }

    private EvalDescr rewriteEval(EvalDescr eval, DrlExpression test) {
        parse(test).ifPresent(tree -> {
            ConditionCode code = code(test.where, null);
            String call = code.eval(tree);
            code.checkFreshness(false);
            rule.addCondition(test.where, "eval(" + test.text() + ")", List.of(call));
            eval.setContent(call);
        });
        return eval;
    }

    /** Drools gives an {@code if} only the last pattern's object, so a pattern before it works out which one holds. */
    private List<BaseDescr> visitBranch(Condition first, @Nullable PatternScope previous) {
        ConditionCode code = code(first.descr(), previous);
        StringBuilder java = new StringBuilder("(");
        List<Condition> branches = first.walk().toList();
        for (int i = 0; i < branches.size(); i++) {
            Optional<Expression> test = parse(branches.get(i).expressions().get(0));
            java.append(test.map(tree -> code.translator.truth(tree).holds()).orElse("false") + " ? " + i + " : ");
            ((ConditionalBranchDescr) branches.get(i).descr()).getCondition().setContent("intValue == " + i);
        }
        PatternDescr choice = code.valuePattern(Operand.of(java + "-1)", ValueInfo.of(int.class)));
        code.checkFreshness(false);
        rule.watch(code.uses.watched);
        rule.readsAnything();
        return List.of(choice, first.descr());
    }

    private List<BaseDescr> visitCall(Condition call) {
        QueryDescr query = Objects.requireNonNull(symbols.query(call.name()));
        rule.readsAnything();
        last = null;
        return call.expressions().size() == query.getParameters().length
                ? new QueryCallRewriter(this, rule, symbols, query).rewrite(call)
                : refuse(call.descr(), "write " + call.name() + "(" + String.join(", ", query.getParameters()) + ";)");
    }

    private List<BaseDescr> visitPattern(Condition condition, Role role) {
        PatternDescr pattern = (PatternDescr) condition.descr();
        Class<?> type = condition.name().isEmpty() ? null : symbols.type(condition.name());
        if (type == null) {
            return refuse(
                    pattern,
                    condition.name().isEmpty()
                            ? "an OOPath starts inside a pattern, as in Entity($child : /children[health > 0])"
                            : symbols.noType(condition.name()));
        } else if (!pattern.getBehaviors().isEmpty()) {
            rule.error(
                    pattern,
                    "a window follows the wall clock, not the fight; keep the tick in the fact, and test that");
        }
        ValueInfo value = condition.children().isEmpty()
                ? ValueInfo.of(type)
                : visitSource(condition.children().get(0), pattern, ValueInfo.of(type));
        List<Constraint> constraints = new ArrayList<>();
        List<BaseDescr> evals = new ArrayList<>();
        for (DrlExpression each : condition.expressions()) {
            Expression tree = parse(each).orElse(null);
            if (tree != null && needsAnEval(tree, condition)) {
                EvalDescr eval = new EvalDescr();
                eval.copyLocation(each.where);
                evals.add(rewriteEval(eval, each));
            } else if (tree != null) {
                constraints.add(new Constraint(each.where, each.text(), tree));
            }
        }
        List<BaseDescr> parts =
                new ArrayList<>(rewritePattern(new PatternScope(pattern, value, List.of()), constraints, role));
        parts.addAll(evals);
        return parts;
    }

    /**
     * Drools drops a test at the end of an accumulate that names no result, such as the check of a link, and mistypes
     * one in a query.
     */
    private boolean needsAnEval(Expression test, Condition pattern) {
        List<String> results = pattern.children().stream()
                .flatMap(source -> source.children().stream())
                .filter(function -> function.kind() == Condition.Kind.FUNCTION
                        && !function.variable().isEmpty())
                .map(Condition::variable)
                .toList();
        List<String> used = test.findAll(NameExpr.class).stream()
                .map(NameExpr::getNameAsString)
                .filter(rule.variables::containsKey)
                .toList();
        return !results.isEmpty() && (rule.isQuery() || used.isEmpty() || !results.containsAll(used));
    }

    private List<BaseDescr> rewritePattern(PatternScope scope, List<Constraint> constraints, Role role) {
        PatternDescr pattern = scope.descr;
        boolean entity = scope.value.isEntity();
        boolean computed = pattern.getSource() != null && !(pattern.getSource() instanceof EntryPointDescr);
        boolean first = firstPatterns.stream().anyMatch(each -> each == pattern);
        boolean fact = !entity && !first && !computed;
        Optional<String> misplaced = misplaced(scope.value, fact);
        if (misplaced.isPresent()) {
            return refuse(pattern, misplaced.get());
        }
        rule.reads |= (entity ? Aspect.POPULATION.bit() : 0) | (fact ? CompiledRule.ANYTHING : 0);
        rule.readsEntities |= entity;
        PatternDescr event = firstPatterns.size() == 1 ? (PatternDescr) firstPatterns.get(0) : null;
        ConstraintRewriter rewriter = new ConstraintRewriter(rule, symbols, scope, fact, keys, event);
        pattern.removeAllConstraint();
        nameTheObject(scope, rewriter);
        List<BaseDescr> parts = new ArrayList<>(List.of(pattern));
        constraints.stream()
                .filter(each -> pathOf(each.tree) == null)
                .forEach(each -> rewriter.add(each.where, each.text, each.tree));
        if (entity && pattern.getSource() == null) {
            sources.supply(scope, role == Role.NEGATED ? List.of() : rewriter.tests, role == Role.JOINED);
        }

        parts.addAll(rewriter.after);
        for (Constraint each : constraints) {
            DrlNodes.PathStep path = pathOf(each.tree);
            if (path != null) {
                rule.variables.put(rule.variableOf(pattern), scope.value);
                String variable = each.tree instanceof DrlNodes.Binding binding ? binding.variable : null;
                List<String> before = new ArrayList<>(scope.path);
                before.add(pattern.getIdentifier());
                visitPath(path, variable, before, each.where, role, parts);
            }
        }
        sources.note(scope);
        keys.note(scope, rule.isEventRule() && (first || entity));
        last = scope;
        return parts;
    }

    private void nameTheObject(PatternScope scope, ConstraintRewriter rewriter) {
        PatternDescr pattern = scope.descr;
        String variable = pattern.getIdentifier();
        if (variable != null && scope.value.name() && rule.hasParameter(variable)) {
            rule.error(pattern, ConstraintMistakes.unifiedName("String(this == " + variable + ")"));
        } else if (variable != null && pattern.isUnification() && !rule.hasParameter(variable)) {
            pattern.setUnification(false);
            if (rule.variables.containsKey(variable)) {
                pattern.setIdentifier(null);
                rewriter.add(pattern, "this == " + variable, DrlNodes.parse("this == " + variable));
                return;
            }
        }
        if (variable != null && rule.variables.put(variable, scope.value) != null && !rule.isQuery()) {
            rule.error(pattern, variable + " is bound already; write this == " + variable + ", or choose another name");
        }
        ValueInfo shared = mixed.get(pattern);
        if (shared != null) {
            ConditionCode code = new ConditionCode(rule, symbols, pattern, scope, true);
            String value = code.bound(code.uses.own().castTo(shared));
            pattern.setIdentifier(rule.newVariable());
            pattern.addConstraint(ConstraintRewriter.constraint(pattern, variable + " : " + value));
            scope.bindings.put(variable, new ThisExpr());
            rule.mixedVariables.add(variable);
        }
    }

    private static DrlNodes.@Nullable PathStep pathOf(Expression constraint) {
        return unwrapped(constraint) instanceof DrlNodes.PathStep path ? path : null;
    }

    /** Each step of an OOPath becomes a pattern that takes its objects from the step before. */
    private void visitPath(
            DrlNodes.PathStep step,
            @Nullable String variable,
            List<String> before,
            BaseDescr where,
            Role role,
            List<BaseDescr> parts) {
        step.getScope().ifPresent(earlier -> visitPath((DrlNodes.PathStep) earlier, null, before, where, role, parts));
        ConditionCode code = code(where, null);
        Operand members = code.translator.read(
                new FieldAccessExpr(new NameExpr(before.get(before.size() - 1)), step.getNameAsString()));
        ValueInfo member = members.value().isMany() ? members.value().element() : members.value();
        Class<?> type = step.cast.isEmpty() ? member.boxed() : symbols.type(step.cast);
        if (type == null) {
            code.translator.refuse(symbols.noType(step.cast));
        } else if (step.getArguments().stream().anyMatch(Expression::isIntegerLiteralExpr)) {
            code.translator.refuse("an OOPath cannot take a member by its number; write from $owner.list[0]");
        }
        PatternDescr pattern = code.pattern(type == null ? Object.class : type, code.source(members));
        code.checkFreshness(false);
        rule.watch(code.uses.watched);
        if (type == null || !code.translator.errors.isEmpty() || members.value().isWrong()) {
            rule.hasUnknownVariables = true;
            return;
        }
        Optional.ofNullable(variable).ifPresent(pattern::setIdentifier);
        List<Constraint> tests = step.getArguments().stream()
                .map(test -> new Constraint(where, where.getText(), test))
                .toList();
        parts.addAll(rewritePattern(
                new PatternScope(pattern, ValueInfo.of(type).matching(member), List.copyOf(before)), tests, role));
        before.add(pattern.getIdentifier());
    }

    private Optional<String> misplaced(ValueInfo value, boolean fact) {
        Class<?> type = value.type();
        String name = type.getSimpleName();
        if (fact && (type == World.class || type == EntityProperties.class)) {
            return Optional.of(name + " is not a fact; use Entity(...), or name world in any condition");
        } else if (fact && Event.class.isAssignableFrom(type)) {
            return Optional.of("the event " + name + " must be the rule's first pattern, on its own"
                    + (rule.events.isEmpty()
                            ? ""
                            : ": a rule sees one event. To remember another, set a variable or insert a fact in a"
                                    + " rule of its own, and test that here"));
        } else if (value.isEntity() && rule.events.isEmpty() && !rule.isQuery()) {
            return Optional.of("a rule on Entity needs " + AN_EVENT);
        }
        return Optional.empty();
    }

    /** Returns what is known of the objects that the pattern is given. */
    private ValueInfo visitSource(Condition source, PatternDescr pattern, ValueInfo wanted) {
        return switch (source.kind()) {
            case FROM ->
                parse(source.expressions().get(0))
                        .map(tree -> visitFrom(tree, (FromDescr) source.descr(), pattern, wanted))
                        .orElse(wanted);
            case COLLECT, ACCUMULATE -> new AccumulateRewriter(this, rule, symbols).rewrite(source, pattern, wanted);
            case ENTRY_POINT -> wanted;
            default -> {
                refuse(pattern, "a window follows the wall clock, not the fight; match the facts themselves");
                yield wanted;
            }
        };
    }

    private ValueInfo visitFrom(Expression tree, FromDescr from, PatternDescr pattern, ValueInfo wanted) {
        ConditionCode code = code(pattern, null);
        Operand source = code.translator.read(tree);
        ValueInfo given = source.value();
        ConstraintMistakes.source(wanted, given).ifPresent(code.translator::refuse);
        from.getDataSource().setText(code.source(source));
        code.checkFreshness(false);
        return wanted.matching(given.isMany() ? given.element() : given);
    }

    Optional<Expression> parse(DrlExpression expression) {
        Optional<Expression> tree = expression.tree();
        if (tree.isEmpty()) {
            refuse(expression.where, "syntax: cannot read the condition " + expression.text());
        }
        return tree;
    }

    ConditionCode code(BaseDescr where, @Nullable PatternScope before) {
        return new ConditionCode(rule, symbols, where, before, false);
    }

    List<BaseDescr> refuse(BaseDescr where, String message) {
        rule.error(where, message);
        rule.hasUnknownVariables = true;
        return List.of(where);
    }
}
