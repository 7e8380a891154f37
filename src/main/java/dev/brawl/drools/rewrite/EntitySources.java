package dev.brawl.drools.rewrite;

import static dev.brawl.drools.syntax.DrlNodes.unwrapped;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import dev.brawl.drools.session.EntityJoins;
import dev.brawl.model.EntityType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.StringUtils;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;

/** Gives each {@code Entity(…)} pattern of one rule its {@code from}. */
@RequiredArgsConstructor
final class EntitySources {
    /** A variable's name as a literal. Each name gets an index of its own, so one that is worked out gets none. */
    private static final String NAME = "(\"[\\w.-]+\")";

    /** The ways to find entities without looking at all of them, best first. */
    private static final List<Index> INDEXES = List.of(
            new Index("this", ValueInfo::isEntity, "only"),
            new Index("id", ValueInfo::isText, "withId"),
            new Index("parent", ValueInfo::isEntity, "childrenOf"),
            new Index("owner", ValueInfo::isEntity, "ownedBy"),
            new Index("entity\\(" + NAME + "\\)", ValueInfo::isEntity, "withValue"),
            new Index("text\\(" + NAME + "\\)", ValueInfo::isText, "withValue"),
            new Index("number\\(" + NAME + "\\)", value -> value.unboxed() == int.class, "withValue"));

    private static final Index BY_MODEL = new Index("model", ValueInfo::isText, "ofModel");
    private static final Index BY_MODEL_AND_STATE = new Index("model", ValueInfo::isText, "ofKind");
    private static final Index BY_TYPE = new Index("type", value -> value.type() == EntityType.class, "ofKind");

    /** This index is built anew for each turn, so it is chosen only ahead of the one by type, which rules out few. */
    private static final Index BY_NUMBER = new Index(
            "(\\w+)",
            value -> value.unboxed() == int.class || value.unboxed() == float.class || value.unboxed() == double.class,
            "withProperty");

    /** A test that no entity without this variable passes. */
    private static final Pattern NEEDS_VARIABLE =
            Pattern.compile("(?:has|flag)\\(" + NAME + "\\)|(?:number|decimal)\\(" + NAME + "\\) > [\\d.]+");

    /**
     * An index that serves {@code property == value}.
     *
     * @param property a regular expression; its group, if it has one, is the name of a variable or a property
     * @param method of {@link EntityJoins}
     */
    private record Index(Pattern property, Predicate<ValueInfo> fits, String method) {
        Index(String property, Predicate<ValueInfo> fits, String method) {
            this(Pattern.compile(property), fits, method);
        }
    }

    private final RuleDraft rule;
    private final PackSymbols symbols;

    private final Map<String, List<PatternDescr>> byVariable = new LinkedHashMap<>();

    /** Uses an index if one of these tests allows it. */
    void supply(PatternScope scope, List<Expression> tests, boolean joined) {
        setSource(scope.descr, candidates(scope, tests, joined));
    }

    private static void setSource(PatternDescr pattern, String source) {
        ConditionCode.setSource(pattern, EntityJoins.GLOBAL + "." + source);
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
        List<String> texts =
                tests.stream().map(test -> unwrapped(test).toString()).toList();
        boolean living = texts.contains("!dead") || texts.contains("dead == false");
        boolean boss = texts.contains("boss") || texts.contains("boss == true");
        String plain = String.valueOf(joined);
        String withState = living + ", " + boss + ", " + joined;
        return INDEXES.stream()
                .flatMap(index -> lookUp(index, scope, tests, plain).stream())
                .findFirst()
                .or(() -> living || boss
                        ? lookUp(BY_MODEL_AND_STATE, scope, tests, withState)
                        : lookUp(BY_MODEL, scope, tests, plain))
                .or(() -> texts.stream()
                        .map(NEEDS_VARIABLE::matcher)
                        .filter(Matcher::matches)
                        .map(test -> "having(" + Objects.requireNonNullElse(test.group(1), test.group(2)) + ", "
                                + joined + ")")
                        .findFirst())
                .or(() -> lookUp(BY_NUMBER, scope, tests, plain))
                .or(() -> lookUp(BY_TYPE, scope, tests, withState))
                .orElse(living || boss ? "ofAnyKind(" + withState + ")" : "all(" + joined + ")");
    }

    /** A call of the index's method, which ends in these arguments, if it serves one of the tests. */
    private Optional<String> lookUp(Index index, PatternScope scope, List<Expression> tests, String last) {
        for (Expression test : tests) {
            if (unwrapped(test) instanceof BinaryExpr equality
                    && equality.getOperator() == BinaryExpr.Operator.EQUALS) {
                String found = lookUp(index, scope, equality.getLeft(), equality.getRight());
                found = found != null ? found : lookUp(index, scope, equality.getRight(), equality.getLeft());
                if (found != null) {
                    return Optional.of(index.method + "(" + found + ", " + last + ")");
                }
            }
        }
        return Optional.empty();
    }

    /** The arguments of the index's method, if it serves {@code property == value}. */
    private @Nullable String lookUp(Index index, PatternScope scope, Expression property, Expression value) {
        Matcher indexed = index.property.matcher(unwrapped(property).toString());
        if (!indexed.matches() || (index.equals(BY_NUMBER) && !isNumberOfEntity(indexed.group(1)))) {
            return null;
        }
        ConditionCode code = new ConditionCode(rule, symbols, scope.descr, scope, false);
        String variable = scope.descr.getIdentifier();
        Operand key = code.translator.read(value);
        scope.descr.setIdentifier(variable);
        if (!index.fits.test(key.value()) || code.uses.usesOwn || code.uses.inputs.size() > 3) {
            return null;
        }
        String argument = key.fixed() && key.drl() != null
                ? key.drl()
                : code.valueOrNull(key, key.value().boxed());
        return indexed.groupCount() == 0
                ? argument
                : StringUtils.wrapIfMissing(indexed.group(1), '"') + ", " + argument;
    }

    private boolean isNumberOfEntity(String name) {
        return !rule.variables.containsKey(name)
                && EntityJoins.numberNamed(name).isPresent();
    }
}
