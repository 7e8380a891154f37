package dev.brawl.drools.compile;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.Statement;
import dev.brawl.drools.bridge.compiler.JavaTrees;
import dev.brawl.drools.rewrite.RuleShape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The method that Drools has generated for one {@link RuleShape}, as text with holes. They are numbered: first the name,
 * then each lambda, followed by the id of its constraint.
 */
final class RuleTemplate {
    private static final String HOLE = "brawl$hole";
    private static final Pattern HOLES = Pattern.compile(Pattern.quote(HOLE) + "(\\d+)");

    final List<Slot> slots = new ArrayList<>();

    /** The Java of each mask of an update, by its variable. One that Drools declares twice is left out. */
    final Map<String, String> masks = new HashMap<>();

    /** The variables that the method declares. */
    final Set<String> locals = new HashSet<>();

    /** Whether it has no lambda but those of its slots. */
    final boolean hasOnlySlots;

    /** The body without type arguments, whose inference is most of the Java compiler's work. Only lambdas need them. */
    final String rawBody;

    final String typedBody;

    /** The indexes of the shape's values that are in its body, and not only in lambdas. */
    final Set<Integer> outerValues;

    /** The names of the methods that its rules share, by their lists of parameters. */
    final Map<List<String>, String> sharedMethods = new HashMap<>();

    /**
     * A lambda, and what Drools says of it.
     *
     * @param consequence its tree, if it is a consequence; each rule puts its own commands into a copy
     * @param id the id of its constraint; empty if it is not one
     * @param hashKey the property and value by which Drools finds its constraint in a hash table; empty if it does not
     */
    record Slot(GeneratedLambda lambda, @Nullable LambdaExpr consequence, String id, String hashKey) {}

    /** Changes the method, which is of no use afterwards. */
    RuleTemplate(MethodDeclaration method) {
        BlockStmt body = method.getBody().orElseThrow();
        List<VariableDeclarator> variables = readLocals(body);
        for (MethodCallExpr link : headingOf(method)) {
            if (link.getNameAsString().equals("rule")) {
                link.setArgument(1, hole(0));
            }
        }
        List<LambdaExpr> lambdas = JavaTrees.outermost(body, LambdaExpr.class);
        List<LambdaExpr> known = lambdas.stream()
                .filter(lambda -> LambdaKind.of(lambda).isPresent())
                .toList();
        // A key is made of the text of other lambdas, so all are read before any is taken out.
        known.forEach(lambda -> slots.add(slotOf(lambda)));
        for (int i = 0; i < known.size(); i++) {
            if (!slots.get(i).id.isEmpty()) {
                LambdaKind.callOf(known.get(i)).orElseThrow().setArgument(0, hole(2 * i + 2));
            }
            known.get(i).replace(hole(2 * i + 1));
        }
        hasOnlySlots = known.size() == lambdas.size();
        typedBody = JavaTrees.print(body);
        variables.forEach(variable -> variable.getType().ifClassOrInterfaceType(type -> type.removeTypeArguments()));
        rawBody = JavaTrees.print(body);
        outerValues = RuleShape.indexesIn(rawBody);
    }

    /** The calls of {@code D.rule(package, name).attribute(...).build(...)}, the last first. */
    static List<MethodCallExpr> headingOf(MethodDeclaration method) {
        List<Statement> statements = method.getBody().orElseThrow().getStatements();
        Expression link = assignmentIn(statements.get(statements.size() - 2))
                .orElseThrow()
                .getValue();
        List<MethodCallExpr> calls = new ArrayList<>();
        for (; link instanceof MethodCallExpr call; link = call.getScope().orElse(null)) {
            calls.add(call);
        }
        return calls;
    }

    /** One of its bodies, with the Java for each hole. */
    static String fill(String body, IntFunction<String> holes) {
        return HOLES.matcher(body)
                .replaceAll(hole -> Matcher.quoteReplacement(holes.apply(Integer.parseInt(hole.group(1)))));
    }

    private List<VariableDeclarator> readLocals(BlockStmt body) {
        List<VariableDeclarator> variables = new ArrayList<>();
        for (Statement statement : body.getStatements()) {
            assignmentIn(statement)
                    .ifPresent(assignment -> assignment.getTarget().ifVariableDeclarationExpr(declaration -> {
                        String name = declaration.getVariable(0).getNameAsString();
                        variables.add(declaration.getVariable(0));
                        if (!locals.add(name)) {
                            masks.remove(name);
                        } else if (name.startsWith("mask_")) {
                            masks.put(name, JavaTrees.print(assignment.getValue()));
                        }
                    }));
        }
        locals.removeIf(name -> !name.startsWith("mask_") && !name.startsWith("var_"));
        return variables;
    }

    private static Optional<AssignExpr> assignmentIn(Statement statement) {
        return statement.toExpressionStmt().flatMap(line -> line.getExpression().toAssignExpr());
    }

    private Slot slotOf(LambdaExpr lambda) {
        LambdaKind kind = LambdaKind.of(lambda).orElseThrow();
        MethodCallExpr call = LambdaKind.callOf(lambda).orElseThrow();
        GeneratedLambda text = GeneratedLambda.of(lambda, kind, call.getNameAsString(), locals);
        if (kind != LambdaKind.PREDICATE || !(call.getArgument(0) instanceof StringLiteralExpr id)) {
            return new Slot(text, kind == LambdaKind.BLOCK ? lambda : null, "", "");
        }
        String hashKey = call.getArguments().stream()
                .filter(argument -> argument instanceof MethodCallExpr by
                        && by.getNameAsString().equals("alphaIndexedBy"))
                .map(argument -> argument.asMethodCallExpr().getArguments())
                .filter(by -> JavaTrees.print(by.get(1)).endsWith(".EQUAL")
                        && by.get(2).isMethodCallExpr())
                .map(by -> JavaTrees.print(by.get(3)) + " " + JavaTrees.print(by.get(4)))
                .findFirst()
                .orElse("");
        return new Slot(text, null, id.getValue(), hashKey);
    }

    private static NameExpr hole(int number) {
        return new NameExpr(HOLE + number);
    }
}
