package dev.brawl.drools.rewrite;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.UnaryExpr;
import dev.brawl.base.Names;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import dev.brawl.drools.bridge.compiler.DroolsTypes;
import dev.brawl.drools.syntax.Condition;
import dev.brawl.drools.syntax.Condition.Kind;
import dev.brawl.drools.syntax.DrlExpression;
import dev.brawl.drools.syntax.DrlNodes.WordTest;
import dev.brawl.drools.syntax.RuleTree;
import dev.brawl.model.Problem;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.drools.drl.ast.descr.AnnotationDescr;
import org.drools.drl.ast.descr.TypeDeclarationDescr;
import org.kie.api.definition.type.Role;

/** Refuses the uses of time that would need a clock of Drools' own, or that Drools would misread in silence. */
@RequiredArgsConstructor
final class TemporalConditions {
    private static final Set<String> ONE_LIMIT = Names.words("finishes finishedby meets metby starts startedby");
    private static final Set<String> TWO_LIMITS =
            Names.words("after before coincides during includes overlaps overlappedby");
    private static final Pattern TIME = Pattern.compile("(\\d{1,9})(d|h|m|s|ms)?");
    private static final Map<String, Long> MILLIS =
            Map.of("d", 86_400_000L, "h", 3_600_000L, "m", 60_000L, "s", 1000L, "ms", 1L);

    private static final String WRITE_A_TIME = "write each time as a whole number with one unit, such as 1500ms or 90s";

    private final RuleDraft rule;
    private final PackSymbols symbols;
    private final List<TypeDeclarationDescr> declared;

    /** For each pattern's variable, whether it stands for a declared event in every way through an {@code or}. */
    private final Map<String, Boolean> variables = new HashMap<>();

    /** Checks a type's {@code @role}, {@code @expires}, {@code @timestamp} and {@code @duration}. */
    static Optional<String> mistakeIn(TypeDeclarationDescr type, PackSymbols symbols, List<TypeDeclarationDescr> all) {
        Class<?> own = symbols.type(type.getTypeName());
        for (AnnotationDescr note : type.getAnnotations()) {
            String name = note.getName();
            String value = String.valueOf(note.getSingleValueAsString()).strip();
            if (own == null || !name.matches("(?i)expires|timestamp|duration")) {
                continue;
            }
            if (!isEvent(own, all)) {
                return Optional.of("@" + name + " needs @role(event) on " + type.getTypeName());
            } else if (name.equalsIgnoreCase("expires") && !value.matches("(\\d{1,9}(d|h|ms|m|s))+|\\d{1,9}")) {
                return Optional.of("@expires takes one time of the fight, as in @expires(2s)");
            } else if (!name.equalsIgnoreCase("expires") && !isLong(own, value)) {
                return Optional.of("@" + name + " must name a field of type long, which counts milliseconds of the"
                        + " fight: world.getTick() * 5L");
            }
        }
        return Optional.empty();
    }

    /** Whether the type is an event that stays until a rule deletes it. */
    static boolean neverExpires(Class<?> type, List<TypeDeclarationDescr> all) {
        return isEvent(type, all) && notesOf(type, all, "expires").findAny().isEmpty();
    }

    /** Whether the rule matches such a fact and deletes something, or derives facts that go by themselves. */
    static boolean mayDelete(RuleTree rule, Class<?> type) {
        Set<String> words = rule.bodies().stream()
                .flatMap(body -> DroolsParsers.tokens(body.text()).stream())
                .map(DroolsParsers.Token::text)
                .collect(Collectors.toSet());
        boolean matches = rule.when().walk().anyMatch(node -> node.name().equals(type.getSimpleName()));
        return (matches && (words.contains("delete") || words.contains("retract")))
                || (words.contains("insertLogical") && words.contains(type.getSimpleName()));
    }

    /** Returns whether the rule's temporal operators are sound, and reports those that are not. */
    boolean check() {
        int errors = rule.problems.errorCount();
        rule.withAncestors().forEach(each -> each.written.when().walk().forEach(this::noteVariable));
        visit(rule.written.when(), false);
        return rule.problems.errorCount() == errors;
    }

    private void noteVariable(Condition node) {
        variables.merge(node.variable(), hasTime(node), Boolean::logicalAnd);
    }

    private void visit(Condition node, boolean negated) {
        for (DrlExpression expression : node.expressions()) {
            if (expression.tree().isEmpty() && hasLimits(expression.text())) {
                report(expression.line(), WRITE_A_TIME + "; for one below zero, swap after and before");
            }
            for (WordTest test :
                    expression.tree().map(tree -> tree.findAll(WordTest.class)).orElse(List.of())) {
                if (isOperator(test.getNameAsString())) {
                    mistakeIn(test, node, negated).ifPresent(message -> report(expression.line(test), message));
                }
            }
        }
        node.children()
                .forEach(child -> visit(child, negated || node.kind() == Kind.NOT || node.kind() == Kind.FORALL));
    }

