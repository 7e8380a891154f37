package dev.brawl.openbor.scripts;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;

/** One function, declaration or block. Each is parsed by itself and only if it is used, so an error spoils no other. */
public final class Snippet {
    private static final int MAX_DEPTH = 40;
    private static final int MAX_STATEMENTS = 900;
    private static final int MAX_WORDS_IN_STATEMENT = 2000;

    /** Where it starts, after any comments. */
    public final ScriptPlace place;

    /** The words without the comments, so that two copies are equal. */
    public final String code;

    /** Every name in it, whatever it stands for. */
    public final Set<String> names = new LinkedHashSet<>();

    private final List<Word> words;
    private final List<ScriptPlace> lines = new ArrayList<>();
    private final CommonTokenStream tokens = new CommonTokenStream(new ScriptLexer(CharStreams.fromString("")));

    /** One with no words. */
    public Snippet(ScriptPlace place) {
        this(List.of(), place);
    }

    Snippet(List<Word> words, ScriptPlace fallback) {
        this.words = words;
        List<Word> plain = words.stream().filter(word -> !word.isComment()).toList();
        place = plain.isEmpty() ? fallback : plain.get(0).place();
        code = plain.stream().map(Word::text).collect(Collectors.joining(" "));
        plain.stream()
                .map(Word::text)
                .filter(text -> Character.isJavaIdentifierStart(text.charAt(0)))
                .forEach(names::add);
    }

    /** Its tree by one rule of the grammar.  */
    public <T extends ParserRuleContext> T parse(Function<ScriptParser, T> rule) {
        checkSize();
        lines.clear();
        StringBuilder text = new StringBuilder();
        boolean lineEnded = true;
        for (Word word : words) {
            if (lineEnded || !word.place().equals(lines.get(lines.size() - 1))) {
                text.append(lines.isEmpty() ? "" : "\n");
                lines.add(word.place());
            }
            text.append(word.text()).append(' ');
            word.text().chars().filter(each -> each == '\n').forEach(each -> lines.add(word.place()));
            lineEnded = word.text().startsWith("//");
        }
        tokens.setTokenSource(new ScriptLexer(CharStreams.fromString(text.toString())));
        ScriptParser parser = new ScriptParser(tokens);
        // The grammar's one ambiguity is the dangling else, which the first alternative settles.
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        parser.removeErrorListeners();
        parser.addErrorListener(new BaseErrorListener() {
            @Override
            public void syntaxError(
                    Recognizer<?, ?> recognizer,
                    Object symbol,
                    int line,
                    int column,
                    String message,
                    RecognitionException cause) {
                Token token = (Token) symbol;
                String what = token.getType() == Token.EOF ? "end of the script" : '"' + token.getText() + '"';
                throw new ScriptError(placeOf(token), "syntax: unexpected " + what);
            }
        });
        try {
            return rule.apply(parser);
        } catch (StackOverflowError e) {
            throw new ScriptError(place, "this is nested too deep");
        }
    }

    public ScriptPlace placeOf(Token token) {
        return lines.isEmpty() ? place : lines.get(Math.min(token.getLine(), lines.size()) - 1);
    }

    /** The comments between this token and the one before, but for those on that one's line. */
    public List<String> commentsBefore(Token token) {
        List<Token> hidden = Objects.requireNonNullElse(tokens.getHiddenTokensToLeft(token.getTokenIndex()), List.of());
        int before = token.getTokenIndex() - hidden.size() - 1;
        return hidden.stream()
                .filter(comment -> before < 0
                        || !tokens.get(before).getText().equals(";")
                        || tokens.get(before).getLine() != comment.getLine())
                .map(Token::getText)
                .toList();
    }

    /** The comments on the rest of the line that this semicolon ends. */
    public List<String> commentsAfter(Token token) {
        List<Token> hidden =
                Objects.requireNonNullElse(tokens.getHiddenTokensToRight(token.getTokenIndex()), List.of());
        return hidden.stream()
                .filter(comment -> token.getText().equals(";") && comment.getLine() == token.getLine())
                .map(Token::getText)
                .toList();
    }

    private void checkSize() {
        int depth = 0;
        int statements = 0;
        int length = 0;
        for (Word word : words) {
            depth += word.is("(") || word.is("{") ? 1 : word.is(")") || word.is("}") ? -1 : 0;
            statements += word.is(";") ? 1 : 0;
            length = word.is(";") || word.is("{") ? 0 : length + 1;
            if (depth > MAX_DEPTH) {
                throw new ScriptError(word.place(), "brackets are nested deeper than the limit of " + MAX_DEPTH);
            } else if (statements > MAX_STATEMENTS) {
                throw new ScriptError(
                        word.place(), "this is longer than the limit of " + MAX_STATEMENTS + " statements");
            } else if (length > MAX_WORDS_IN_STATEMENT) {
                throw new ScriptError(word.place(), "this statement is longer than the limit of 2,000 words");
            }
        }
    }
}
