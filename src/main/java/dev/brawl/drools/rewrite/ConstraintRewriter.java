package dev.brawl.drools.rewrite;

import static dev.brawl.drools.syntax.DrlNodes.unwrapped;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.NameExpr;
import dev.brawl.base.Names;
import dev.brawl.drools.syntax.DrlNodes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;

/** Replaces the constraints of one pattern with their bindings, the checks of their links, and their tests. */
@RequiredArgsConstructor
final class ConstraintRewriter {
    /** The tests that it has been given, without their bindings. */
    final List<Expression> tests = new ArrayList<>();

    /** The patterns that must follow this one. Drools can bind only what it reads from a pattern's own object. */
    final List<PatternDescr> after = new ArrayList<>();

    private final RuleDraft rule;
    private final PackSymbols symbols;
    private final PatternScope scope;
    private final boolean onFact;
    private final JoinKeys keys;

    /** The rule's event, if it has just one pattern for that. */
    private final @Nullable PatternDescr event;

    static ExprConstraintDescr constraint(BaseDescr place, String text) {
        ExprConstraintDescr constraint = new ExprConstraintDescr(text);
        constraint.setType(ExprConstraintDescr.Type.NAMED);
        constraint.copyLocation(place);
        return constraint;
    }

    void add(BaseDescr where, String written, Expression tree) {
        Expression test = tree;
        if (where instanceof ExprConstraintDescr plain && plain.getType() == ExprConstraintDescr.Type.POSITIONAL) {
            String field = TypeMembers.fieldAt(scope.value.type(), plain.getPosition());
            if (field == null) {
                rule.error(where, "no one field is at that position; write name == value, with no semicolon");
                return;
            } else if (!(tree instanceof DrlNodes.Binding)) {
                test = tree instanceof NameExpr name
                        ? new DrlNodes.Binding(name.getNameAsString(), true, new NameExpr(field))
                        : new BinaryExpr(new NameExpr(field), tree, BinaryExpr.Operator.EQUALS);
            }
        }
        List<String> texts = new ArrayList<>();
        test.findAll(DrlNodes.Binding.class).forEach(binding -> texts.addAll(bind(where, binding)));
        if (!isOnlyBinding(test)) {
            texts.addAll(test(where, test));
        }
        List<BaseDescr> constraints = List.copyOf(scope.descr.getDescrs());
        constraints.forEach(
                earlier -> texts.removeIf(text -> text.endsWith(" != null") && text.equals(earlier.getText())));
        rule.addCondition(where, written, texts);
        // At the head, it is hashed together with those of other rules, and no other test sees another model's event.
        List<BaseDescr> all = new ArrayList<>(constraints);
        all.addAll(
                namesTheModels(test) ? 0 : all.size(),
                texts.stream().distinct().map(text -> constraint(where, text)).toList());
        scope.descr.removeAllConstraint();
        all.forEach(scope.descr::addConstraint);
    }

    private static boolean isOnlyBinding(Expression tree) {
        return tree instanceof DrlNodes.Binding
                || (tree.isEnclosedExpr() && isOnlyBinding(tree.asEnclosedExpr().getInner()));
    }

    private static boolean isTemporal(Expression node) {
        return node instanceof DrlNodes.WordTest word && TemporalConditions.isOperator(word.getNameAsString());
    }

    private List<String> test(BaseDescr where, Expression test) {
        if (test instanceof BinaryExpr both
                && test.stream().anyMatch(node -> node instanceof Expression part && isTemporal(part))) {
            return Stream.concat(test(where, both.getLeft()).stream(), test(where, both.getRight()).stream())
                    .toList();
        }
        ConditionCode code = code(where);
        Expression inner =
                ExpressionTranslator.isNegation(test) ? test.asUnaryExpr().getExpression() : test;
        List<String> texts;
        if (inner instanceof DrlNodes.WordTest word && isTemporal(word)) {
            word.getArguments().forEach(code.translator::read);
            if (code.uses.inputs.stream().anyMatch(rule.mixedVariables::contains)) {
                code.translator.refuse(word.getName() + " needs a variable of one type; write a rule for each");
            }
            rule.readsAnything();
            String limits = word.parameters.isEmpty() ? "" : "[" + word.parameters + "]";
            texts = List.of(unwrapped(word.getArgument(0)) + (inner.equals(test) ? " " : " not ") + word.getName()
                    + limits + " " + word.getArgument(1));
        } else {
            texts = code.constraints(test);
            tests.add(test);
        }
        if (onFact && event != null && code.uses.usesWorld && !code.uses.usesEarlier) {
            // A constraint that mentions the event is a join, and Drools tests joins anew for each event.
            String java = code.translator.truth(test).holds();
            List<String> arguments = code.inputsOf(java);
            arguments.add(rule.variableOf(event));
            code.uses.usesEarlier = true;
            texts = List.of(code.call(boolean.class, java, arguments));
        }
        code.checkFreshness(onFact);
        rule.watch(code.uses.watched);
        return onFact && code.translator.errors.isEmpty()
                ? Stream.concat(texts.stream(), keys.implied(scope, where, test).stream())
                        .toList()
                : texts;
    }

