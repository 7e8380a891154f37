package dev.brawl.drools.rewrite;

import com.github.javaparser.ParseProblemException;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.stmt.BlockStmt;
import dev.brawl.drools.bridge.compiler.DrlTokens;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AccumulateDescr;

/** Checks the Java in {@code init}, {@code action}, {@code reverse} and {@code result}, which Drools translates itself. */
final class InlineAccumulate {
    private InlineAccumulate() {}

    static Optional<String> mistakeIn(AccumulateDescr accumulate, Predicate<String> isFromOutside) {
        String result = accumulate.getResultCode();
        List<String> parts = Stream.of(
                        accumulate.getInitCode(),
                        accumulate.getActionCode(),
                        accumulate.getReverseCode(),
                        result == null ? null : "return " + result)
                .filter(Objects::nonNull)
                .toList();
        return parts.stream()
                .flatMap(code -> DrlTokens.names(code).stream())
                .filter(isFromOutside)
                .findFirst()
                .map(name -> "init, action, reverse and result cannot use " + name + ", which is from outside the"
                        + " accumulate; use a function that can, such as sum(...), or test the result afterwards")
                .or(() -> parts.stream()
                        .flatMap(code -> neededBrackets(code).stream())
                        .findFirst()
                        .map(brackets -> "Drools would drop the brackets of " + brackets + " here; give that value a"
                                + " variable of its own first, or use a function such as sum(...)"));
    }

    /** The first brackets without which the code would mean something else. Drools keeps those after a {@code !}. */
    private static Optional<EnclosedExpr> neededBrackets(String code) {
        try {
            BlockStmt block = DroolsParsers.block(code + "\n;");
            List<EnclosedExpr> all = block.findAll(EnclosedExpr.class);
            for (int i = 0; i < all.size(); i++) {
                boolean negated = all.get(i).getParentNode().orElseThrow() instanceof Expression parent
                        && ExpressionTranslator.isNegation(parent);
                if (!negated && !readsTheSameWithout(i, block.clone())) {
                    return Optional.of(all.get(i));
                }
            }
        } catch (ParseProblemException e) {
            // Drools reports the syntax error.
        }
        return Optional.empty();
    }

    private static boolean readsTheSameWithout(int brackets, BlockStmt block) {

        EnclosedExpr dropped = block.findAll(EnclosedExpr.class).get(brackets);
        dropped.replace(dropped.getInner());
        try {
            return DroolsParsers.block(block.toString()).getStatement(0).equals(block);
        } catch (ParseProblemException e) {
            return false;
        }
    }
}
