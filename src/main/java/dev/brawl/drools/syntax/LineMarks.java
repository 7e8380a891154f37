package dev.brawl.drools.syntax;

import com.github.javaparser.ParseProblemException;
import com.github.javaparser.Position;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.Statement;
import dev.brawl.drools.bridge.DroolsParsers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.FunctionDescr;

/**
 * Drools moves and reprints the Java of consequences and functions, and loses its lines. This puts a call that names
 * the designer's line before each statement, for the instrumenter to find afterwards.
 */
@RequiredArgsConstructor(access = AccessLevel.PACKAGE)
public final class LineMarks {
    /** The name of that call. */
    public static final String MARK = "brawlLine";

    private static final Pattern MODIFY = Pattern.compile("\\bmodify\\s*\\([^{};]*\\)\\s*\\{");

    private static final Pattern WORD = Pattern.compile("[$\\w]+");

    /** Drools passes 24 values at most to a consequence, and globals are among them. */
    private static final int MAX_VARIABLES = 20;

    /** Strings, characters and comments. */
    private static final Pattern TEXT =
            Pattern.compile("\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\n]++|\\\\.)*+'|//.*|(?s:/\\*.*?(?:\\*/|\\z))");

    private final DrlSource source;
    private final PackProblems problems;

    /** The code with spaces in place of its strings and comments. */
    static String withoutText(String code) {
        return TEXT.matcher(code).replaceAll(text -> " ".repeat(text.group().length()));
    }

    void mark(FunctionDescr function) {
        function.setBody(mark(function.getBody(), function, false));
    }

    void mark(RuleDraft rule) {
        if (rule.isQuery() || "mvel".equals(rule.tree.getDialect())) {
            return;
        }
        rule.tree.setConsequence(mark(String.valueOf(rule.tree.getConsequence()), rule));
        rule.tree.getNamedConsequences().replaceAll((name, code) -> mark(code.toString(), rule));
    }

    private String mark(String code, RuleDraft rule) {
        boolean eventRule = !rule.events.isEmpty();
        String marked = mark(code, rule.tree, eventRule);
        long used = WORD.matcher(withoutText(code))
                .results()
                .map(MatchResult::group)
                .distinct()
                .filter(rule.variables::containsKey)
                .count();
        if (used > MAX_VARIABLES) {
            rule.error(
                    rule.tree,
                    "this uses more than " + MAX_VARIABLES
                            + " variables after \"then\"; bind an entity, and call its getters");
        }
        return marked;
    }

    private String mark(String code, BaseDescr owner, boolean eventRule) {
        int start = source.drl().lastIndexOf(code, owner.getEndCharacter() - code.length());
        // The parser is given a line with an opening brace first.
        int lineBefore = (start < owner.getStartCharacter() ? owner.getLine() : source.drlLineAt(start)) - 2;
        BlockStmt block;
        try {
            block = DroolsParsers.block(withoutModifyBlocks(code));
        } catch (ParseProblemException e) {
            reportSyntax(e.getProblems().get(0), lineBefore, code);
            return code;
        }
        for (MethodCallExpr call : block.findAll(MethodCallExpr.class)) {
            if (eventRule && call.getNameAsString().equals("insertLogical")) {
                error(
                        lineBefore + begin(call).line,
                        "insertLogical would be undone as soon as the event ends; use insert");
            }
        }
        String[] lines = code.split("\n", -1);
        List<Position> starts = new ArrayList<>();
        for (BlockStmt inner : block.findAll(BlockStmt.class)) {
            for (Statement statement : inner.getStatements()) {
                if (!statement.isEmptyStmt() && !statement.isExplicitConstructorInvocationStmt()) {
                    starts.add(begin(statement));
                }
            }
        }
        starts.sort(Comparator.reverseOrder());

        for (Position at : starts) {
            String line = lines[at.line - 2];
            String mark = MARK + "(" + source.line(lineBefore + at.line) + "); ";
            lines[at.line - 2] = line.substring(0, at.column - 1) + mark + line.substring(at.column - 1);
        }
        return String.join("\n", lines);
    }

    /** Plain Java in the same positions: each {@code modify(x) {…}} becomes {@code modify(x);} and spaces. */
    private static String withoutModifyBlocks(String code) {
        StringBuilder java = new StringBuilder(code);
        String bare = withoutText(code);
        for (Matcher modify = MODIFY.matcher(bare); modify.find(); ) {
            int depth = 0;
            for (int at = modify.end() - 1; at < bare.length() && (depth > 0 || at < modify.end()); at++) {
                depth += bare.charAt(at) == '{' ? 1 : bare.charAt(at) == '}' ? -1 : 0;
                java.setCharAt(at, at < modify.end() ? ';' : code.charAt(at) == '\n' ? '\n' : ' ');
            }
        }
        return java.toString();
    }

    private void reportSyntax(com.github.javaparser.Problem problem, int lineBefore, String code) {
        // The position is that of the last token which made sense, which is where a semicolon is missing.
        int line = problem.getLocation()
                .flatMap(range -> range.getBegin().getRange())
                .map(range -> range.begin.line)
                .orElse(2);
        String message = problem.getMessage().lines().findFirst().orElse("");
        String found = message.replaceFirst("^Parse error\\. Found\\s+(.*?)(?: <\\w+>)?, expected.*", "unexpected $1");
        boolean semicolon = message.matches(".*expected.* \";\".*");
        int last = 1 + (int) code.stripTrailing().lines().count();
        error(
                lineBefore + Math.max(2, Math.min(line, last)),
                semicolon ? "syntax: a \";\" is missing, or something else is wrong here" : "syntax: " + found);
    }

    private void error(int drlLine, String message) {
        problems.add(source.error(drlLine, message));
    }

    private static Position begin(Node node) {
        return node.getBegin().orElseThrow();
    }
}