    private List<String> bind(BaseDescr where, DrlNodes.Binding binding) {
        String variable = binding.variable;
        Expression value = binding.getInner();
        boolean parameter = rule.hasParameter(variable);
        boolean known = rule.variables.containsKey(variable);
        if (known && binding.unifies && !parameter) {
            if (MemberAccess.hasMember(scope.value.type(), variable)) {
                rule.error(where, variable + " is both a variable and a property here; name the variable $" + variable);
            }
            return test(where, new BinaryExpr(value, new NameExpr(variable), BinaryExpr.Operator.EQUALS));
        } else if (known && !binding.unifies) {
            String advice = parameter ? "write := to match or fill a parameter" : "compare with ==";
            rule.error(where, variable + " is bound already; " + advice + ", or choose another name");
            return List.of();
        }
        ConditionCode code = code(where);
        Operand operand = code.translator.read(value);
        List<String> texts = code.guards(operand);
        if (known && binding.unifies) {
            // Only Drools knows whether the caller of a query gave this variable a value.
            if (operand.drl() == null) {
                code.translator.refuse("here := needs a property on its right; compare with == instead");
            } else if (operand.value().name()) {
                code.translator.refuse(ConstraintMistakes.unifiedName(value + " == " + variable));
            }
            texts.add(variable + " := " + operand.drl());
        } else {
            if (code.uses.usesWorld) {
                code.translator.refuse(ConstraintMistakes.boundFromWorld(variable));
            } else if (code.uses.usesEarlier && code.translator.errors.isEmpty()) {
                ConditionCode outside = new ConditionCode(rule, symbols, where, scope, false);
                after.add(outside.bindingPattern(List.of(outside.translator.read(value)), List.of(variable)));
                outside.checkFreshness(onFact);
            } else {
                texts.add(variable + " : " + code.bound(operand));
                scope.bound.add(variable);
            }
            rule.variables.put(variable, operand.value());
            if (value.findFirst(NameExpr.class, name -> name.getNameAsString().equals(variable))
                    .isEmpty()) {
                scope.bindings.put(variable, value);
            }
        }
        code.finish();
        return texts;
    }

    /** Notes the rule's models, if this test of its event holds only for some that it names. */
    private boolean namesTheModels(Expression test) {
        List<String> models = scope.descr.equals(event) ? modelsAllowedBy(test) : List.of();
        if (!models.isEmpty()) {
            rule.models = models;
        }
        return !models.isEmpty();
    }

    /** Empty unless it is {@code model == "name"}, {@code model in} a list of names, or such tests joined by "or". */
    private static List<String> modelsAllowedBy(Expression written) {
        Expression test = unwrapped(written);
        List<Expression> names = List.of();
        if (test instanceof BinaryExpr either && either.getOperator() == BinaryExpr.Operator.OR) {
            List<String> left = modelsAllowedBy(either.getLeft());
            List<String> right = modelsAllowedBy(either.getRight());
            return left.isEmpty() || right.isEmpty()
                    ? List.of()
                    : Stream.concat(left.stream(), right.stream()).toList();
        } else if (test instanceof BinaryExpr equality && equality.getOperator() == BinaryExpr.Operator.EQUALS) {
            names = isModel(equality.getLeft())
                    ? List.of(equality.getRight())
                    : isModel(equality.getRight()) ? List.of(equality.getLeft()) : names;
        } else if (test instanceof DrlNodes.WordTest word
                && word.getNameAsString().equals("in")
                && isModel(word.getArgument(0))) {
            names = word.getArguments().subList(1, word.getArguments().size());
        }
        return names.stream().allMatch(Expression::isStringLiteralExpr)
                ? names.stream()
                        .map(name -> Names.fold(name.asStringLiteralExpr().asString()))
                        .toList()
                : List.of();
    }

    private static boolean isModel(Expression side) {
        return unwrapped(side) instanceof NameExpr name
                && name.getNameAsString().equals("model");
    }

    private ConditionCode code(BaseDescr where) {
        return new ConditionCode(rule, symbols, where, scope, true);
    }
}
