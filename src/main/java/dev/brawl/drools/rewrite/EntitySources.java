package dev.brawl.drools.rewrite;

import static dev.brawl.drools.rewrite.ExpressionTranslator.unwrapped;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import dev.brawl.drools.session.EntityJoins;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lombok.RequiredArgsConstructor;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.MVELExprDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;

/** Gives each {@code Entity(…)} pattern of one rule its {@code from}. */
@RequiredArgsConstructor
final class EntitySources {
    /** The properties of an entity that have an index, best first, with the method of {@link EntityJoins} for each. */
    private static final List<Map.Entry<String, String>> INDEXES = List.of(
            Map.entry("this", "only"),
            Map.entry("parent", "childrenOf"),
            Map.entry("owner", "ownedBy"),
            Map.entry("model", "ofModel"));

    private final RuleDraft rule;
    private final PackSymbols symbols;

    private final Map<String, List<PatternDescr>> byVariable = new LinkedHashMap<>();

    /** Uses an index if one of these tests allows it. */
    void supply(PatternScope scope, List<Expression> tests, boolean joined) {
        setSource(scope.descr, candidates(scope, tests, joined));
    }

    private static void setSource(PatternDescr pattern, String source) {
        FromDescr from = new FromDescr();
        from.setDataSource(new MVELExprDescr(EntityJoins.GLOBAL + "." + source));
        pattern.setSource(from);
    }

    /** Records a pattern under Drools' name for it: its variable, or else its type and the first one it binds. */
    void note(PatternScope scope) {
        PatternDescr pattern = scope.descr;
        Optional.ofNullable(pattern.getIdentifier())
                .or(() -> scope.bound.stream().findFirst().map(first -> pattern.getObjectType() + "(" + first + ")"))
                .ifPresent(name -> byVariable
                        .computeIfAbsent(name, key -> new ArrayList<>())
                        .add(pattern));
    }

    /** Drools keeps one source for each variable, so the branches of an {@code or} that bind it would all use one. */
    void reconcile() {
        byVariable.forEach((name, patterns) -> {
            List<String> sources =
                    patterns.stream().map(EntitySources::sourceOf).distinct().toList();
            if (sources.size() > 1 && sources.stream().allMatch(source -> source.startsWith(EntityJoins.GLOBAL))) {
                patterns.forEach(pattern -> setSource(pattern, "all(false)"));
            } else if (sources.size() > 1) {
                rule.error(
                        patterns.get(1),
                        name + " is taken from two places, and Drools would use only the first; write two rules");
            }
        });
    }

    private static String sourceOf(PatternDescr pattern) {
        return pattern.getSource() instanceof FromDescr from
                ? from.getDataSource().getText().strip()
                : "";
    }

    private String candidates(PatternScope scope, List<Expression> tests, boolean joined) {
        for (Map.Entry<String, String> index : INDEXES) {
            for (Expression test : tests) {
                Expression written = comparedWith(index.getKey(), test);
                if (written != null) {
                    ConditionCode code = new ConditionCode(rule, symbols, scope.descr, scope, false);
                    String variable = scope.descr.getIdentifier();
                    Operand key = code.translator.read(written);
                    scope.descr.setIdentifier(variable);
                    boolean fits = index.getKey().equals("model")
                            ? key.value().isText()
                            : key.value().isEntity();
                    if (fits && !code.uses.usesOwn && code.uses.inputs.size() <= 3) {
                        String argument =
                                key.fixed() && key.drl() != null ? key.drl() : code.valueOrNull(key, key.type());
                        return index.getValue() + "(" + argument + ", " + joined + ")";
                    }
                }
            }
        }
        return "all(" + joined + ")";
    }

    /** In {@code property == value}, written either way round, the value. */
    static @Nullable Expression comparedWith(String property, Expression constraint) {
        if (unwrapped(constraint) instanceof BinaryExpr test && test.getOperator() == BinaryExpr.Operator.EQUALS) {
            if (unwrapped(test.getLeft()).toString().equals(property)) {
                return test.getRight();
            } else if (unwrapped(test.getRight()).toString().equals(property)) {
                return test.getLeft();
            }
        }
        return null;
    }
}
