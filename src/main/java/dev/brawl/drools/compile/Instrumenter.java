package dev.brawl.drools.compile;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.EmptyStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import dev.brawl.drools.pack.Digest;
import dev.brawl.drools.pack.WrittenCondition;
import dev.brawl.drools.rewrite.LineMarks;
import dev.brawl.drools.rewrite.RuleDraft;
import dev.brawl.drools.session.ExitGuard;
import dev.brawl.drools.session.Safeguards;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import lombok.RequiredArgsConstructor;
import org.apache.commons.text.StringEscapeUtils;

/** Changes the generated Java, so that a rule which throws or loops is stopped, and reported at its own line. */
@RequiredArgsConstructor
final class Instrumenter {
    private static final String SAFEGUARDS = Safeguards.class.getName();
    private static final String LINE = "brawl$line";
    private static final String THROWN = "brawl$thrown";

    private static final Set<String> HANDLE_LOOKUPS = Set.of("findStatic", "findVirtual", "unreflect");

    private final String javaPackage;
    private final Function<String, Optional<String>> constraintTexts;
    private final OriginComments origins;
    private final SetterCalls setters;

    /** The method that builds the rule with this index in its pack. */
    void instrumentRule(MethodDeclaration method, RuleDraft rule, int index) {
        origins.mark(method, rule.file(), rule.line());
        // Drools copies the name into the Java as it is, quotes and all.
        method.findFirst(MethodCallExpr.class, call -> call.getNameAsString().equals("rule") && isOn("D", call))
                .ifPresent(call -> call.getArgument(1).asStringLiteralExpr().setString(rule.name()));
        List<LambdaExpr> lambdas = method.findAll(LambdaExpr.class);
        // An id is made from the text of other lambdas, so all are made before any is changed.
        int[] lines = lambdas.stream()
                .mapToInt(lambda -> identify(lambda, rule, index))
                .toArray();
        for (int i = 0; i < lambdas.size(); i++) {
            LambdaExpr lambda = lambdas.get(i);
            LambdaKind kind = LambdaKind.of(lambda).orElse(null);
            if (kind == LambdaKind.BLOCK) {
                guardConsequence(lambda, rule);
                if (rule.isEventRule()) {
                    setters.inEventRule(lambda);
                }
            } else if (kind != null && lambda.getExpressionBody().isPresent()) {
                guardCondition(lambda, kind, rule, index, lines[i]);
            }
        }
        method.findAll(MethodCallExpr.class, Instrumenter::setsAnAttribute)
                .forEach(call -> guardAttribute(call, rule, index));
        guardReflection(method);
    }

    private static boolean setsAnAttribute(MethodCallExpr call) {
        return call.getNameAsString().equals("attribute")
                && call.getArguments().size() == 2
                && call.stream(Node.TreeTraversal.PARENTS).noneMatch(LambdaExpr.class::isInstance);
    }

    void instrumentFunction(MethodDeclaration method, String file, int line) {
        origins.mark(method, file, line);
        // Drools names the exception of this try "e", which a parameter may be named too.
        TryStmt wrapper = method.getBody().orElseThrow().getStatement(0).asTryStmt();
        CatchClause wrap = wrapper.getCatchClauses().get(0);
        wrap.getParameter().setName(THROWN);
        wrap.findAll(NameExpr.class).forEach(name -> name.setName(THROWN));
        wrapper.getCatchClauses()
                .addFirst(catching(
                        "RuntimeException",
                        verbatim("throw " + SAFEGUARDS + ".thrownIn(\"" + StringEscapeUtils.escapeJava(file) + "\", "
                                + LINE + ", " + THROWN + ")")));
        instrumentStatements(method, file);
        method.getBody().orElseThrow().addStatement(0, verbatim("int " + LINE + " = " + line));
        setters.inFunction(method);
        guardReflection(method);
        if (method.findFirst(MethodCallExpr.class, call -> call.getScope().isEmpty())
                .isPresent()) {
            // It may call itself, and a stack that overflows inside a command would leave that half done.
            wrapper.setFinallyBlock(block(verbatim(SAFEGUARDS + ".leaveFunction()")));
            method.getBody().orElseThrow().addStatement(0, verbatim(SAFEGUARDS + ".enterFunction()"));
        }
    }

