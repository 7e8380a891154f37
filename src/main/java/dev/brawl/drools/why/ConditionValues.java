package dev.brawl.drools.why;

import com.github.javaparser.ParseProblemException;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.nodeTypes.NodeWithTraversableScope;
import dev.brawl.drools.bridge.PartialMatch;
import dev.brawl.drools.bridge.compiler.DroolsTypes;
import dev.brawl.drools.pack.DrlText;
import dev.brawl.drools.pack.ProductTypes;
import dev.brawl.drools.session.SessionView;
import dev.brawl.drools.syntax.DrlNodes;
import dev.brawl.support.Constants;
import dev.brawl.world.Entity;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The values that a condition names, such as {@code self.health is 40}. Only getters are called. */
@RequiredArgsConstructor
final class ConditionValues {
    private static final Pattern READER =
            Pattern.compile("(get|is|has)([A-Z].*)?|number|longNumber|decimal|text|entity|exists|find|size");
    private static final int LONGEST = 80;

    private final SessionView view;
    private final PartialMatch match;

    static String show(@Nullable Object value) {
        String text = String.valueOf(value);
        if (value == null) {
            return "missing";
        } else if (value instanceof Entity entity) {
            return entity.getId();
        } else if (value instanceof Collection<?> all) {
            text = all.stream()
                    .limit(LONGEST)
                    .map(ConditionValues::show)
                    .toList()
                    .toString();
        } else if (value instanceof String) {
            text = '"' + DrlText.escape(text) + '"';
        } else if (value instanceof Float || value instanceof Double) {
            text = text.replaceFirst("\\.0$", "");
        }
        return text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text;
    }

    /** The values in a condition on the match's last object. */
    String of(String condition) {
        Set<String> readings = new LinkedHashSet<>();
        try {
            gather(DrlNodes.parse(condition), readings);
        } catch (ParseProblemException e) {
            // This is Drools' own text for a constraint that it made.
        }
        return String.join(", ", readings);
    }

    private void gather(Node node, Set<String> readings) {
        try {
            if (node instanceof Expression path
                    && !path.isLiteralExpr()
                    && constant(path).isEmpty()) {
                Reading reading = read(path);
                if (!(reading.value instanceof Boolean && node.getParentNode().isEmpty())) {
                    readings.add(reading.path + " is " + show(reading.value));
                }
            }
        } catch (ReflectiveOperationException | IllegalArgumentException e) {
            // An operator, or a call that is no getter. Its operands may still be worth showing.
            Stream<? extends Node> parts = node instanceof MethodCallExpr call
                    ? Stream.concat(
                            call.getScope().filter(scope -> !scope.isNameExpr()).stream(), call.getArguments().stream())
                    : node instanceof BinaryExpr both
                            ? Stream.of(both.getLeft(), both.getRight())
                            : node.getChildNodes().stream();
            parts.forEach(part -> gather(part, readings));
        }
    }

    /** A path as far as it leads, and what is there. */
    private record Reading(String path, @Nullable Object value) {}

    private Reading read(Expression path) throws ReflectiveOperationException {
        if (path instanceof EnclosedExpr enclosed) {
            return read(enclosed.getInner());
        } else if (path.isThisExpr()) {
            return new Reading("this", match.lastObject());
        } else if (!(path instanceof NodeWithSimpleName<?>) || path instanceof DrlNodes.WordTest) {
            throw new IllegalArgumentException("not a path");
        }
        String name = ((NodeWithSimpleName<?>) path).getNameAsString();
        var variable = match.variable(name);
        if (path.isNameExpr() && (variable.isPresent() || name.equals("world"))) {
            return new Reading(name, variable.isPresent() ? variable.get().get() : view.world());
        }
        Optional<Expression> scope =
                path instanceof NodeWithTraversableScope step ? step.traverseScope() : Optional.empty();
        Reading before = scope.isPresent() ? read(scope.get()) : new Reading("", match.lastObject());
        if (before.value == null) {
            return before;
        }
        String shown = before.path + (scope.isPresent() ? "." : "") + name;
        if (path instanceof MethodCallExpr call) {
            shown += call.getArguments().stream().map(Node::toString).collect(Collectors.joining(", ", "(", ")"));
            return new Reading(shown, call(before.value, name, arguments(call)));
        }
        return new Reading(shown, call(before.value, getter(before.value.getClass(), name), List.of()));
    }

    private static Optional<Object> constant(Expression value) {
        return value.toFieldAccessExpr()
                .flatMap(field -> ProductTypes.find(field.getScope().toString())
                        .filter(ProductTypes::isConstant)
                        .flatMap(type -> Constants.find(type, field.getNameAsString())));
    }

    private static String getter(Class<?> type, String property) {
        Method getter = DroolsTypes.getMethod(type, property);
        getter = getter == null ? DroolsTypes.accessor(type, property) : getter;
        return getter == null ? property : getter.getName();
    }

    private List<@Nullable Object> arguments(MethodCallExpr call) throws ReflectiveOperationException {
        List<@Nullable Object> arguments = new ArrayList<>();
        for (Expression argument : call.getArguments()) {
            if (argument instanceof StringLiteralExpr text) {
                arguments.add(text.asString());
            } else if (argument.isIntegerLiteralExpr() || argument.isUnaryExpr()) {
                arguments.add(Integer.decode(argument.toString()));
            } else {
                Optional<Object> constant = constant(argument);
                arguments.add(constant.isPresent() ? constant.get() : read(argument).value);
            }
        }
        return arguments;
    }

    /** Calls a getter through the first of the target's classes and interfaces that is accessible. */
    private static @Nullable Object call(Object target, String name, List<@Nullable Object> arguments)
            throws ReflectiveOperationException {
        List<Class<?>> types = new ArrayList<>(List.of(target.getClass()));
        for (int i = 0; i < types.size() && READER.matcher(name).matches(); i++) {
            Class<?> type = types.get(i);
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name)
                        && method.getParameterCount() == arguments.size()
                        && Modifier.isPublic(method.getModifiers())
                        && method.trySetAccessible()) {
                    return method.invoke(target, arguments.toArray());
                }
            }
            types.addAll(List.of(type.getInterfaces()));
            if (type.getSuperclass() != null) {
                types.add(Objects.requireNonNull(type.getSuperclass()));
            }
        }
        throw new NoSuchMethodException(name);
    }
}
