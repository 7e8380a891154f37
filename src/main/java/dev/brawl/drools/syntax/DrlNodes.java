package dev.brawl.drools.syntax;

import static org.drools.mvel.parser.printer.PrintUtil.printNode;

import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.SuperExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.Type;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import dev.brawl.drools.bridge.compiler.DroolsParsers.Token;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.mvel.parser.ast.expr.BigDecimalLiteralExpr;
import org.drools.mvel.parser.ast.expr.BigIntegerLiteralExpr;
import org.drools.mvel.parser.ast.expr.DrlNameExpr;
import org.drools.mvel.parser.ast.expr.DrlxExpression;
import org.drools.mvel.parser.ast.expr.FullyQualifiedInlineCastExpr;
import org.drools.mvel.parser.ast.expr.HalfBinaryExpr;
import org.drools.mvel.parser.ast.expr.HalfPointFreeExpr;
import org.drools.mvel.parser.ast.expr.InlineCastExpr;
import org.drools.mvel.parser.ast.expr.ListCreationLiteralExpression;
import org.drools.mvel.parser.ast.expr.ListCreationLiteralExpressionElement;
import org.drools.mvel.parser.ast.expr.NullSafeFieldAccessExpr;
import org.drools.mvel.parser.ast.expr.NullSafeMethodCallExpr;
import org.drools.mvel.parser.ast.expr.OOPathChunk;
import org.drools.mvel.parser.ast.expr.OOPathExpr;
import org.drools.mvel.parser.ast.expr.PointFreeExpr;
import org.jspecify.annotations.Nullable;

/**
 * What DRL adds to Java's expressions. Drools' own nodes hide their children from a walk, so they are turned into
 * these, and the short form {@code health > 1 && < 5} is written out.
 */
public final class DrlNodes {
    private static final int EQUALITY = 5;
    private static final int RELATION = 6;
    private static final int OPERAND = 10;

    /** Stands for a left operand that was left out. The compiler refuses it if there is none to repeat. */
    private static final Supplier<Expression> SUBJECT = SuperExpr::new;

    /** In {@code health > 1 && < 5}, what the second comparison is about. */
    private Supplier<Expression> subject = SUBJECT;

    private DrlNodes() {}

    /** {@code $name : value}, or {@code $name := value}. In {@code $lost : healthLost > 0} it is the left operand. */
    public static final class Binding extends EnclosedExpr {
        public final String variable;
        public final boolean unifies;

        public Binding(String variable, boolean unifies, Expression value) {
            super(value);
            this.variable = variable;
            this.unifies = unifies;
        }
    }

    /** An operator that is a word, such as {@code in}. The left operand is the first argument. */
    public static final class WordTest extends MethodCallExpr {
        /** What stands in square brackets after the word; empty if nothing does. */
        public final String parameters;

        WordTest(String word, String parameters, NodeList<Expression> operands) {
            super(null, word, operands);
            this.parameters = parameters;
        }
    }

    /** What stands before {@code !.}. */
    public static final class NullSafe extends EnclosedExpr {
        NullSafe(Expression scope) {
            super(scope);
        }
    }

    /** {@code value#Type}. */
    public static final class InlineCast extends CastExpr {
        InlineCast(Type type, Expression value) {
            super(type, value);
        }
    }

    /** {@code ../name} in an OOPath. */
    public static final class BackReference extends NameExpr {
        public final int steps;

        BackReference(String name, int steps) {
            super(name);
            this.steps = steps;
        }
    }

    /** One step of an OOPath. Its name is the property, its scope the step before, and its arguments its tests. */
    public static final class PathStep extends MethodCallExpr {
        /** The type after {@code #}; empty if there is none. */
        public final String cast;

        PathStep(@Nullable Expression before, String property, String cast, NodeList<Expression> tests) {
            super(before, property, tests);
            this.cast = cast;
        }
    }