    /**
     * Returns the line of the lambda's condition, and sets the id by which Drools decides to share its node. Drools
     * goes by the text, but the same text can call another pack's function, and a failure must belong to one rule.
     * Two hashed constraints on one value must be shared, or the second would push the first out of the table.
     */
    private int identify(LambdaExpr lambda, RuleDraft rule, int index) {
        MethodCallExpr call = LambdaKind.callOf(lambda).orElse(null);
        if (call == null
                || LambdaKind.of(lambda).orElse(null) != LambdaKind.PREDICATE
                || !(call.getArgument(0) instanceof StringLiteralExpr id)) {
            return rule.line();
        }
        Optional<WrittenCondition> condition =
                constraintTexts.apply(id.getValue()).flatMap(rule::conditionOf);
        Optional<String> hashed = call.getArguments().stream()
                .filter(argument -> argument instanceof MethodCallExpr by
                        && by.getNameAsString().equals("alphaIndexedBy"))
                .map(argument -> argument.asMethodCallExpr().getArguments())
                .filter(by ->
                        by.get(1).toString().endsWith(".EQUAL") && by.get(2).isMethodCallExpr())
                .map(by -> by.get(3) + " " + by.get(4))
                .findFirst();
        if (hashed.isPresent()) {
            id.setValue(new Digest().add(hashed.get()).hex());
        } else if (rule.needsOwnNodes) {
            id.setValue(id.getValue() + "/" + javaPackage + "/" + index);
        }
        condition.ifPresent(found -> found.constraintIds().add(id.getValue()));
        return condition.map(WrittenCondition::line).orElse(rule.line());
    }

    private void guardCondition(LambdaExpr lambda, LambdaKind kind, RuleDraft rule, int index, int line) {
        String giveUp = kind == LambdaKind.PREDICATE ? "return false" : "return null";
        NodeList<CatchClause> catches = new NodeList<>();
        String call = LambdaKind.callOf(lambda).orElseThrow().getNameAsString();
        // An index key is worked out before the checks for missing links run.
        if (call.equals("betaIndexedBy")) {
            catches.add(catching("NullPointerException", verbatim(giveUp)));
        }
        String place = '"' + javaPackage + "\", " + index + ", " + line;
        Statement report = verbatim(SAFEGUARDS + ".conditionThrew(" + place + ", " + THROWN + ")");
        catches.add(catching("Throwable", report, verbatim(giveUp)));
        Statement body = new ReturnStmt(lambda.getExpressionBody().orElseThrow());
        origins.mark(body, rule.file(), line);
        lambda.setBody(block(new TryStmt(block(body), catches, null)));
    }

    /** A computed {@code salience} or {@code enabled} is a lambda if it uses a variable, and otherwise a plain value. */
    private void guardAttribute(MethodCallExpr attribute, RuleDraft rule, int index) {
        String name = attribute.getArgument(0).toString();
        Expression given = attribute.getArgument(1);
        if (name.matches(".*\\.(SALIENCE|ENABLED)")
                && given instanceof MethodCallExpr supply
                && supply.getNameAsString().equals("supply")) {
            Expression last = supply.getArguments().getLast().orElseThrow();
            Expression value =
                    last.toLambdaExpr().flatMap(LambdaExpr::getExpressionBody).orElse(last);
            String method = name.endsWith("SALIENCE") ? "salience" : "enabled";
            MethodCallExpr guarded = new MethodCallExpr(new NameExpr(SAFEGUARDS), method);
            value.replace(guarded);
            guarded.addArgument(new StringLiteralExpr(javaPackage))
                    .addArgument(new NameExpr(index + ", " + rule.line()))
                    .addArgument(new LambdaExpr(new NodeList<>(), value));
        }
    }

