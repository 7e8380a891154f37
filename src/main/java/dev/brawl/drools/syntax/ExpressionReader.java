package dev.brawl.drools.syntax;

import static org.drools.mvel.parser.printer.PrintUtil.printNode;

import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.LiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.ThisExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import dev.brawl.drools.advice.UnknownNames;
import dev.brawl.drools.bridge.DroolsTypes;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.World;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import lombok.RequiredArgsConstructor;
import org.drools.mvel.parser.ast.expr.DrlxExpression;
import org.drools.mvel.parser.ast.expr.HalfBinaryExpr;
import org.drools.mvel.parser.ast.expr.HalfPointFreeExpr;
import org.drools.mvel.parser.ast.expr.NullSafeFieldAccessExpr;
import org.drools.mvel.parser.ast.expr.NullSafeMethodCallExpr;
import org.drools.mvel.parser.ast.expr.PointFreeExpr;
import org.jspecify.annotations.Nullable;

/**
 * Follows the types through one constraint. It finds what the constraint reads, which links it goes through and what
 * is wrong with it, and applies {@link OperandFixes}. A part that it cannot follow counts as reading anything.
 */
@RequiredArgsConstructor
final class ExpressionReader {
    private static final Set<String> NAME_TESTS = Set.of("equals", "startsWith", "endsWith", "contains", "matches");

    final List<String> errors = new ArrayList<>();

    /** The links that must be there for the expression to have a value. */
    final List<String> links = new ArrayList<>();

    boolean changed;
    boolean usesOwn;
    boolean usesEarlier;
    boolean usesWorld;
    boolean readsEntity;
    boolean readsOwnEntity;

    private boolean usesBinding;
    private final RuleDraft rule;
    private final PackSymbols symbols;
    /** The class of the pattern that holds the constraint; null for an expression outside any pattern. */
    private final @Nullable Class<?> pattern;

    /** In {@code health > 1 && < 5}, what the second comparison is about. */
    private ValueInfo subject = ValueInfo.UNKNOWN;

    ValueInfo read(Expression expression) {
        if (expression instanceof DrlxExpression binding) {
            return readBinding(binding);
        } else if (expression instanceof EnclosedExpr enclosed) {
            return read(enclosed.getInner());
        } else if (expression instanceof LiteralExpr) {
            Class<?> number = expression.isIntegerLiteralExpr() ? int.class : null;
            return ValueInfo.of(expression.isStringLiteralExpr() ? String.class : number);
        } else if (expression instanceof ThisExpr) {
            return own();
        } else if (expression instanceof NameExpr name) {
            return readName(name.getName());
        } else if (expression instanceof FieldAccessExpr field) {
            Class<?> qualified =
                    field.getNameAsString().matches("[A-Z].*[a-z].*") ? symbols.type(printNode(field)) : null;
            return qualified != null ? ValueInfo.of(qualified) : property(follow(field.getScope()), field.getName());
        } else if (expression instanceof NullSafeFieldAccessExpr field) {
            return property(follow(field.getScope()), field.getName());
        } else if (expression instanceof MethodCallExpr call && OperandFixes.isFitted(call)) {
            return read(call.getArgument(0)).withName(true);
        } else if (expression instanceof MethodCallExpr call) {
            return readCall(call.getScope().orElse(null), call.getNameAsString(), call.getArguments());
        } else if (expression instanceof NullSafeMethodCallExpr call) {
            return readCall(call.getScope().orElse(null), call.getNameAsString(), call.getArguments());
        }
        return readOperator(expression);
    }

    private ValueInfo readOperator(Expression expression) {
        if (expression instanceof BinaryExpr binary) {
            return readBinary(binary);
        } else if (expression instanceof UnaryExpr unary) {
            ValueInfo operand = read(unary.getExpression());
            return operand.type() == float.class ? operand : ValueInfo.UNKNOWN;
        } else if (expression instanceof HalfBinaryExpr half) {
            compare(subject, half.getRight());
        } else if (expression instanceof PointFreeExpr operation) {
            ValueInfo left = read(operation.getLeft());
            operate(left, operation.getOperator().asString(), operation.getRight());
        } else if (expression instanceof HalfPointFreeExpr half) {
            operate(subject, half.getOperator().asString(), half.getRight());
        } else if (expression instanceof ConditionalExpr choice) {
            read(choice.getCondition());
            readOptional(choice.getThenExpr());
            readOptional(choice.getElseExpr());
        } else if (expression instanceof CastExpr cast) {
            return read(cast.getExpression()).withType(symbols.type(cast.getTypeAsString()));
        } else if (expression instanceof ArrayAccessExpr element) {
            rule.needsOwnNodes = true;
            read(element.getIndex());
            if (printNode(element.getName()).matches("(.*\\.)?vars")) {
                errors.add("vars[...] tells 1 from 1.0; read a variable with number, decimal, text, entity or has");
            }
            return ValueInfo.UNKNOWN.withOwn(follow(element.getName()).own());
        } else {
            rule.noteUnknownSyntax();
            usesOwn = true;
        }
        return ValueInfo.UNKNOWN;
    }

