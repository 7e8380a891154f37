package dev.brawl.drools.compile;

import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import java.util.Optional;
import lombok.RequiredArgsConstructor;

/** The three shapes of lambda that Drools generates. Each has an interface for every number of parameters. */
@RequiredArgsConstructor
enum LambdaKind {
    PREDICATE("Predicate", "boolean", "test"),
    FUNCTION("Function", "Object", "apply"),
    BLOCK("Block", "void", "execute");

    final String face;
    final String result;
    final String method;

    /** The kind of a lambda that is given to Drools, if it has one of these shapes. */
    static Optional<LambdaKind> of(LambdaExpr lambda) {

        return callOf(lambda).map(call -> switch (call.getNameAsString()) {
            case "expr", "when", "elseWhen" -> PREDICATE;
            case "bind", "as", "from", "reactiveFrom", "alphaIndexedBy", "betaIndexedBy" -> FUNCTION;
            case "execute" -> BLOCK;
            default -> null;
        });
    }

    /** The call of which the lambda is an argument. */
    static Optional<MethodCallExpr> callOf(LambdaExpr lambda) {
        return lambda.getParentNode().filter(MethodCallExpr.class::isInstance).map(MethodCallExpr.class::cast);
    }
}
