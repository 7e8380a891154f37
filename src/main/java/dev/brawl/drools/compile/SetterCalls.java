package dev.brawl.drools.compile;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.ThisExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.type.VarType;
import dev.brawl.drools.bridge.FactUpdates;
import dev.brawl.drools.bridge.compiler.JavaTrees;
import dev.brawl.drools.pack.ProductTypes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes setters report to {@link FactUpdates}. Those of declared types do so themselves. The classes of a game cannot
 * be changed, so their setters are followed where the pack calls them.
 */
final class SetterCalls {
    private static final String UPDATES = FactUpdates.class.getName();
    private static final String FACT = "brawl$fact";

    private final Set<String> declared = new HashSet<>();

    /** Whether a type of this name is the product's. */
    private final Map<String, Boolean> products = new HashMap<>();

    void inDeclaredType(TypeDeclaration<?> type) {
        declared.add(type.getNameAsString());
        for (MethodDeclaration method : type.getMethods()) {
            if (isSetter(method.getNameAsString())) {

                method.getBody().orElseThrow().addStatement(changed(new ThisExpr(), method.getNameAsString()));
            }
        }
    }

    /** Call it on functions and on the consequences of event rules, after the types. */
    void follow(Node code) {
        Receivers receivers = new Receivers(code);
        List<Receivers.Receiver> calls = receivers.of(SetterCalls::isSetter).stream()
                .filter(call -> mayBeOfTheGame(call.value(), receivers))
                .toList();
        for (int i = 0; i < calls.size(); i++) {
            Receivers.Receiver call = calls.get(i);
            Node around =
                    call.value().getParentNode().flatMap(Node::getParentNode).orElseThrow();
            if (around instanceof ExpressionStmt statement
                    && around.getParentNode().orElseThrow() instanceof Statement) {
                // An argument may raise an event, which would use up an update that came before the setter.
                BlockStmt block = new BlockStmt();
                statement.replace(block);
                call.value().replace(new NameExpr(FACT + i));
                block.addStatement(
                        new VariableDeclarationExpr(new VariableDeclarator(new VarType(), FACT + i, call.value())));
                block.addStatement(statement).addStatement(changed(new NameExpr(FACT + i), call.method()));
            } else {
                call.wrap(value -> changed(value, call.method()));
            }
        }
    }

    private boolean mayBeOfTheGame(Expression value, Receivers receivers) {
        Expression root = value;
        while (root instanceof MethodCallExpr getter && getter.getArguments().isEmpty() && getter.hasScope()) {
            root = getter.getScope().orElseThrow();
        }
        boolean direct = value.isNameExpr();
        return !root.isNameExpr()
                || !receivers.typesOf(JavaTrees.print(root)).stream()
                        .map(type -> type.substring(type.lastIndexOf('.') + 1))
                        .allMatch(type -> declared.contains(type)
                                ? direct
                                : products.computeIfAbsent(
                                        type, name -> ProductTypes.find(name).isPresent()));
    }

    private static boolean isSetter(String method) {
        return method.length() > 3 && method.startsWith("set") && !Character.isLowerCase(method.charAt(3));
    }

    private static MethodCallExpr changed(Expression fact, String setter) {
        String property = Character.toLowerCase(setter.charAt(3)) + setter.substring(4);
        return new MethodCallExpr(new NameExpr(UPDATES), "changed")
                .addArgument(fact)
                .addArgument(new StringLiteralExpr(property));
    }
}