    /** As in Drools, {@code $lost : healthLost > 0} binds the leftmost operand. */
    private ValueInfo readBinding(DrlxExpression binding) {
        Expression bound = binding.getExpr();
        ValueInfo whole = read(bound);
        if (binding.getBind() != null) {
            while (bound instanceof BinaryExpr || bound instanceof PointFreeExpr) {
                bound = OperandFixes.leftOf(bound);
            }
            ExpressionReader part = new ExpressionReader(rule, symbols, pattern);
            ValueInfo value = part.read(bound);
            if (part.usesEarlier || (part.usesWorld && !part.usesOwn) || (part.usesBinding && bound.isEnclosedExpr())) {
                errors.add(ConstraintMistakes.computedBinding(binding.getBind().asString()));
            }
            rule.variables.put(binding.getBind().asString(), value.withOwn(true));
        }
        return whole;
    }

    private ValueInfo readBinary(BinaryExpr binary) {
        ValueInfo left = read(binary.getLeft());
        switch (binary.getOperator()) {
            case AND, OR -> readOptional(binary.getRight());
            case EQUALS, NOT_EQUALS -> {
                ValueInfo right = compare(left, binary.getRight());
                checkLiteral(right, binary.getLeft());
                boolean bothMayBeMissing = left.isEntity() && left.nullable() && right.nullable();
                if (bothMayBeMissing && binary.getOperator() == BinaryExpr.Operator.EQUALS) {
                    links.add(printNode(binary.getLeft()));
                }
                changed |= OperandFixes.fitText(left, right, binary.getRight())
                        || OperandFixes.fitText(right, left, binary.getLeft());
            }
            case LESS, LESS_EQUALS, GREATER, GREATER_EQUALS ->
                checkLiteral(compare(left, binary.getRight()), binary.getLeft());
            case DIVIDE -> {
                rule.needsOwnNodes = true;
                subject = left;
                return OperandFixes.areWhole(left, read(binary.getRight())) ? ValueInfo.QUOTIENT : ValueInfo.UNKNOWN;
            }
            default -> {
                rule.needsOwnNodes |= binary.getOperator() == BinaryExpr.Operator.REMAINDER;
                read(binary.getRight());
                subject = left;
            }
        }
        return ValueInfo.UNKNOWN;
    }

    /** Reads a part that is not always evaluated, so that its links need not be there. */
    private void readOptional(Expression expression) {
        int required = links.size();
        read(expression);
        links.subList(required, links.size()).clear();
    }

    private void operate(ValueInfo left, String operator, List<Expression> operands) {
        for (Expression operand : operands) {
            if (operator.equals("in")) {
                compare(left, operand);
            } else {
                rule.needsOwnNodes = true;
                read(operand);
                changed |= OperandFixes.fitPart(left, operator, operand);
            }
        }
        subject = left;
    }

    private ValueInfo compare(ValueInfo left, Expression other) {
        int known = errors.size();
        ValueInfo right = read(other);
        if (errors.size() > known) {
            ConstraintMistakes.bareWord(left, printNode(other)).ifPresent(better -> errors.set(known, better));
        }
        checkLiteral(left, other);
        ConstraintMistakes.comparedWithOtherConstant(left, right, other).ifPresent(errors::add);
        subject = left;
        return right;
    }

    private void checkLiteral(ValueInfo value, Expression other) {
        changed |= OperandFixes.fitLiteral(value, other);
        ConstraintMistakes.comparedWithFraction(value, other).ifPresent(errors::add);
        if (other instanceof StringLiteralExpr literal) {
            ConstraintMistakes.comparedWithText(value, literal).ifPresent(errors::add);
        }
    }

    private ValueInfo readName(SimpleName written) {
        String name = written.asString();
        if (pattern != null
                && (TypeMembers.getter(pattern, name) != null || TypeMembers.field(pattern, name) != null)) {
            usesWorld |= name.equals("world");
            return property(own(), written);
        }
        ValueInfo variable = rule.variables.get(name);
        if (variable != null) {
            usesOwn |= variable.own();
            usesEarlier |= !variable.own();
            usesBinding |= variable.type() != pattern;
            readsEntity |= variable.live();
            readsOwnEntity |= variable.live() && variable.own();
            return variable;
        }
        ValueInfo global = symbols.global(name);
        if (global != null) {
            usesWorld |= global.type() == World.class;
            return global.type() == World.class ? global : anything().withType(global.type());
        }
        Class<?> type = Character.isUpperCase(name.charAt(0)) ? symbols.type(name) : null;
        if (type != null) {
            return ValueInfo.of(type);
        }
        if (!rule.hasUnknownSyntax && !rule.isQuery() && !symbols.hasStaticImports()) {
            ConstraintMistakes.unknownName(name, pattern, rule.variables.keySet(), symbols)
                    .ifPresent(errors::add);
        }
        usesOwn = true;
        return anything();
    }

