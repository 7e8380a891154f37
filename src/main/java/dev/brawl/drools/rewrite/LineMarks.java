package dev.brawl.drools.rewrite;

import com.github.javaparser.ParseProblemException;
import com.github.javaparser.Position;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.TextBlockLiteralExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.nodeTypes.NodeWithStatements;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.type.VarType;
import dev.brawl.base.Names;
import dev.brawl.drools.bridge.compiler.DrlTokens;
import dev.brawl.drools.bridge.compiler.JavaTrees;
import dev.brawl.drools.syntax.DrlSource;
import dev.brawl.drools.syntax.JavaBody;
import dev.brawl.drools.syntax.PackProblems;
import dev.brawl.drools.syntax.RuleTree;
import dev.brawl.model.Problem;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.drools.drl.ast.descr.AndDescr;

/**
 * Drools moves and reprints the Java of consequences and functions, and loses its lines. This puts a call that names
 * the designer's line before each statement, for the instrumenter to find afterwards. It also writes out what Drools
 * would misread.
 */
@RequiredArgsConstructor(access = AccessLevel.PACKAGE)
public final class LineMarks {
    /** The name of that call. */
    public static final String MARK = "brawlLine";

    /** The name of the call that Drools is shown in place of commands. Its first argument says which they are. */
    public static final String COMMANDS = "brawlCommands";

    /** What Drools rewrites in a consequence. One without these words need not pass through it. */
    private static final Set<String> DROOLS_WORDS =
            Names.words("drools kcontext channels insert insertLogical insertAsync delete retract update");

    private static final String MODIFIED = "brawl$changed";

    /** Drools passes 24 values at most to a consequence, and globals are among them. */
    private static final int MAX_VARIABLES = 20;

    private final DrlSource source;
    private final PackProblems problems;

    /** The marked body of a function, unless it is not Java. */
    Optional<BlockStmt> mark(RuleTree function) {
        JavaBody body = function.bodies().get(0);
        return parse(body, false).map(block -> marked(block, body, Set.of()));
    }

    /** A consequence that is not Java is emptied, so that the errors of the rule's conditions can still be found. */
    void mark(RuleDraft rule) {
        for (JavaBody body : rule.written.bodies()) {
            BlockStmt block = parse(body, rule.isMvel()).orElseGet(BlockStmt::new);
            String code = fits(block, body, rule) ? forDrools(marked(block, body, rule.variables.keySet()), rule) : "";
            if (body.name().isEmpty()) {
                rule.tree.setConsequence(code);
            } else {
                rule.tree.getNamedConsequences().put(body.name(), code);
            }
        }
    }

    /** The text of the commands, or of a call that stands for them and names all that they name. */
    private static String forDrools(BlockStmt commands, RuleDraft rule) {
        Set<String> names = new LinkedHashSet<>(List.of(Integer.toString(rule.commands.size())));
        for (Expression node : JavaTrees.all(commands, Expression.class)) {
            if (node instanceof NodeWithSimpleName<?> named && DROOLS_WORDS.contains(named.getNameAsString())) {
                return commands.getStatements().stream().map(JavaTrees::print).collect(Collectors.joining("\n"));
            } else if (node instanceof NameExpr name) {
                names.add(name.getNameAsString());
            }
        }
        rule.commands.add(commands);
        return COMMANDS + "(" + String.join(", ", names) + ");";
    }

    /**
     * Takes the conditions from a rule that has errors in them, so that those of its commands can be found too. Its
     * variables become local ones, where their types are sure.
     */
    void leaveOnlyCommands(RuleDraft rule) {
        StringBuilder code = new StringBuilder();
        Set<String> typed = new HashSet<>();
        rule.variables.forEach((name, value) -> {
            Class<?> type = value.type();
            if (isSure(type) && typed.add(name)) {
                String initial = type == boolean.class ? "false" : type.isPrimitive() ? "0" : "null";
                code.append(type.getCanonicalName() + " " + name + " = " + initial + ";\n");
            }
        });
        for (JavaBody body : rule.written.bodies()) {
            parse(body, rule.isMvel())
                    .ifPresent(block -> code.append("if (true) " + JavaTrees.print(marked(block, body, typed)) + "\n"));
        }
        rule.tree.setLhs(new AndDescr());
        rule.tree.getAttributes().clear();
        rule.tree.getNamedConsequences().clear();
        rule.tree.setConsequence(code.toString());
        rule.tree.setParentName(null);
        rule.functions.clear();
        problems.scopes.addPartial(rule.written, mayBind(rule));
    }

    /** The names that its conditions may bind, once they are mended. */
    private static Set<String> mayBind(RuleDraft rule) {
        Set<String> names = new HashSet<>();
        for (RuleDraft part : rule.withAncestors()) {
            names.addAll(part.variables.keySet());
            part.written.when().walk().forEach(each -> names.add(each.variable()));
            part.written.expressions().forEach(each -> {
                names.addAll(DrlTokens.variables(each.text()));
                names.addAll(DrlTokens.bound(each.text()));
            });
            names.addAll(part.lostWords);
            if (part.lacksParent) {
                rule.written.bodies().forEach(body -> names.addAll(DrlTokens.variables(body.text())));
            }
        }
        return names;
    }

    private static boolean isSure(Class<?> type) {
        return java.lang.reflect.Modifier.isPublic(type.getModifiers())
                && type.getTypeParameters().length == 0
                && type != Object.class
                && type != Number.class;
    }

