package dev.brawl.drools.compile;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.NullLiteralExpr;
import com.github.javaparser.ast.expr.TypePatternExpr;
import com.github.javaparser.ast.type.Type;
import dev.brawl.drools.bridge.compiler.JavaTrees;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Finds the objects on which the code of one rule or function calls a method, directly or by a method reference. */
final class Receivers {
    private final Node code;

    /** The expression before the method's name. */
    record Receiver(Expression value, String method) {
        void wrap(UnaryOperator<Expression> wrapper) {
            Expression gap = new NullLiteralExpr();
            value.replace(gap);
            gap.replace(wrapper.apply(value));
        }
    }

    Receivers(Node code) {
        this.code = code;
    }

    /** Leaves out static calls, which have no receiver. */
    List<Receiver> of(Predicate<String> method) {
        List<Receiver> found = new ArrayList<>();
        JavaTrees.all(code, Expression.class).forEach(node -> {
            if (node instanceof MethodCallExpr call && method.test(call.getNameAsString())) {
                call.getScope().ifPresent(scope -> found.add(new Receiver(scope, call.getNameAsString())));
            } else if (node instanceof MethodReferenceExpr reference && method.test(reference.getIdentifier())) {
                found.add(new Receiver(reference.getScope(), reference.getIdentifier()));
            }
        });
        found.removeIf(receiver -> !isValue(receiver.value));
        return found;
    }

    /** The types with which this name is declared anywhere in the code. An inferred type is empty or "var". */
    List<String> typesOf(String variable) {
        List<Type> types = new ArrayList<>();
        JavaTrees.all(code, Node.class).forEach(node -> {
            if (node instanceof Parameter parameter
                    && parameter.getNameAsString().equals(variable)) {
                types.add(parameter.getType());
            } else if (node instanceof VariableDeclarator local
                    && local.getNameAsString().equals(variable)) {
                types.add(local.getType());
            } else if (node instanceof TypePatternExpr pattern
                    && pattern.getNameAsString().equals(variable)) {
                types.add(pattern.getType());
            }
        });
        return types.stream().map(Type::asString).toList();
    }

    /** The parser cannot tell a variable from a class, so the declarations decide. */
    private boolean isValue(Expression scope) {
        if (scope instanceof FieldAccessExpr field) {
            return Character.isLowerCase(field.getNameAsString().charAt(0)) || isValue(field.getScope());
        }
        return (scope.isNameExpr() || scope.isTypeExpr())
                ? !typesOf(JavaTrees.print(scope)).isEmpty()
                : !scope.isSuperExpr();
    }
}
