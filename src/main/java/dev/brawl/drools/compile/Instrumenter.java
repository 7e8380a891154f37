package dev.brawl.drools.compile;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.LiteralStringValueExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.EmptyStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import dev.brawl.drools.bridge.compiler.JavaGenerator;
import dev.brawl.drools.bridge.compiler.JavaTrees;
import dev.brawl.drools.rewrite.ConditionFunction;
import dev.brawl.drools.rewrite.FunctionDraft;
import dev.brawl.drools.rewrite.LineMarks;
import dev.brawl.drools.rewrite.RuleDraft;
import dev.brawl.drools.rewrite.RuleShape;
import dev.brawl.drools.session.ExitGuard;
import dev.brawl.drools.session.Safeguards;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Changes the generated Java, so that a rule which throws or loops is stopped, and reported at its own line. */
final class Instrumenter {
    private static final String SAFEGUARDS = Safeguards.class.getName();
    private static final String LINE = "brawl$line";
    private static final String THROWN = "brawl$thrown";

    private static final Set<String> HANDLE_LOOKUPS = Set.of("findStatic", "findVirtual", "unreflect");

    private final String javaPackage;

    private final OriginComments origins;
    private final SetterCalls setters = new SetterCalls();
    private final HashOrders orders = new HashOrders();

    /** Instruments the declared types. The functions must come next, and then the rules. */
    Instrumenter(String javaPackage, JavaGenerator generator, OriginComments origins) {
        this.javaPackage = javaPackage;

        this.origins = origins;
        generator.imports().forEach(orders::shadow);
        generator.declaredTypes().forEach(type -> orders.shadow(type.getNameAsString()));
        generator.declaredTypes().forEach(orders::fix);
        generator.declaredTypes().forEach(setters::inDeclaredType);
    }

    /** Guards the method that builds a rule, apart from its consequences. The index is the rule's in its pack. */
    void instrumentConditions(MethodDeclaration method, RuleDraft rule, int index) {
        for (MethodCallExpr link : RuleTemplate.headingOf(method)) {
            if (link.getNameAsString().equals("attribute")) {
                guardAttribute(link, rule, index);
            }
        }
        for (LambdaExpr lambda : JavaTrees.outermost(method, LambdaExpr.class)) {
            if (LambdaKind.of(lambda).orElse(null) != LambdaKind.BLOCK) {
                orders.fix(lambda);
                guardReflection(lambda);
            }
        }
    }

    /** A guarded copy of a shape's consequence, with this rule's commands. */
    LambdaExpr consequence(LambdaExpr ofShape, RuleDraft rule, RuleShape shape) {
        LambdaExpr lambda = ofShape.clone();
        for (LiteralStringValueExpr literal : JavaTrees.all(lambda, LiteralStringValueExpr.class)) {
            String quote = literal.isStringLiteralExpr() ? "\"" : "";
            String java = shape.fill(quote + literal.getValue() + quote);
            literal.setValue(java.substring(quote.length(), java.length() - quote.length()));
        }
        if (lambda.getBody().asBlockStmt().getStatements().getLast().orElse(null) instanceof ExpressionStmt last
                && last.getExpression() instanceof MethodCallExpr call
                && call.getNameAsString().equals(LineMarks.COMMANDS)) {
            BlockStmt commands = rule.commands.get(
                    call.getArgument(0).asIntegerLiteralExpr().asNumber().intValue());
            last.replace(rule.written.bodies().size() > 1 ? commands.clone() : commands);
        }
        orders.fix(lambda);
        guardConsequence(lambda, rule);
        if (rule.isEventRule()) {
            setters.follow(lambda);
        }
        guardReflection(lambda);
        return lambda;
    }

    /** The source of the method for a condition. One that calls nothing but the product needs no checks. */
    String conditionMethod(ConditionFunction function, RuleDraft rule) {
        String body = "{ return " + function.java() + "; }";
        if (rule.needsOwnNodes) {
            BlockStmt code = DroolsParsers.block(body);
            orders.fix(code);
            guardReflection(code);
            body = "{ try " + JavaTrees.print(code) + " catch (java.lang.RuntimeException e) { throw e; }"
                    + " catch (java.lang.Exception e) { throw new java.lang.RuntimeException(e); } }";
        }
        return "static " + function.result() + " " + function.name()
                + function.parameters().stream()
                        .map(name -> "Object " + name)
                        .collect(Collectors.joining(", ", "(", ") "))
                + body;
    }

    /** The class that Drools has made of the code inside an accumulate. */
    void instrumentAccumulate(TypeDeclaration<?> type) {
        orders.fix(type);
    }