    private ValueInfo follow(Expression scope) {
        ValueInfo value = read(scope);
        if (value.nullable()) {
            links.add(printNode(scope));
        }
        return value;
    }

    private ValueInfo property(ValueInfo owner, SimpleName written) {
        String name = written.asString();
        Class<?> type = owner.type();
        if (type == null) {
            return anything();
        }
        Field field = TypeMembers.field(type, name);
        if (field != null && (field.isEnumConstant() || TypeMembers.isProduct(type))) {
            return ValueInfo.of(field.getType());
        }
        Method getter = TypeMembers.getter(type, name);
        if (getter != null) {
            if (!getter.equals(DroolsTypes.accessor(type, name))) {
                // For world.tick, Drools would choose the command tick() over getTick().
                written.setIdentifier(getter.getName());
                changed = true;
            }
            return call(owner, type, getter);
        }
        if (field == null && symbols.isClosed(type) && !rule.hasUnknownSyntax) {
            errors.add(ConstraintMistakes.unknownProperty(type, name));
        }
        return field == null ? anything() : anything().withType(field.getType()).withOwn(owner.own());
    }

    private ValueInfo readCall(@Nullable Expression scope, String name, List<Expression> arguments) {
        boolean implicit = scope == null && pattern != null && !symbols.isFunction(name);
        ValueInfo owner = scope != null ? follow(scope) : implicit ? own() : ValueInfo.UNKNOWN;
        Class<?> type = owner.type();
        for (Expression argument : arguments) {
            ValueInfo value = read(argument);
            if (type == Math.class && name.equals("abs") && value.type() == float.class) {
                return value;
            }
            // Unknown code that is given an entity is assumed to read it.
            boolean given = value.isEntity() && (type == null || !TypeMembers.isKnown(type));
            readsEntity |= given;
            readsOwnEntity |= given && value.own();
            if (NAME_TESTS.contains(name)) {
                changed |= name.equals("equals")
                        ? OperandFixes.fitLiteral(owner, argument)
                        : OperandFixes.fitPart(owner, name, argument);
                changed |= scope != null
                        && (OperandFixes.fitLiteral(value, scope) || OperandFixes.fitMembers(value, scope));
                if (argument instanceof StringLiteralExpr literal) {
                    ConstraintMistakes.comparedWithText(owner, literal).ifPresent(errors::add);
                }
            }
        }
        if (type == null || name.equals("eval")) {
            return anything();
        }
        List<Method> fitting = TypeMembers.methods(type).stream()
                .filter(method -> method.getName().equals(name))
                .filter(method -> method.isVarArgs() || method.getParameterCount() == arguments.size())
                .toList();
        if (fitting.isEmpty()) {
            if (symbols.isClosed(type) && !rule.hasUnknownSyntax && (scope != null || !symbols.hasStaticImports())) {
                errors.add(
                        scope == null && Event.class.isAssignableFrom(type)
                                ? UnknownNames.function(name, symbols.functions())
                                : UnknownNames.method(type, name));
            }
            return anything();
        }
        rule.needsOwnNodes |= !TypeMembers.isProduct(type) || type == World.class || owner.isConstant();
        List<ValueInfo> results = fitting.stream()
                .map(method -> call(owner, type, method))
                .distinct()
                .toList();
        return results.size() == 1 ? results.get(0) : ValueInfo.UNKNOWN;
    }

    private ValueInfo call(ValueInfo owner, Class<?> type, Method method) {
        if (method.getDeclaringClass() == Entity.class || method.getReturnType() == void.class) {
            errors.add(method.getName() + " is a command, so it belongs after \"then\"");
        }
        ConstraintMistakes.undecided(type, method, rule).ifPresent(errors::add);
        int reads = TypeMembers.reads(type, method);
        rule.reads |= reads;
        rule.needsOwnNodes |= reads == CompiledRule.ANYTHING;
        boolean live = owner.isEntity() && reads != 0;
        readsEntity |= live;
        readsOwnEntity |= live && owner.own();
        return TypeMembers.result(type, method).withOwn(owner.own()).withLive(live || owner.live());
    }

    private ValueInfo own() {
        usesOwn = true;
        return ValueInfo.of(pattern).withOwn(true);
    }

    private ValueInfo anything() {
        rule.readsAnything();
        return ValueInfo.UNKNOWN;
    }
}
