package dev.brawl.drools.bridge.compiler;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseProblemException;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.stmt.BlockStmt;
import java.util.ArrayList;
import java.util.List;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.RecognitionException;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.lang.DRL6Lexer;
import org.drools.model.codegen.execmodel.generator.DrlxParseUtil;
import org.drools.mvel.parser.ast.expr.DrlxExpression;
import org.drools.util.StringUtils;
import org.kie.internal.builder.conf.LanguageLevelOption;

/** Drools' parsers. Those for expressions and blocks throw a {@code ParseProblemException}. */
public final class DroolsParsers {
    private DroolsParsers() {}

    /**
     * A word, a literal or a sign.
     *
     * @param start where it starts in the text
     */
    public record Token(String text, int start) {
        /** 1 for an opening bracket, -1 for a closing one, and otherwise 0. */
        public int nesting() {
            return switch (text) {
                case "(", "[", "{" -> 1;
                case ")", "]", "}" -> -1;
                default -> 0;
            };
        }
    }

    /** The tokens of DRL or Java, without comments. What is no token is left out. */
    public static List<Token> tokens(String text) {
        DRL6Lexer lexer = new WordLexer(text + "\n");
        List<Token> tokens = new ArrayList<>();
        for (var next = lexer.nextToken(); next.getType() != DRL6Lexer.EOF; next = lexer.nextToken()) {
            if (next.getChannel() != DRL6Lexer.HIDDEN && next instanceof CommonToken token) {
                tokens.add(new Token(token.getText(), token.getStartIndex()));
            }
        }
        return tokens;
    }

    /** A parser for one DRL file. */
    public static DrlParser drl() {
        return new DrlParser(LanguageLevelOption.DRL6);
    }

    /** Parses one constraint. */
    public static DrlxExpression constraint(String text) {
        return DrlxParseUtil.parseExpression(text);
    }

    /** Parses Java statements, and drops their comments. Line numbers are one too high, as a brace is put before them. */
    public static BlockStmt block(String statements) {
        ParserConfiguration java = new ParserConfiguration()
                .setLanguageLevel(DrlxParseUtil.PARSABLE_LANGUAGE_LEVEL)
                .setAttributeComments(false)
                .setDetectOriginalLineSeparator(false);
        ParseResult<BlockStmt> result = new JavaParser(java).parseBlock("{\n" + statements + "\n}");
        if (!result.isSuccessful()) {
            throw new ParseProblemException(result.getProblems());
        }
        return result.getResult().orElseThrow();
    }

    /** Splits at the commas outside brackets and quotes, and strips each part. */
    public static List<String> splitAtCommas(String list) {
        return StringUtils.splitConstraints(list, false).stream()
                .map(String::strip)
                .toList();
    }

    /** Drools' own method for a word is too large for the JVM to compile, so this reads those in ASCII. */
    private static final class WordLexer extends DRL6Lexer {
        WordLexer(String text) {
            super(new ANTLRStringStream(text));
        }

        @Override
        public void mTokens() throws RecognitionException {
            int length = 0;
            while (isInWord(input.LA(length + 1), length)) {
                length++;
            }
            int next = input.LA(length + 1);
            if (length == 0 || next > '~' || (next < ' ' && !Character.isWhitespace(next))) {
                super.mTokens();
            } else {
                input.seek(input.index() + length);
                state.type = ID;
            }
        }

        private static boolean isInWord(int letter, int index) {
            return letter >= ' '
                    && letter <= '~'
                    && (index == 0 ? Character.isJavaIdentifierStart(letter) : Character.isJavaIdentifierPart(letter));
        }
    }
}
