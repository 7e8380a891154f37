package dev.brawl.drools.syntax;

import com.github.javaparser.ParseProblemException;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.SimpleName;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import java.util.Optional;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.drools.drl.ast.descr.BaseDescr;
import org.jspecify.annotations.Nullable;

/** A constraint, or another expression among a rule's conditions. */
@RequiredArgsConstructor(access = AccessLevel.PACKAGE)
public final class DrlExpression {
    private final DrlSource source;

    /** Where Drools' parser found it. */
    public final BaseDescr where;

    private final String text;
    private @Nullable Expression tree;

    /** What the author wrote. */
    public String text() {
        return text;
    }

    /** Its tree, in JavaParser's nodes and those of {@link DrlNodes}; nothing if it cannot be parsed. */
    public Optional<Expression> tree() {
        try {
            tree = tree == null ? DrlNodes.parse(text) : tree;
            return Optional.of(tree);
        } catch (ParseProblemException e) {
            return Optional.empty();
        }
    }

    void reuse(DrlExpression earlier) {
        tree = earlier.text.equals(text) ? earlier.tree : tree;
    }

    /** Frees its tree, which is parsed again if it is needed. */
    public void forgetTree() {
        tree = null;
    }

    /** The author's line on which it starts. */
    public int line() {
        return source.line(where.getLine());
    }

    /** The author's line of a node of its tree. Drools' parser keeps no positions, so the node's name is looked up. */
    public int line(Node node) {
        String name = node.findFirst(SimpleName.class).map(SimpleName::asString).orElseGet(node::toString);
        int start = DroolsParsers.tokens(text).stream()
                .filter(token -> token.text().equals(name))
                .mapToInt(DroolsParsers.Token::start)
                .findFirst()
                .orElse(0);
        return source.line(where.getLine()
                + (int) text.chars().limit(start).filter(each -> each == '\n').count());
    }
}