    private void report(int line, String message) {
        rule.problems.add(Problem.error(rule.file(), line, message));
    }

    static boolean isOperator(String word) {
        return ONE_LIMIT.contains(word) || TWO_LIMITS.contains(word);
    }

    /** Whether a temporal operator has limits in this text, which Drools cannot parse. */
    private static boolean hasLimits(String text) {
        List<DroolsParsers.Token> tokens = DroolsParsers.tokens(text);
        return IntStream.range(1, tokens.size())
                .anyMatch(i -> tokens.get(i).text().equals("[")
                        && isOperator(tokens.get(i - 1).text()));
    }

    private Optional<String> mistakeIn(WordTest test, Condition pattern, boolean negated) {
        String word = test.getNameAsString();
        boolean inverted = test.getParentNode().orElse(null) instanceof UnaryExpr;
        Expression whole = inverted ? (Expression) test.getParentNode().orElseThrow() : test;
        while (whole.getParentNode().orElse(null) instanceof BinaryExpr both
                && both.getOperator() == BinaryExpr.Operator.AND) {
            whole = both;
        }
        if (pattern.kind() != Kind.PATTERN
                || whole.getParentNode().isPresent()
                || test.getArguments().size() != 2) {
            return Optional.of("\"" + word + "\" must be a constraint of its own, as in Blow(this " + word
                    + " $first); write \"not " + word + "\" for its opposite, and two patterns joined by or for ||");
        }
        boolean thisFirst = test.getArgument(0).isThisExpr();
        String other = test.getArgument(thisFirst ? 1 : 0).toString();
        if (!(thisFirst || test.getArgument(1).isThisExpr())
                || !hasTime(pattern)
                || other.equals(pattern.variable())
                || !variables.getOrDefault(other, false)) {
            return Optional.of(
                    "\"" + word + "\" compares this with the variable of an earlier pattern, and both must be"
                            + " inserted facts of a type with @role(event); insert such a fact in one rule and compare it in"
                            + " another, or compare numbers with < and >");
        }
        boolean looksBack = !inverted && word.equals(thisFirst ? "before" : "after");
        if (negated && !looksBack) {
            return Optional.of("under not or forall, \"" + word + "\" would wait for an event that may yet come; set a"
                    + " timer with after(ticks, name), and test \"this before\" or the lack of the fact on TimerFired");
        }
        return mistakeInLimits(word, test.parameters);
    }

    private static Optional<String> mistakeInLimits(String word, String parameters) {
        List<String> limits = parameters.isEmpty() ? List.of() : List.of(parameters.split(",", -1));
        int most = ONE_LIMIT.contains(word) ? 1 : 2;
        if (limits.size() > most) {
            return Optional.of("\"" + word + "\" takes at most " + (most == 1 ? "one time" : "two times")
                    + " here; test any others with after and before");
        }
        long previous = Long.MIN_VALUE;
        for (String limit : limits) {
            Matcher time = TIME.matcher(limit.strip());
            if (!time.matches() && !limit.equals("*")) {
                return Optional.of(WRITE_A_TIME);
            }
            long millis = limit.equals("*")
                    ? Long.MAX_VALUE
                    : Long.parseLong(time.group(1)) * MILLIS.getOrDefault(String.valueOf(time.group(2)), 1L);
            if (millis < previous && !word.equals("coincides")) {
                return Optional.of("write the smaller time first: " + word + "[" + limit + "," + limits.get(0) + "]");
            }
            previous = millis;
        }
        return Optional.empty();
    }

    private static boolean isLong(Class<?> owner, String property) {
        Method getter = property.matches("\\w+") ? DroolsTypes.accessor(owner, property) : null;
        return getter != null && getter.getReturnType() == long.class;
    }

    /** Whether it is a pattern on inserted declared events. What comes from a {@code from} has no time of its own. */
    private boolean hasTime(Condition node) {
        Class<?> type = node.kind() != Kind.PATTERN || node.name().isEmpty() ? null : symbols.type(node.name());
        return type != null
                && isEvent(type, declared)
                && node.children().stream().allMatch(source -> source.kind() == Kind.ENTRY_POINT);
    }

    private static boolean isEvent(Class<?> type, List<TypeDeclarationDescr> all) {
        Role role = type.getAnnotation(Role.class);
        return (role != null && role.value() == Role.Type.EVENT)
                || notesOf(type, all, "role").anyMatch(note -> "event".equalsIgnoreCase(note.getSingleValueAsString()));
    }

    /** The annotations of this name on the declarations of a type and its supertypes. */
    private static Stream<AnnotationDescr> notesOf(Class<?> type, List<TypeDeclarationDescr> all, String name) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(each -> all.stream().filter(own -> own.getTypeName().equals(each.getSimpleName())))
                .flatMap(own -> own.getAnnotations().stream())
                .filter(note -> note.getName().equalsIgnoreCase(name));
    }
}
