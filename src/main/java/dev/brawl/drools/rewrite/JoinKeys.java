package dev.brawl.drools.rewrite;

import static dev.brawl.drools.syntax.DrlNodes.unwrapped;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import dev.brawl.world.Entity;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.drools.drl.ast.descr.BaseDescr;

/**
 * Lets Drools look a fact up by a value of the event or of an entity, as in {@code Mark(id == $self.id)}, or by a sum,
 * as in {@code Blow(n == $n - 1)}. It indexes a comparison only with a variable, so the value gets one. The test as
 * written stays, and still decides.
 */
@RequiredArgsConstructor
final class JoinKeys {
    private final RuleDraft rule;
    private final PackSymbols symbols;

    /** The pattern of each variable. Empty if each branch of an {@code or} has its own. */
    private final Map<String, Optional<PatternScope>> homes = new HashMap<>();

    /** The patterns that are read afresh for each match: those of the event and of entities. */
    private final Set<PatternScope> fresh = new HashSet<>();

    /** Records a pattern's variables. */
    void note(PatternScope scope, boolean isFresh) {
        if (isFresh) {
            fresh.add(scope);
        }
        Stream.concat(Stream.ofNullable(scope.descr.getIdentifier()), scope.bound.stream())
                .forEach(name -> homes.put(name, Optional.of(scope).filter(only -> !homes.containsKey(name))));
    }

    /** A constraint that Drools can index, and that every fact passes which passes this test. */
    Optional<String> implied(PatternScope fact, BaseDescr where, Expression test) {
        if (unwrapped(test) instanceof BinaryExpr equality && equality.getOperator() == BinaryExpr.Operator.EQUALS) {
            Expression left = unwrapped(equality.getLeft());
            Expression right = unwrapped(equality.getRight());
            return implied(fact, where, left, right).or(() -> implied(fact, where, right, left));
        }
        return Optional.empty();
    }

    private Optional<String> implied(PatternScope fact, BaseDescr where, Expression property, Expression value) {
        PatternScope home = homeOf(value).orElse(null);
        if (home == null || value.isNameExpr() || !property.isNameExpr()) {
            return Optional.empty();
        }
        Operand field = new ConditionCode(rule, symbols, where, fact, true).translator.read(property);
        ConditionCode code = new ConditionCode(rule, symbols, where, home, true);
        Operand key = code.translator.read(value);
        Class<?> type = key.type();
        boolean exact = type == int.class
                || type == long.class
                || type.isEnum()
                || type == Entity.class
                || type == String.class;
        // The names of models and animations are equal in any letter case.
        if (!exact
                || field.type() != type
                || key.value().name()
                || !field.value().own()
                || field.drl() == null) {
            return Optional.empty();
        }
        String java = key.hasValue() + " ? " + key.java() + " : " + (type.isPrimitive() ? "0" : "null");
        String variable = rule.newVariable();
        home.descr.addConstraint(ConstraintRewriter.constraint(where, variable + " : (" + code.call(type, java) + ")"));
        return Optional.of(field.drl() + " == " + variable);
    }

    /** The pattern that can work the value out. A fact's can only add to what it has bound, since a link may go stale. */
    private Optional<PatternScope> homeOf(Expression value) {
        Expression term = unwrapped(value);
        while (term instanceof BinaryExpr sum
                && sum.getOperator().asString().matches("[-+*]")
                && sum.getRight().isIntegerLiteralExpr()) {
            term = unwrapped(sum.getLeft());
        }
        String variable = rootOf(term);
        boolean bare = term.isNameExpr();
        return homes.getOrDefault(variable, Optional.empty())
                .filter(home -> fresh.contains(home) || (bare && home.bound.contains(variable)));
    }

    /** The variable that a chain of properties and calls starts from; empty if it may draw a number, or uses another. */
    private static String rootOf(Expression chain) {
        Expression link = unwrapped(chain);
        if (link instanceof CastExpr cast) {
            return rootOf(cast.getExpression());
        } else if (link instanceof FieldAccessExpr property
                && !property.getNameAsString().equals("world")) {
            return rootOf(property.getScope());
        } else if (link instanceof MethodCallExpr call
                && call.getNameAsString().matches("get(?!World)\\w+|number|longNumber|text|entity")
                && call.getArguments().stream().allMatch(Expression::isLiteralExpr)) {
            return call.getScope().map(JoinKeys::rootOf).orElse("");
        }
        return link instanceof NameExpr name && name.getNameAsString().startsWith("$") ? name.getNameAsString() : "";
    }
}
