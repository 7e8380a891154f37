package dev.brawl.drools.syntax;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import dev.brawl.base.Names;
import dev.brawl.drools.bridge.DroolsParsers;
import dev.brawl.drools.bridge.DroolsTypes;
import dev.brawl.drools.syntax.Condition.Kind;
import dev.brawl.drools.syntax.DrlNodes.WordTest;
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

    /** The types of the variables that stand for an inserted fact, or for a number in one. Others have {@code void}. */
    private final Map<String, Class<?>> variables = new HashMap<>();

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
            } else if (!name.equalsIgnoreCase("expires") && typeOf(own, value) != long.class) {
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
        rule.withAncestors().forEach(each -> each.written.when().walk().forEach(this::noteVariables));
        visit(rule.written.when(), false);
        return rule.problems.errorCount() == errors;
    }

    private void noteVariables(Condition pattern) {
        if (pattern.kind() == Kind.PATTERN) {
            Class<?> type = factTypeOf(pattern);
            note(pattern.variable(), type);
            pattern.expressions().stream()
                    .flatMap(expression -> expression.tree().stream())
                    .flatMap(tree -> tree.findAll(DrlNodes.Binding.class).stream())
                    .forEach(binding -> note(
                            binding.variable, timeIn(type, binding.getInner().toString())));
        }
    }

    /** The ways through an {@code or} may give one variable several types, and the one without a time counts. */
    private void note(String variable, Class<?> type) {
        variables.merge(variable, type, (earlier, later) -> hasTime(earlier) ? later : earlier);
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

    private static boolean isOperator(String word) {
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
        Expression left = test.getArgument(0);
        Expression right = test.getArgument(1);
        if (!hasTime(typeOf(left, pattern)) || !hasTime(typeOf(right, pattern)) || isOwn(left) == isOwn(right)) {
            return Optional.of("\"" + word + "\" compares this fact with that of an earlier pattern, and both must be"
                    + " inserted facts of a type with @role(event), or long fields of facts with no @duration; insert such a fact in one"
                    + " rule and compare it in another, or compare ticks with < and >");
        }
        boolean looksBack = !inverted && word.equals(isOwn(left) ? "before" : "after");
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

    private boolean isOwn(Expression operand) {
        return operand.isThisExpr() || (operand instanceof NameExpr name && !variables.containsKey(name.toString()));
    }

    private Class<?> typeOf(Expression operand, Condition pattern) {
        if (operand.isThisExpr()) {
            return factTypeOf(pattern);
        } else if (operand instanceof FieldAccessExpr field && field.getScope() instanceof NameExpr owner) {
            return isOwn(owner) ? void.class : timeIn(typeOf(owner, pattern), field.getNameAsString());
        } else if (isOwn(operand)) {
            return timeIn(factTypeOf(pattern), operand.toString());
        }
        String name = operand.toString();
        return name.equals(pattern.variable()) ? void.class : variables.getOrDefault(name, void.class);
    }

    /** Drools would add an event's duration to any of its fields, so those of such an event do not count. */
    private Class<?> timeIn(Class<?> owner, String property) {
        boolean lasts = notesOf(owner, declared, "duration").findAny().isPresent();
        return !lasts && typeOf(owner, property) == long.class ? long.class : void.class;
    }

    private static Class<?> typeOf(Class<?> owner, String property) {
        Method getter = owner.isPrimitive() || !property.matches("\\w+") ? null : DroolsTypes.accessor(owner, property);
        return getter == null ? void.class : getter.getReturnType();
    }

    /** What comes from a {@code from} has no time of its own. */
    private Class<?> factTypeOf(Condition pattern) {
        Class<?> type = pattern.name().isEmpty() ? null : symbols.type(pattern.name());
        boolean inserted = pattern.children().stream().allMatch(source -> source.kind() == Kind.ENTRY_POINT);
        return type != null && inserted ? type : void.class;
    }

    private boolean hasTime(Class<?> type) {
        return type == long.class || isEvent(type, declared);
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