    /** Throws a {@code ParseProblemException} for text that is no expression. */
    public static Expression parse(String text) {
        List<Token> tokens = DroolsParsers.tokens(text);
        String sign = tokens.size() > 2 ? tokens.get(1).text() : "";
        if (sign.equals(":=") || sign.equals(":")) {
            Expression value = parse(text.substring(tokens.get(1).start() + sign.length()));
            return bind(tokens.get(0).text(), sign.equals(":="), value);
        }
        StringBuilder quoted = new StringBuilder(text);
        boolean bindsLater = false;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (text.charAt(token.start()) == '\'' && token.text().matches(".([^\"\\\\]{2,})?.")) {
                quoted.setCharAt(token.start(), '"');
                quoted.setCharAt(token.start() + token.text().length() - 1, '"');
            }
            bindsLater |= i > 2
                    && token.text().equals(":")
                    && tokens.get(i - 2).text().matches("&&|\\|\\|");
        }
        if (bindsLater || text.strip().matches("(?s)\\??/[^*/].*")) {
            return new DrlNodes().convert(DroolsParsers.constraint(quoted.toString()));
        }
        // Without the brackets, the parser would drop what it cannot read at the end.
        Expression whole = DroolsParsers.constraint("(" + quoted + "\n)").getExpr();
        return new DrlNodes().convert(whole instanceof EnclosedExpr added ? added.getInner() : whole);
    }

    private static Expression bind(String variable, boolean unifies, Expression value) {
        if (value instanceof BinaryExpr test && (isLogical(test) || isComparison(test))) {
            Expression left = test.getLeft();
            return test.setLeft(new NameExpr()).setLeft(bind(variable, unifies, left));
        } else if (value instanceof WordTest test) {
            Expression left = test.getArgument(0);
            return test.setArgument(0, new NameExpr()).setArgument(0, bind(variable, unifies, left));
        } else if (value instanceof UnaryExpr not && not.getExpression() instanceof WordTest test) {
            bind(variable, unifies, test);
            return not;
        }
        return new Binding(variable, unifies, value);
    }

    /** The value without brackets, and without the variable that it is bound to. */
    public static Expression unwrapped(Expression node) {
        return node instanceof EnclosedExpr enclosed ? unwrapped(enclosed.getInner()) : node;
    }

    public static boolean isLogical(BinaryExpr binary) {
        return binary.getOperator() == BinaryExpr.Operator.AND || binary.getOperator() == BinaryExpr.Operator.OR;
    }

    public static boolean isComparison(BinaryExpr binary) {
        return rank(binary) == EQUALITY || rank(binary) == RELATION;
    }

    /** Drools' parser reads {@code a + 1 in (2)} as {@code a + (1 in (2))}, so operators are put in order again. */
    private Expression convert(Expression node) {
        Chain chain = new Chain();
        chain.add(node);
        return chain.take(0).get();
    }

    /** How tightly a node's operator binds; {@link #OPERAND} if it has none. */
    private static int rank(Expression node) {
        BinaryExpr.Operator operator = node instanceof BinaryExpr binary ? binary.getOperator() : null;
        operator = node instanceof HalfBinaryExpr half ? half.getOperator().toBinaryExprOperator() : operator;
        if (operator == null) {
            return node instanceof PointFreeExpr || node instanceof HalfPointFreeExpr ? RELATION : OPERAND;
        }
        return switch (operator) {
            case OR -> 0;
            case AND -> 1;
            case BINARY_OR -> 2;
            case XOR -> 3;
            case BINARY_AND -> 4;
            case EQUALS, NOT_EQUALS -> EQUALITY;
            case LESS, LESS_EQUALS, GREATER, GREATER_EQUALS -> RELATION;
            case LEFT_SHIFT, SIGNED_RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT -> 7;
            case PLUS, MINUS -> 8;
            case MULTIPLY, DIVIDE, REMAINDER -> 9;
        };
    }

    /** Operands with the operators between them, as written. An operand is made anew each time that it is used. */
    private final class Chain {
        private final List<Supplier<Expression>> operands = new ArrayList<>();
        private final List<Expression> operators = new ArrayList<>();
        private final Map<Integer, String> bindings = new HashMap<>();
        private int next;

        void add(Expression node) {
            int first = operands.size();
            if (node instanceof BinaryExpr binary) {
                addSide(binary.getLeft(), rank(binary));
                operators.add(binary);
                addSide(binary.getRight(), rank(binary));
            } else if (node instanceof HalfBinaryExpr half) {
                operands.add(SUBJECT);
                operators.add(half);
                add(half.getRight());
            } else if (node instanceof PointFreeExpr test) {
                add(test.getLeft());
                addWord(test, test.getRight());
            } else if (node instanceof HalfPointFreeExpr half) {
                operands.add(SUBJECT);
                addWord(half, half.getRight());
            } else if (node instanceof DrlxExpression whole) {
                Optional.ofNullable(whole.getBind()).ifPresent(name -> bindings.put(first, name.asString()));
                add(whole.getExpr());
            } else if (node instanceof CastExpr cast) {
                add(cast.getExpression());
                Supplier<Expression> value = operands.get(first);
                operands.set(first, () -> new CastExpr(cast.getType().clone(), value.get()));
            } else if (node instanceof UnaryExpr sign && sign.getOperator() != UnaryExpr.Operator.LOGICAL_COMPLEMENT) {
                add(sign.getExpression());
                Supplier<Expression> value = operands.get(first);
                operands.set(first, () -> new UnaryExpr(value.get(), sign.getOperator()));
            } else {
                operands.add(() -> convertOperand(node));
            }
        }

        /** The parser leaves out the brackets of {@code health (< 1 || > 5)}. */
        private void addSide(Expression side, int rank) {
            if (side instanceof BinaryExpr && rank(side) < rank) {
                operands.add(() -> new EnclosedExpr(convert(side)));
            } else {
                add(side);
            }
        }

        private void addWord(Expression test, List<Expression> right) {
            operators.add(test);
            if (right.size() == 1) {
                add(right.get(0));
            } else {
                operands.add(() -> new ArrayInitializerExpr(convertAll(right)));
            }
        }

        /** The next operands, as far as they are joined by operators of at least this rank. */
        Supplier<Expression> take(int rank) {
            String variable = rank == 2 ? bindings.remove(next) : null;
            Supplier<Expression> left = rank == OPERAND ? operands.get(next) : take(rank + 1);
            while (next < operators.size() && rank(operators.get(next)) == rank) {
                Expression operator = operators.get(next++);
                Supplier<Expression> before = left;
                Supplier<Expression> after = take(rank + 1);
                left = () -> {
                    Supplier<Expression> own = before.equals(SUBJECT) ? subject : before;
                    Expression joined = join(operator, own.get(), after.get());
                    subject = rank == EQUALITY || rank == RELATION ? own : subject;
                    return joined;
                };
            }
            Supplier<Expression> whole = left;
            return variable == null ? whole : () -> bind(variable, false, whole.get());
        }
    }

    private static Expression join(Expression operator, Expression left, Expression right) {
        if (operator instanceof PointFreeExpr test) {
            String parameters = print(test.getArg1(), test.getArg2(), test.getArg3(), test.getArg4());
            return word(test.getOperator().asString(), parameters, test.isNegated(), left, right);
        } else if (operator instanceof HalfPointFreeExpr half) {
            String parameters = print(half.getArg1(), half.getArg2(), half.getArg3(), half.getArg4());
            return word(half.getOperator().asString(), parameters, half.isNegated(), left, right);
        }
        BinaryExpr.Operator sign = operator instanceof HalfBinaryExpr half
                ? half.getOperator().toBinaryExprOperator()
                : operator.asBinaryExpr().getOperator();
        return new BinaryExpr(left, right, sign);
    }

    private static Expression word(String word, String parameters, boolean negated, Expression left, Expression right) {
        NodeList<Expression> operands = new NodeList<>(left);
        operands.addAll(right instanceof ArrayInitializerExpr list ? List.copyOf(list.getValues()) : List.of(right));
        Expression test = new WordTest(word, parameters, operands);
        return negated ? new UnaryExpr(test, UnaryExpr.Operator.LOGICAL_COMPLEMENT) : test;
    }

    private Expression convertOperand(Expression node) {
        if (node instanceof EnclosedExpr enclosed) {
            return new EnclosedExpr(convert(enclosed.getInner()));
        } else if (node instanceof UnaryExpr unary) {
            return new UnaryExpr(convert(unary.getExpression()), unary.getOperator());
        } else if (node instanceof ConditionalExpr choice) {
            return new ConditionalExpr(
                    convert(choice.getCondition()), convert(choice.getThenExpr()), convert(choice.getElseExpr()));
        } else if (node instanceof InstanceOfExpr test) {
            return new InstanceOfExpr(
                    convert(test.getExpression()), test.getType().clone());
        } else if (node instanceof FullyQualifiedInlineCastExpr cast) {
            return convertCast(cast);
        }
        return convertAccess(node);
    }

    /** In {@code value#java.lang.String.length}, the type ends at the first name with a capital. */
    private Expression convertCast(FullyQualifiedInlineCastExpr cast) {
        List<String> names = List.of(cast.getName().asString().split("\\.", -1));
        int last = 0;
        while (last < names.size() - 1 && !Character.isUpperCase(names.get(last).charAt(0))) {
            last++;
        }
        Type type = new ClassOrInterfaceType(null, String.join(".", names.subList(0, last + 1)));
        Expression value = new InlineCast(type, convert(cast.getScope()));
        for (int i = last + 1; i < names.size(); i++) {
            value = i == names.size() - 1 && cast.getArguments() != null
                    ? new MethodCallExpr(value, names.get(i), convertAll(cast.getArguments()))
                    : new FieldAccessExpr(value, names.get(i));
        }
        return value;
    }

    private Expression convertAccess(Expression node) {
        if (node instanceof DrlNameExpr name && name.getBackReferencesCount() > 0) {
            return new BackReference(name.getNameAsString(), name.getBackReferencesCount());
        } else if (node instanceof NameExpr name) {
            return new NameExpr(name.getNameAsString());
        } else if (node instanceof FieldAccessExpr field) {
            return new FieldAccessExpr(convert(field.getScope()), field.getNameAsString());
        } else if (node instanceof NullSafeFieldAccessExpr field) {
            return new FieldAccessExpr(new NullSafe(convert(field.getScope())), field.getNameAsString());
        } else if (node instanceof MethodCallExpr call) {
            Expression scope = call.getScope().map(this::convert).orElse(null);
            return new MethodCallExpr(scope, call.getNameAsString(), convertAll(call.getArguments()));
        } else if (node instanceof NullSafeMethodCallExpr call) {
            Expression scope = new NullSafe(convert(call.getScope().orElseThrow()));
            return new MethodCallExpr(scope, call.getNameAsString(), convertAll(call.getArguments()));
        } else if (node instanceof ArrayAccessExpr element) {
            return new ArrayAccessExpr(convert(element.getName()), convert(element.getIndex()));
        } else if (node instanceof InlineCastExpr cast) {
            return new InlineCast(cast.getType().clone(), convert(cast.getExpression()));
        } else if (node instanceof OOPathExpr path) {
            Expression step = null;
            for (OOPathChunk chunk : path.getChunks()) {
                String cast = Objects.toString(chunk.getInlineCast(), "");
                step = new PathStep(step, chunk.getField().asString(), cast, convertAll(chunk.getConditions()));
            }
            return Objects.requireNonNull(step);
        }
        return convertValue(node);
    }

    /** A node of any other kind is kept as it is, and the compiler refuses it unless it is a literal. */
    private Expression convertValue(Expression node) {
        if (node instanceof BigDecimalLiteralExpr number) {
            return create(BigDecimal.class, number.asBigDecimal().toString());
        } else if (node instanceof BigIntegerLiteralExpr number) {
            return create(BigInteger.class, number.asBigInteger().toString());
        } else if (node instanceof ObjectCreationExpr made
                && made.getAnonymousClassBody().isEmpty()) {
            return new ObjectCreationExpr(null, made.getType().clone(), convertAll(made.getArguments()));
        } else if (node instanceof ListCreationLiteralExpression list) {
            List<Expression> members = list.getExpressions().stream()
                    .map(member -> ((ListCreationLiteralExpressionElement) member).getValue())
                    .toList();
            return new MethodCallExpr(new NameExpr("Arrays"), "asList", convertAll(members));
        }
        return node.isLiteralExpr() || node.isThisExpr() ? node.clone() : node;
    }

    private NodeList<Expression> convertAll(List<? extends Expression> nodes) {
        return nodes.stream().map(this::convert).collect(NodeList.toNodeList());
    }

    private static Expression create(Class<?> type, String digits) {
        return new ObjectCreationExpr(
                null, new ClassOrInterfaceType(null, type.getName()), new NodeList<>(new StringLiteralExpr(digits)));
    }

    private static String print(@Nullable Expression... parameters) {
        return Stream.of(parameters)
                .filter(Objects::nonNull)
                .map(parameter -> printNode(parameter))
                .collect(Collectors.joining(","));
    }
}
