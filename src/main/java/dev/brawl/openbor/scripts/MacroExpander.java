package dev.brawl.openbor.scripts;

import dev.brawl.model.ScriptFolder;
import dev.brawl.model.ScriptText;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.anarres.cpp.DefaultPreprocessorListener;
import org.anarres.cpp.Feature;
import org.anarres.cpp.LexerException;
import org.anarres.cpp.Preprocessor;
import org.anarres.cpp.Source;
import org.anarres.cpp.StringLexerSource;
import org.anarres.cpp.Token;
import org.anarres.cpp.VirtualFile;

/** The preprocessor of one script. Its macros last from one text to the next, and it never opens a file. */
final class MacroExpander extends Preprocessor {
    /** Tokens read, and characters passed to macros, for one text with its includes. */
    private static final int MAX_WORK = 5_000_000;

    private static final int MAX_DEPTH = 200;
    private static final String UNQUOTED_PATH = "write the path of an include in quotes";

    /** The files being read, innermost first. */
    private final Deque<Open> open = new ArrayDeque<>();

    private final Consumer<ScriptText> imports;
    private final Consumer<ScriptError> missing;
    private ScriptPlace place = new ScriptPlace("", 0);
    private int work;
    private int depth;

    /** A text with its directives as pragmas, since the library has no {@code #import} and includes from disk. */
    private static final class Open extends StringLexerSource {
        final ScriptText script;
        final List<String> paths;

        Open(ScriptText script, List<String> paths) {
            super(withPragmas(script.text(), paths), true);
            this.script = script;
            this.paths = paths;
        }

        private static String withPragmas(String text, List<String> paths) {
            String plain =
                    text.replace("\uFEFF", "").replaceAll("\\r\\n?", "\n").replaceAll("[\\x00\\x1A]", " ");
            return ScriptFinder.INCLUDE.matcher(plain).replaceAll(found -> {
                        paths.add(found.group(2));
                        return "#pragma " + found.group(1) + " " + (paths.size() - 1) + " ";
                    })
                    + "\n";
        }

        ScriptPlace at(int line) {
            return new ScriptPlace(script.file(), script.line() + Math.max(1, line) - 1);
        }
    }

    MacroExpander(Consumer<ScriptText> imports, Consumer<ScriptError> missing) {
        this.imports = imports;
        this.missing = missing;
        addFeature(Feature.KEEPCOMMENTS);
        // The library's lexer warns of what OpenBOR accepts, such as the number 08.
        setListener(new DefaultPreprocessorListener() {
            @Override
            public void handleWarning(Source source, int line, int column, String message) {}

            @Override
            public void handleError(Source source, int line, int column, String message) {
                throw new ScriptError(
                        source instanceof Open file && line > 0 ? file.at(line) : here(),
                        message.startsWith("File not found") ? UNQUOTED_PATH : message.strip());
            }
        });
    }

    /** The words of a text. After a {@link ScriptError} the next text is read afresh. */
    List<Word> expand(ScriptText script) {
        List<Word> words = new ArrayList<>();
        work = 0;
        try {
            while (super.getSource() != null) {
                pop_source();
            }
            enter(script);
            for (Token token = token(); token.getType() != Token.EOF; token = token()) {
                if (token.getType() != Token.WHITESPACE && token.getType() != Token.NL) {
                    work += token.getText().length() / 8;
                    place = super.getSource() instanceof Open file ? file.at(token.getLine()) : here();
                    words.add(new Word(token.getText(), place));
                }
            }
        } catch (ScriptError e) {
            throw e;
        } catch (IOException | LexerException | RuntimeException | StackOverflowError e) {
            // The library meets some malformed directives with an unchecked exception.
            throw refusal("this line cannot be preprocessed");
        }
        return words;
    }

    @Override
    protected void pragma(Token name, List<Token> value) {
        Open from = open.element();
        String index = value.stream()
                .filter(token -> token.getType() == Token.NUMBER)
                .map(Token::getText)
                .findFirst()
                .orElse("");
        boolean isImport = name.getText().equals("import");
        if (!isImport && !name.getText().equals("include")) {
            return;
        }
        String path = from.paths.get(Integer.parseInt(index));
        ScriptFolder folder = from.script.folder();
        ScriptText file = folder.find(path).orElse(null);
        ScriptPlace line = from.at(name.getLine());
        if (file == null) {
            missing.accept(new ScriptError(line, "the script file \"" + path + "\" " + folder.refusal(path)));
        } else if (isImport) {
            imports.accept(file);
        } else if (open.stream()
                        .filter(each -> each.script.file().equals(file.file()))
                        .count()
                > 1) {
            // An include guard ends a circle on its second round.
            throw new ScriptError(line, "\"" + path + "\" includes itself through this line");
        } else {
            enter(file);
        }
    }

    @Override
    protected boolean include(VirtualFile file) {
        throw refusal(UNQUOTED_PATH);
    }

    @Override
    protected Source getSource() {
        if (++work > MAX_WORK) {
            work = 0;
            throw refusal("macros and includes grow past the limit of 5,000,000 words here");
        }
        return super.getSource();
    }

    @Override
    protected void push_source(Source source, boolean autopop) {
        if (depth >= MAX_DEPTH) {
            throw refusal("macros and includes are nested more than " + MAX_DEPTH + " deep");
        }
        // An argument of a macro is the one source that is not popped by itself. Pasting can double its length.
        work += autopop ? 0 : source.toString().length();
        depth++;
        super.push_source(source, autopop);
    }

    @Override
    protected Token pop_source(boolean linemarker) throws IOException {
        depth--;
        if (super.getSource() instanceof Open) {
            open.pop();
        }
        return super.pop_source(linemarker);
    }

    private void enter(ScriptText script) {
        Open file = new Open(script, new ArrayList<>());
        work += script.text().length() / 8;
        push_source(file, true);
        open.push(file);
    }

    private ScriptPlace here() {
        return open.isEmpty() ? place : open.element().at(open.element().getLine());
    }

    private ScriptError refusal(String message) {
        return new ScriptError(here(), message);
    }
}