    private void guardConsequence(LambdaExpr lambda, RuleDraft rule) {
        instrumentStatements(lambda, rule.file());
        lambda.findAll(MethodCallExpr.class).forEach(Instrumenter::keepEntitiesOutOfTheSession);
        Statement line = verbatim("int " + LINE + " = " + rule.line());
        Statement abandon = verbatim("throw " + SAFEGUARDS + ".abandoned(" + LINE + ", " + THROWN + ")");
        BlockStmt body = lambda.getBody().asBlockStmt();
        origins.mark(body, rule.file(), rule.line());
        BlockStmt guarded = block(verbatim(SAFEGUARDS + ".checkBindings()"), line);
        lambda.setBody(guarded);
        guarded.addStatement(new TryStmt(body, new NodeList<>(catching("Throwable", abandon)), null));
    }

    private void instrumentStatements(Node code, String file) {
        for (MethodCallExpr mark : code.findAll(
                MethodCallExpr.class, call -> call.getNameAsString().equals(LineMarks.MARK))) {
            int line = mark.getArgument(0).asIntegerLiteralExpr().asNumber().intValue();
            // The designer's own lambdas and classes cannot assign to the variable of the line.
            Statement tracking = depthOf(mark) == depthOf(code) + 1 ? verbatim(LINE + " = " + line) : new EmptyStmt();
            origins.mark(tracking, file, line);
            mark.getParentNode().orElseThrow().replace(tracking);
        }
        for (Statement statement : code.findAll(Statement.class)) {
            if (statement instanceof NodeWithBody<?> loop && !statement.isSynchronizedStmt()) {
                Statement body = loop.getBody();
                BlockStmt checked = block(verbatim(SAFEGUARDS + ".checkInterrupt()"));
                loop.setBody(checked);
                checked.addStatement(body);
            }
        }
    }

    /** Checks each method that is invoked by reflection, and each handle that is looked up. */
    private static void guardReflection(Node code) {
        List<Receivers.Receiver> methods = new ArrayList<>(new Receivers(code).of("invoke"::equals));
        code.findAll(MethodCallExpr.class, call -> HANDLE_LOOKUPS.contains(call.getNameAsString()))
                .forEach(call -> methods.add(new Receivers.Receiver(call, "invoke")));
        // A handle that Lookup.bind makes does not say which method it calls, so the object is checked.
        code
                .findAll(
                        MethodCallExpr.class,
                        call -> call.getNameAsString().equals("bind")
                                && call.getArguments().size() == 3)
                .stream()
                .filter(call -> call.getArguments().stream().noneMatch(Expression::isLambdaExpr))
                .forEach(call -> methods.add(new Receivers.Receiver(call.getArgument(0), "bind")));
        methods.forEach(method -> method.wrap(
                value -> new MethodCallExpr(new NameExpr(ExitGuard.class.getName()), "callable").addArgument(value)));
    }

    private static void keepEntitiesOutOfTheSession(MethodCallExpr call) {
        if (call.getArguments().isEmpty() || !isOn("drools", call)) {
            return;
        }
        String name = call.getNameAsString();
        if (name.equals("update") && call.getParentNode().orElse(null) instanceof ExpressionStmt statement) {
            IfStmt onlyFacts = new IfStmt().setCondition(safeguard("isFact", call.getArgument(0)));
            statement.replace(block(onlyFacts));
            onlyFacts.setThenStmt(statement);
        } else if (name.equals("insert") || name.equals("delete")) {
            call.setArgument(0, safeguard("fact", call.getArgument(0)));
        }
    }

    private static long depthOf(Node code) {
        return code.stream(Node.TreeTraversal.PARENTS)
                .filter(node -> node instanceof LambdaExpr || node instanceof BodyDeclaration)
                .count();
    }

    private static CatchClause catching(String type, Statement... statements) {
        return new CatchClause(
                new Parameter(new ClassOrInterfaceType(null, "java.lang." + type), THROWN), block(statements));
    }

    private static MethodCallExpr safeguard(String method, Expression argument) {
        return new MethodCallExpr(new NameExpr(SAFEGUARDS), method).addArgument(argument.clone());
    }

    private static boolean isOn(String variable, MethodCallExpr call) {
        return call.getScope().map(Object::toString).orElse("").equals(variable);
    }

    static BlockStmt block(Statement... statements) {
        return new BlockStmt(new NodeList<>(statements));
    }

    /** A statement that is printed as given, with a semicolon. Nothing reads it again, so it needs no tree. */
    static Statement verbatim(String java) {
        return new ExpressionStmt(new NameExpr(java));
    }
}
