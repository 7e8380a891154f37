package dev.brawl.drools.compile;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import dev.brawl.drools.bridge.compiler.JavaTrees;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import lombok.With;

/**
 * A lambda that Drools has generated, as text.
 *
 * @param call the name of the method that it is given to
 * @param types those of its parameters, which are empty where Java must infer them
 * @param names those of its parameters
 * @param body a block, or the expression that it returns
 * @param outerNames the variables that it uses of the method around it
 * @param standsAlone whether its parameters have types, and it calls no function that a merged class would hide
 */
@With
record GeneratedLambda(
        LambdaKind kind,
        String call,
        List<String> types,
        List<String> names,
        String body,
        Set<String> outerNames,
        boolean standsAlone) {
    static GeneratedLambda of(LambdaExpr lambda, LambdaKind kind, String call, Set<String> locals) {
        boolean standsAlone =
                lambda.getParameters().stream().allMatch(each -> each.getType().isReferenceType());
        Set<String> outerNames = new TreeSet<>();
        for (Expression node : JavaTrees.all(lambda.getBody(), Expression.class)) {
            if (node instanceof MethodCallExpr inner && !inner.hasScope()) {
                standsAlone &= !inner.getNameAsString().equals(kind.method);
            } else if (node instanceof NameExpr name && locals.contains(name.getNameAsString())) {
                outerNames.add(name.getNameAsString());
            }
        }
        return new GeneratedLambda(
                kind,
                call,
                lambda.getParameters().stream()
                        .map(each -> JavaTrees.print(each.getType()))
                        .toList(),
                lambda.getParameters().stream().map(Parameter::getNameAsString).toList(),
                JavaTrees.print(
                        lambda.getExpressionBody().<Node>map(value -> value).orElse(lambda.getBody())),
                outerNames,
                standsAlone);
    }

    boolean isExpression() {
        return !body.startsWith("{");
    }

    /** Its parameters, in brackets. */
    String parameters() {
        StringJoiner list = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < names.size(); i++) {
            list.add(types.get(i) + " " + names.get(i));
        }
        return list.toString();
    }

    String source() {
        return parameters() + " -> " + body;
    }

    /** The name of its interface. */
    String face() {
        return kind.face + names.size();
    }
}