    private Optional<BlockStmt> parse(JavaBody body, boolean mvel) {
        try {
            BlockStmt block = body.takeBlock();
            if (mvel) {
                MvelDialect.translate(block, (node, message) -> error(body.line(node), message));
            }
            return Optional.of(block);
        } catch (ParseProblemException e) {
            reportSyntax(e.getProblems().get(0), body, mvel);
            return Optional.empty();
        }
    }

    /** Reports what a consequence may not do, and returns whether Drools can take it. */
    private boolean fits(BlockStmt block, JavaBody body, RuleDraft rule) {
        Set<String> used = new HashSet<>();
        JavaTrees.all(block, Expression.class).forEach(node -> {
            if (node instanceof NameExpr name && rule.variables.containsKey(name.getNameAsString())) {
                used.add(name.getNameAsString());
            } else if (rule.isEventRule()
                    && node instanceof MethodCallExpr call
                    && call.getNameAsString().equals("insertLogical")) {
                error(body.line(call), "insertLogical would be undone as soon as the event ends; use insert");
            }
        });
        if (used.size() > MAX_VARIABLES) {
            error(
                    rule.line(),
                    "this uses more than " + MAX_VARIABLES
                            + " variables after \"then\"; bind an entity, and call its getters");
        }
        return used.size() <= MAX_VARIABLES;
    }

    private static BlockStmt marked(BlockStmt block, JavaBody body, Set<String> variables) {
        List<Node> nodes = JavaTrees.all(block, Node.class);
        for (Node node : nodes) {
            if (node instanceof NodeWithStatements<?> list) {
                for (int i = list.getStatements().size() - 1; i >= 0; i--) {
                    Statement statement = list.getStatement(i);
                    if (!statement.isEmptyStmt()
                            && !statement.isExplicitConstructorInvocationStmt()
                            && !isArrowCase(node)) {
                        list.addStatement(
                                i,
                                new MethodCallExpr(
                                        MARK, new IntegerLiteralExpr(Integer.toString(body.line(statement)))));
                    }
                }
            }
        }
        nodes.forEach(node -> writeOut(node, block, variables));
        return block;
    }

    private static boolean isArrowCase(Node node) {
        return node instanceof SwitchEntry entry && entry.getType() != SwitchEntry.Type.STATEMENT_GROUP;
    }

    private static void writeOut(Node node, BlockStmt block, Set<String> variables) {
        if (node instanceof TextBlockLiteralExpr text) {
            text.replace(new StringLiteralExpr().setString(text.asString()));
        } else if (node instanceof MethodReferenceExpr reference
                && variables.contains(reference.getScope().toString())) {
            // The parser takes the variable in "$list::add" for a class.
            reference.setScope(
                    new EnclosedExpr(new NameExpr(reference.getScope().toString())));
        } else if (node instanceof MethodCallExpr call
                && !call.hasScope()
                && call.getArguments().isNonEmpty()) {
            if (call.getNameAsString().equals("modify")
                    && call.getParentNode().orElseThrow() instanceof ExpressionStmt statement) {
                statement.replace(modification(call, block, variables));
            } else if (call.getNameAsString().equals("update")
                    && call.getArguments().size() == 1) {
                call.setArgument(0, updated(call.getArgument(0).clone(), block, variables));
            }
        }
    }

    /** Drools would put the update at the end of the enclosing block, even after a delete, and needs such a block. */
    private static BlockStmt modification(MethodCallExpr modify, BlockStmt block, Set<String> variables) {
        BlockStmt steps = new BlockStmt();
        Expression fact = modify.getArgument(0).clone();
        if (!fact.isNameExpr()) {
            steps.addStatement(new VariableDeclarationExpr(new VariableDeclarator(new VarType(), MODIFIED, fact)));
            fact = new NameExpr(MODIFIED);
        }
        for (Expression step :
                modify.getArguments().subList(1, modify.getArguments().size())) {
            steps.addStatement(new NameExpr(fact + "." + step));
        }
        return steps.addStatement(new MethodCallExpr("update", updated(fact, block, variables)));
    }

    /** Drools refuses to update a variable whose type is not written, unless it stands in brackets. */
    private static Expression updated(Expression fact, BlockStmt block, Set<String> variables) {
        String name = fact.toString();
        boolean typed = variables.contains(name)
                || block.findFirst(
                                VariableDeclarator.class,
                                local -> local.getNameAsString().equals(name)
                                        && !local.getTypeAsString().equals("var"))
                        .isPresent();
        return typed ? fact : new EnclosedExpr(fact);
    }

    private void reportSyntax(com.github.javaparser.Problem problem, JavaBody body, boolean mvel) {
        // The position is that of the last token which made sense, which is where a semicolon is missing.
        Position position = problem.getLocation()
                .flatMap(range -> range.getBegin().getRange())
                .map(range -> range.begin)
                .orElse(Position.HOME);
        if (mvel) {
            error(body.line(position), MvelDialect.ONLY_JAVA);
            return;
        }
        String message = problem.getMessage().lines().findFirst().orElse("");
        String found = message.replaceFirst("^Parse error\\. Found\\s+(.*?)(?: <\\w+>)?, expected.*", "unexpected $1");
        boolean semicolon = message.matches(".*expected.* \";\".*");
        error(
                body.line(position),
                semicolon ? "syntax: a \";\" is missing, or something else is wrong here" : "syntax: " + found);
    }

    private void error(int line, String message) {
        problems.add(Problem.error(source.file().name(), line, message));
    }
}
