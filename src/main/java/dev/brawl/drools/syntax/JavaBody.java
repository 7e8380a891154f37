package dev.brawl.drools.syntax;

import com.github.javaparser.ParseProblemException;
import com.github.javaparser.Position;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.stmt.BlockStmt;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import dev.brawl.drools.bridge.compiler.DroolsParsers.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.drools.drl.ast.descr.BaseDescr;
import org.jspecify.annotations.Nullable;

/** A consequence, or the body of a function. */
public final class JavaBody {
    private final DrlSource source;
    private final String name;
    private final String text;
    private final int firstDrlLine;
    private final int lineCount;

    private @Nullable BlockStmt block;

    JavaBody(DrlSource source, BaseDescr owner, String name, String text) {
        this.source = source;
        this.name = name;
        this.text = text;
        lineCount = (int) text.stripTrailing().lines().count();
        // Drools' parser trims a body, and does not say on which line the rest begins.
        int start = source.drl().lastIndexOf(text, owner.getEndCharacter() - text.length());
        firstDrlLine = start < owner.getStartCharacter() ? owner.getLine() : source.drlLineAt(start);
    }

    /** The name of a named consequence; otherwise empty. */
    public String name() {
        return name;
    }

    /** What the author wrote. */
    public String text() {
        return text;
    }

    /**
     * Its statements, where {@code modify(fact) { a(), b() }} is the call {@code modify(fact, a(), b())}. Throws a
     * {@link ParseProblemException} if it is not Java.
     */
    public BlockStmt block() {
        if (block == null) {
            block = DroolsParsers.block(text.contains("modify") ? withModifyAsCall() : text);
        }
        return block;
    }

    void reuse(JavaBody earlier) {
        block = earlier.text.equals(text) ? earlier.block : block;
    }

    /** The same statements, for a caller that changes them. */
    public BlockStmt takeBlock() {
        BlockStmt taken = block();
        block = null;
        return taken;
    }

    /** The author's line of a node of the block. */
    public int line(Node node) {
        return line(node.getBegin().orElseThrow());
    }

    /** The author's line of a position that the parser gave, in a node or in a problem. */
    public int line(Position position) {

        return source.line(firstDrlLine + Math.max(0, Math.min(position.line - 2, lineCount - 1)));
    }

    private String withModifyAsCall() {
        StringBuilder java = new StringBuilder(text);
        List<Token> tokens = DroolsParsers.tokens(text);
        List<Integer> ends = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i++) {
            int close = is(tokens, i, "modify") && is(tokens, i + 1, "(") ? closing(tokens, i + 1) : -1;
            int end = close > 0 && is(tokens, close + 1, "{") ? closing(tokens, close + 1) : -1;
            if (end > 0) {
                java.setCharAt(tokens.get(close).start(), end == close + 2 ? ' ' : ',');
                java.setCharAt(tokens.get(close + 1).start(), ' ');
                for (int step = close + 2; step < end; step = Math.max(step, closing(tokens, step)) + 1) {
                    if (is(tokens, step, ";") || is(tokens, step, ",")) {
                        java.setCharAt(tokens.get(step).start(), step == end - 1 ? ' ' : ',');
                    }
                }
                java.setCharAt(tokens.get(end).start(), ')');
                if (!is(tokens, end + 1, ";")) {
                    ends.add(tokens.get(end).start() + 1);
                }
            }
        }
        ends.stream().sorted(Comparator.reverseOrder()).forEach(end -> java.insert(end, ";"));
        return java.toString();
    }

    private static boolean is(List<Token> tokens, int index, String text) {
        return index < tokens.size() && tokens.get(index).text().equals(text);
    }

    /** The token that closes this bracket; -1 if there is none. */
    private static int closing(List<Token> tokens, int open) {
        int depth = 0;
        for (int i = open; i < tokens.size(); i++) {
            depth += tokens.get(i).nesting();
            if (depth <= 0) {
                return i == open ? -1 : i;
            }
        }
        return -1;
    }
}
