package dev.brawl.drools.rewrite;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.NameExpr;
import dev.brawl.drools.syntax.Condition;
import dev.brawl.drools.syntax.DrlExpression;
import dev.brawl.drools.syntax.DrlNodes;
import java.util.ArrayList;
import java.util.List;
import lombok.RequiredArgsConstructor;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.QueryDescr;

/** Rewrites one call of a query, so that each argument is a variable or a literal of its parameter's type. */
@RequiredArgsConstructor
final class QueryCallRewriter {
    private final ConditionRewriter conditions;
    private final RuleDraft rule;
    private final PackSymbols symbols;
    private final QueryDescr query;

    /** The patterns that work out arguments, and then the call. */
    private final List<BaseDescr> parts = new ArrayList<>();

    /** Returns what takes the place of the call. */
    List<BaseDescr> rewrite(Condition call) {
        for (int i = 0; i < call.expressions().size(); i++) {
            DrlExpression argument = call.expressions().get(i);
            Expression tree = conditions.parse(argument).orElse(null);
            ValueInfo parameter = symbols.valueOf(query.getParameterTypes()[i]);
            if (tree instanceof DrlNodes.Binding) {
                conditions.refuse(argument.where, "give a query its arguments in order, and end them with a semicolon");
            } else if (tree instanceof NameExpr name && symbols.global(name.getNameAsString()) == null) {
                rule.variables.putIfAbsent(name.getNameAsString(), parameter);
            } else if (tree != null) {
                rewriteValue(argument, tree, query.getParameters()[i], parameter);
            }
        }
        parts.add(call.descr());
        return parts;
    }

    private void rewriteValue(DrlExpression argument, Expression tree, String name, ValueInfo parameter) {
        ConditionCode code = conditions.code(argument.where, null);
        Operand value = code.translator.read(tree);
        if (!tree.isLiteralExpr() || value.drl() == null || value.value().boxed() != parameter.boxed()) {
            boolean widens = parameter.isNumber()
                    && parameter.unboxed().isPrimitive()
                    && value.type().isPrimitive();
            if (!widens && !value.value().isWrong() && !parameter.overlaps(value.value())) {
                code.translator.refuse(name + " must be " + parameter.type().getSimpleName());
            }
            PatternDescr given = code.valuePattern(widens ? value.castTo(ValueInfo.of(parameter.unboxed())) : value);
            if (!tree.isNullLiteralExpr()) {
                argument.where.setText(given.getIdentifier());
                parts.add(given);
            }
        }
        code.checkFreshness(false);
    }
}
