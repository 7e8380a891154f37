package dev.brawl.drools.rewrite;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import dev.brawl.drools.session.Comparisons;
import java.util.function.BiConsumer;

/** A consequence in the mvel dialect must be Java. Where the two read it differently, it gets MVEL's meaning. */
final class MvelDialect {
    static final String ONLY_JAVA = "after \"then\", dialect \"mvel\" takes only Java: write $self.getHealth() and"
            + " $self.setHealth(1), test for null with if, and end each statement with \";\"";

    private MvelDialect() {}

    static void translate(BlockStmt block, BiConsumer<Node, String> refuse) {
        for (Node node : block.stream(Node.TreeTraversal.POSTORDER).toList()) {
            if (node instanceof BinaryExpr binary) {
                switch (binary.getOperator()) {
                    case DIVIDE -> call("divide", binary, false);
                    case EQUALS -> call("equal", binary, false);
                    case NOT_EQUALS -> call("equal", binary, true);
                    default -> {}
                }
            } else if (node instanceof AssignExpr assign && assign.getOperator() == AssignExpr.Operator.DIVIDE) {
                refuse.accept(node, "/= keeps the fraction in dialect \"mvel\"; remove the dialect, and it is Java's");
            } else if (node instanceof Expression letter && letter.isCharLiteralExpr()) {
                node.replace(new StringLiteralExpr()
                        .setString(String.valueOf(letter.asCharLiteralExpr().asChar())));
            }
        }
    }

    /** The operands are moved, since the statements inside them must stay the same nodes. */
    private static void call(String method, BinaryExpr binary, boolean negated) {
        MethodCallExpr call = new MethodCallExpr(new NameExpr(Comparisons.class.getName()), method);
        binary.replace(negated ? new EnclosedExpr(new UnaryExpr(call, UnaryExpr.Operator.LOGICAL_COMPLEMENT)) : call);
        call.setArguments(new NodeList<>(binary.getLeft(), binary.getRight()));
    }
}
