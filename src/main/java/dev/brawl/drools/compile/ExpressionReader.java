package dev.brawl.drools.compile;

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
import dev.brawl.drools.advice.Missing;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.World;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.drools.mvel.parser.ast.expr.DrlxExpression;
import org.drools.mvel.parser.ast.expr.HalfBinaryExpr;
import org.drools.mvel.parser.ast.expr.HalfPointFreeExpr;
import org.drools.mvel.parser.ast.expr.NullSafeFieldAccessExpr;
import org.drools.mvel.parser.ast.expr.NullSafeMethodCallExpr;
import org.drools.mvel.parser.ast.expr.PointFreeExpr;
import org.drools.util.ClassUtils;
import org.jspecify.annotations.Nullable;

/**
 * Follows the types through one constraint. It finds what the constraint reads, which links it goes through and what
 * is wrong with it, and fits what it compares with {@link Operands}. What it cannot follow might read anything.
 */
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
    private final Vocabulary vocabulary;
    private final @Nullable Class<?> pattern;

    /** In {@code health > 1 && < 5}, what the second comparison is about. */
    private Value subject = Value.UNKNOWN;

    /** A reader for a constraint of a pattern of this class, or with null for an expression outside any. */
    ExpressionReader(RuleDraft rule, Vocabulary vocabulary, @Nullable Class<?> pattern) {
        this.rule = rule;
        this.vocabulary = vocabulary;
        this.pattern = pattern;
    }

    Value read(Expression expression) {
        if (expression instanceof DrlxExpression binding) {
            return readBinding(binding);
        } else if (expression instanceof EnclosedExpr enclosed) {
            return read(enclosed.getInner());
        } else if (expression instanceof LiteralExpr) {
            return Value.of(
                    expression.isStringLiteralExpr()
                            ? String.class
                            : expression.isIntegerLiteralExpr() ? int.class : null);
        } else if (expression instanceof ThisExpr) {
            return own();
        } else if (expression instanceof NameExpr name) {
            return readName(name.getName());
        } else if (expression instanceof FieldAccessExpr field) {
            Class<?> qualified =
                    field.getNameAsString().matches("[A-Z].*[a-z].*") ? vocabulary.type(printNode(field)) : null;
            return qualified != null ? Value.of(qualified) : property(follow(field.getScope()), field.getName());
        } else if (expression instanceof NullSafeFieldAccessExpr field) {
            return property(follow(field.getScope()), field.getName());
        } else if (expression instanceof MethodCallExpr call && Operands.isFitted(call)) {
            return read(call.getArgument(0)).withName(true);
        } else if (expression instanceof MethodCallExpr call) {
            return readCall(call.getScope().orElse(null), call.getNameAsString(), call.getArguments());
        } else if (expression instanceof NullSafeMethodCallExpr call) {
            return readCall(call.getScope().orElse(null), call.getNameAsString(), call.getArguments());
        }
        return readOperator(expression);
    }

    private Value readOperator(Expression expression) {
        if (expression instanceof BinaryExpr binary) {
            return readBinary(binary);
        } else if (expression instanceof UnaryExpr unary) {
            Value operand = read(unary.getExpression());
            return operand.type() == float.class ? operand : Value.UNKNOWN;
        } else if (expression instanceof HalfBinaryExpr half) {
            compare(subject, half.getRight());
        } else if (expression instanceof PointFreeExpr operation) {
            Value left = read(operation.getLeft());
            operate(left, operation.getOperator().asString(), operation.getRight());
        } else if (expression instanceof HalfPointFreeExpr half) {
            operate(subject, half.getOperator().asString(), half.getRight());
        } else if (expression instanceof ConditionalExpr choice) {
            read(choice.getCondition());
            readOptional(choice.getThenExpr());
            readOptional(choice.getElseExpr());
        } else if (expression instanceof CastExpr cast) {
            return read(cast.getExpression()).withType(vocabulary.type(cast.getTypeAsString()));
        } else if (expression instanceof ArrayAccessExpr element) {
            rule.risky = true;
            read(element.getIndex());
            if (printNode(element.getName()).matches("(.*\\.)?vars")) {
                errors.add("vars[...] tells 1 from 1.0; read a variable with number, decimal, text, entity or has");
            }
            return Value.UNKNOWN.withOwn(follow(element.getName()).own());
        } else {
            rule.obscure = true;
            usesOwn = true;
            return anything();
        }
        return Value.UNKNOWN;
    }

    /** As in Drools, {@code $lost : healthLost > 0} binds the leftmost operand. */
    private Value readBinding(DrlxExpression binding) {
        Expression bound = binding.getExpr();
        Value whole = read(bound);
        if (binding.getBind() != null) {
            while (bound instanceof BinaryExpr || bound instanceof PointFreeExpr) {
                bound = Operands.leftOf(bound);
            }
            ExpressionReader part = new ExpressionReader(rule, vocabulary, pattern);
            Value value = part.read(bound);
            if (part.usesEarlier || (part.usesWorld && !part.usesOwn) || (part.usesBinding && bound.isEnclosedExpr())) {
                errors.add(Mistakes.computedBinding(binding.getBind().asString()));
            }
            rule.variables.put(binding.getBind().asString(), value.withOwn(true));
        }
        return whole;
    }

    private Value readBinary(BinaryExpr binary) {
        Value left = read(binary.getLeft());
        switch (binary.getOperator()) {
            case AND, OR -> readOptional(binary.getRight());
            case EQUALS, NOT_EQUALS -> {
                Value right = compare(left, binary.getRight());
                checkLiteral(right, binary.getLeft());
                boolean bothMayBeMissing = left.isEntity() && left.nullable() && right.nullable();
                if (bothMayBeMissing && binary.getOperator() == BinaryExpr.Operator.EQUALS) {
                    links.add(printNode(binary.getLeft()));
                }
                changed |= Operands.fitText(left, right, binary.getRight())
                        || Operands.fitText(right, left, binary.getLeft());
            }
            case LESS, LESS_EQUALS, GREATER, GREATER_EQUALS ->
                checkLiteral(compare(left, binary.getRight()), binary.getLeft());
            case DIVIDE -> {
                rule.risky = true;
                subject = left;
                return Operands.areWhole(left, read(binary.getRight())) ? Value.QUOTIENT : Value.UNKNOWN;
            }
            default -> {
                rule.risky |= binary.getOperator() == BinaryExpr.Operator.REMAINDER;
                read(binary.getRight());
                subject = left;
            }
        }
        return Value.UNKNOWN;
    }

    /** Reads a part that is not always evaluated, so that its links need not be there. */
    private void readOptional(Expression expression) {
        int required = links.size();
        read(expression);
        links.subList(required, links.size()).clear();
    }

    private void operate(Value left, String operator, List<Expression> operands) {
        for (Expression operand : operands) {
            if (operator.equals("in")) {
                compare(left, operand);
            } else {
                rule.risky = true;
                read(operand);
                changed |= Operands.fitPart(left, operator, operand);
            }
        }
        subject = left;
    }

    private Value compare(Value left, Expression other) {
        int known = errors.size();
        Value right = read(other);
        if (errors.size() > known) {
            Mistakes.bareWord(left, printNode(other)).ifPresent(better -> errors.set(known, better));
        }
        checkLiteral(left, other);
        Mistakes.comparedWithOtherConstant(left, right, other).ifPresent(errors::add);
        subject = left;
        return right;
    }

    private void checkLiteral(Value value, Expression other) {
        changed |= Operands.fitLiteral(value, other);
        Mistakes.comparedWithFraction(value, other).ifPresent(errors::add);
        if (other instanceof StringLiteralExpr literal) {
            Mistakes.comparedWithText(value, literal).ifPresent(errors::add);
        }
    }

    private Value readName(SimpleName written) {
        String name = written.asString();
        if (pattern != null && (Members.getter(pattern, name) != null || Members.field(pattern, name) != null)) {
            usesWorld |= name.equals("world");
            return property(own(), written);
        }
        Value variable = rule.variables.get(name);
        if (variable != null) {
            usesOwn |= variable.own();
            usesEarlier |= !variable.own();
            usesBinding |= variable.type() != pattern;
            readsEntity |= variable.live();
            readsOwnEntity |= variable.live() && variable.own();
            return variable;
        }
        Value global = vocabulary.global(name);
        if (global != null) {
            usesWorld |= global.type() == World.class;
            return global.type() == World.class ? global : anything().withType(global.type());
        }
        Class<?> type = Character.isUpperCase(name.charAt(0)) ? vocabulary.type(name) : null;
        if (type != null) {
            return Value.of(type);
        }
        if (!rule.obscure && !rule.tree.isQuery() && !vocabulary.hasStaticImports()) {
            Mistakes.unknownName(name, pattern, rule.variables.keySet(), vocabulary)
                    .ifPresent(errors::add);
        }
        usesOwn = true;
        return anything();
    }

    private Value follow(Expression scope) {
        Value value = read(scope);
        if (value.nullable()) {
            links.add(printNode(scope));
        }
        return value;
    }

    private Value property(Value owner, SimpleName written) {
        String name = written.asString();
        Class<?> type = owner.type();
        if (type == null) {
            return anything();
        }
        Field field = Members.field(type, name);
        if (field != null && (field.isEnumConstant() || Members.isProduct(type))) {
            return Value.of(field.getType());
        }
        Method getter = Members.getter(type, name);
        if (getter != null) {
            if (!getter.equals(ClassUtils.getAccessor(type, name))) {
                // For world.tick, Drools would choose the command tick() over getTick().
                written.setIdentifier(getter.getName());
                changed = true;
            }
            return call(owner, type, getter);
        }
        if (field == null && vocabulary.isClosed(type) && !rule.obscure) {
            errors.add(Mistakes.unknownProperty(type, name));
        }
        return field == null ? anything() : anything().withType(field.getType()).withOwn(owner.own());
    }

    private Value readCall(@Nullable Expression scope, String name, List<Expression> arguments) {
        boolean implicit = scope == null && pattern != null && !vocabulary.isFunction(name);
        Value owner = scope != null ? follow(scope) : implicit ? own() : Value.UNKNOWN;
        Class<?> type = owner.type();
        for (Expression argument : arguments) {
            Value value = read(argument);
            if (type == Math.class && name.equals("abs") && value.type() == float.class) {
                return value;
            }
            // Unknown code that is given an entity is there to read it.
            boolean given = value.isEntity() && (type == null || !Members.isKnown(type));
            readsEntity |= given;
            readsOwnEntity |= given && value.own();
            if (NAME_TESTS.contains(name)) {
                changed |= name.equals("equals")
                        ? Operands.fitLiteral(owner, argument)
                        : Operands.fitPart(owner, name, argument);
                changed |= scope != null && (Operands.fitLiteral(value, scope) || Operands.fitMembers(value, scope));
                if (argument instanceof StringLiteralExpr literal) {
                    Mistakes.comparedWithText(owner, literal).ifPresent(errors::add);
                }
            }
        }
        if (type == null || name.equals("eval")) {
            return anything();
        }
        List<Method> fitting = Members.methods(type).stream()
                .filter(method -> method.getName().equals(name))
                .filter(method -> method.isVarArgs() || method.getParameterCount() == arguments.size())
                .toList();
        if (fitting.isEmpty()) {
            if (vocabulary.isClosed(type) && !rule.obscure && (scope != null || !vocabulary.hasStaticImports())) {
                errors.add(
                        scope == null && Event.class.isAssignableFrom(type)
                                ? Missing.function(name, vocabulary.functions())
                                : Missing.method(type, name));
            }
            return anything();
        }
        rule.risky |= !Members.isProduct(type) || type == World.class || owner.isConstant();
        List<Value> results = fitting.stream()
                .map(method -> call(owner, type, method))
                .distinct()
                .toList();
        return results.size() == 1 ? results.get(0) : Value.UNKNOWN;
    }

    private Value call(Value owner, Class<?> type, Method method) {
        if (method.getDeclaringClass() == Entity.class || method.getReturnType() == void.class) {
            errors.add(method.getName() + " is a command, so it belongs after \"then\"");
        }
        Mistakes.undecided(type, method, rule).ifPresent(errors::add);
        int reads = Members.reads(type, method);
        rule.reads |= reads;
        rule.risky |= reads == CompiledRule.ANYTHING;
        boolean live = owner.isEntity() && reads != 0;
        readsEntity |= live;
        readsOwnEntity |= live && owner.own();
        return Members.result(type, method).withOwn(owner.own()).withLive(live || owner.live());
    }

    private Value own() {
        usesOwn = true;
        return Value.of(pattern).withOwn(true);
    }

    private Value anything() {
        rule.reads |= CompiledRule.ANYTHING;
        rule.risky = true;
        return Value.UNKNOWN;
    }
}