    void instrumentFunction(MethodDeclaration method, FunctionDraft function) {
        String file = function.written().file();
        int line = function.written().line();
        origins.mark(method, file, line);
        // Drools names the exception of this try "e", which a parameter may be named too.
        TryStmt wrapper = method.getBody().orElseThrow().getStatement(0).asTryStmt();
        wrapper.setTryBlock(function.body());
        orders.fix(method);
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
        setters.follow(method);
        guardReflection(method);
        if (JavaTrees.all(method, MethodCallExpr.class).stream().anyMatch(call -> !call.hasScope())) {
            // It may call itself, and a stack that overflows inside a command would leave that half done.
            wrapper.setFinallyBlock(block(verbatim(SAFEGUARDS + ".leaveFunction()")));
            method.getBody().orElseThrow().addStatement(0, verbatim(SAFEGUARDS + ".enterFunction()"));
        }
    }

    /** Makes a block of a lambda's expression, which reports what it throws at this line. */
    GeneratedLambda condition(GeneratedLambda lambda, RuleDraft rule, int index, int line) {
        String giveUp = lambda.kind() == LambdaKind.PREDICATE ? "return false; }" : "return null; }";
        // An index key is worked out before the checks for missing links run.
        String missingLink = lambda.call().equals("betaIndexedBy")
                ? " catch (java.lang.NullPointerException " + THROWN + ") { " + giveUp
                : "";
        return lambda.withBody("{ try {\n" + origins.comment(rule.file(), line) + "return " + lambda.body() + "; }"
                + missingLink + " catch (java.lang.Throwable " + THROWN + ") { " + SAFEGUARDS + ".conditionThrew(\""
                + javaPackage + "\", " + index + ", " + line + ", " + THROWN + "); " + giveUp + " }");
    }

    /** A computed {@code salience} or {@code enabled} is a lambda if it uses a variable, and otherwise a plain value. */
    private void guardAttribute(MethodCallExpr attribute, RuleDraft rule, int index) {
        String name = JavaTrees.print(attribute.getArgument(0));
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
        JavaTrees.all(lambda, MethodCallExpr.class).forEach(Instrumenter::keepEntitiesOutOfTheSession);
        Statement line = verbatim("int " + LINE + " = " + rule.line());
        Statement abandon = verbatim("throw " + SAFEGUARDS + ".abandoned(" + LINE + ", " + THROWN + ")");
        BlockStmt body = lambda.getBody().asBlockStmt();
        origins.mark(body, rule.file(), rule.line());
        BlockStmt guarded = block(verbatim(SAFEGUARDS + ".checkBindings()"), line);
        lambda.setBody(guarded);
        guarded.addStatement(new TryStmt(body, new NodeList<>(catching("Throwable", abandon)), null));
    }

    @SuppressWarnings("ReferenceEquality") // Two nodes are equal if they read the same.
    private void instrumentStatements(Node code, String file) {
        for (Statement statement : JavaTrees.all(code, Statement.class)) {
            if (statement instanceof ExpressionStmt call
                    && call.getExpression() instanceof MethodCallExpr mark
                    && mark.getNameAsString().equals(LineMarks.MARK)) {
                int line = mark.getArgument(0).asIntegerLiteralExpr().asNumber().intValue();
                // The designer's own lambdas and classes cannot assign to the variable of the line.
                Statement tracking = ownerOf(mark) == code ? verbatim(LINE + " = " + line) : new EmptyStmt();
                origins.mark(tracking, file, line);
                statement.replace(tracking);
            } else if (statement instanceof NodeWithBody<?> loop && !statement.isSynchronizedStmt()) {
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
        for (MethodCallExpr call : JavaTrees.all(code, MethodCallExpr.class)) {
            if (HANDLE_LOOKUPS.contains(call.getNameAsString())) {
                methods.add(new Receivers.Receiver(call, "invoke"));
            } else if (call.getNameAsString().equals("bind")
                    && call.getArguments().size() == 3
                    && call.getArguments().stream().noneMatch(Expression::isLambdaExpr)) {
                // A handle that Lookup.bind makes does not say which method it calls, so the object is checked.
                methods.add(new Receivers.Receiver(call.getArgument(0), "bind"));
            }
        }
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

    /** The innermost lambda or member that holds this code. */
    private static Node ownerOf(Node code) {
        Node above = code.getParentNode().orElseThrow();
        return above instanceof LambdaExpr || above instanceof BodyDeclaration ? above : ownerOf(above);
    }

    private static CatchClause catching(String type, Statement... statements) {
        return new CatchClause(
                new Parameter(new ClassOrInterfaceType(null, "java.lang." + type), THROWN), block(statements));
    }

    private static MethodCallExpr safeguard(String method, Expression argument) {
        return new MethodCallExpr(new NameExpr(SAFEGUARDS), method).addArgument(argument.clone());
    }

    private static boolean isOn(String variable, MethodCallExpr call) {
        return call.getScope().orElse(null) instanceof NameExpr name
                && name.getNameAsString().equals(variable);
    }

    static BlockStmt block(Statement... statements) {
        return new BlockStmt(new NodeList<>(statements));
    }

    /** A statement that is printed as given, with a semicolon. Nothing reads it again, so it needs no tree. */
    static Statement verbatim(String java) {
        return new ExpressionStmt(new NameExpr(java));
    }
}
