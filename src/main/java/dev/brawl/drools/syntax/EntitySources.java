package dev.brawl.drools.syntax;

import static org.drools.mvel.parser.printer.PrintUtil.printNode;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import dev.brawl.drools.session.EntityJoins;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

    private static final Pattern BINDING = Pattern.compile("\\s*([$\\w]+)\\s*:");

    private final RuleDraft rule;
    private final PackSymbols symbols;

    private final Map<String, List<PatternDescr>> byVariable = new LinkedHashMap<>();

    /** Uses an index if one of these constraints allows it. */
    void supply(PatternDescr pattern, List<RewrittenConstraint> constraints, Class<?> type, boolean joined) {
        FromDescr from = new FromDescr();
        from.setDataSource(new MVELExprDescr(candidates(constraints, type, joined)));
        pattern.setSource(from);
    }

    /** Records a pattern under Drools' name for it: its variable, or else its type and the first one it binds. */
    void note(PatternDescr pattern) {
        Optional.ofNullable(pattern.getIdentifier())
                .or(() -> pattern.getDescrs().stream()
                        .map(constraint -> BINDING.matcher(constraint.getText()))
                        .filter(Matcher::lookingAt)
                        .map(binding -> pattern.getObjectType() + "(" + binding.group(1) + ")")
                        .findFirst())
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
                patterns.forEach(pattern -> supply(pattern, List.of(), Object.class, false));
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

    private String candidates(List<RewrittenConstraint> constraints, Class<?> type, boolean joined) {
        for (Map.Entry<String, String> index : INDEXES) {
            for (RewrittenConstraint constraint : constraints) {
                Expression key = comparedWith(index.getKey(), constraint);
                if (key != null) {
                    ExpressionReader reader = new ExpressionReader(rule, symbols, type);
                    ValueInfo value = reader.read(key);
                    boolean fits = index.getKey().equals("model") ? value.type() == String.class : value.isEntity();
                    if (fits && !reader.usesOwn) {
                        rule.sourceHasLinks |= !reader.links.isEmpty();
                        return EntityJoins.GLOBAL + "." + index.getValue() + "(" + printNode(key) + ", " + joined + ")";
                    }
                }
            }
        }
        return EntityJoins.GLOBAL + ".all(" + joined + ")";
    }

    /** In {@code property == value}, written either way round, the value. */
    static @Nullable Expression comparedWith(String property, RewrittenConstraint constraint) {
        if (constraint.tree.getExpr() instanceof BinaryExpr test && test.getOperator() == BinaryExpr.Operator.EQUALS) {
            if (printNode(test.getLeft()).equals(property)) {
                return test.getRight();
            } else if (printNode(test.getRight()).equals(property)) {
                return test.getLeft();
            }
        }
        return null;
    }
}
