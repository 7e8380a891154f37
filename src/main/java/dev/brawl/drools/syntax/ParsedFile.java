package dev.brawl.drools.syntax;

import dev.brawl.drools.bridge.compiler.DrlTokens;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import dev.brawl.drools.bridge.compiler.DroolsParsers.Token;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.drools.sentence.SentenceDictionary;
import dev.brawl.drools.table.PropertyTypes;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsError;
import org.drools.drl.parser.DroolsParserException;
import org.drools.drl.parser.ParserError;

/**
 * The syntax tree of one file.
 *
 * @param source its text
 * @param parsed its DRL, with the parts that have syntax errors blanked out
 * @param tree what that holds
 * @param lost the tokens of the conditions that are blanked out
 * @param lostNames the names of the declarations that are
 */
public record ParsedFile(DrlSource source, String parsed, PackageDescr tree, List<Token> lost, Set<String> lostNames) {
    private static final int MAX_SYNTAX_ERRORS = 20;
    private static final Pattern THROWN =
            Pattern.compile("Line (\\d+):\\d+ unexpected exception at input ('.*?')\\. .*");

    /** The files of a pack. Throws a {@link BadInputException} if one cannot be parsed, even in part. */
    public static List<ParsedFile> parseAll(PackSource pack, ClassLoader loader, PackProblems problems) {
        List<ParsedFile> files = new ArrayList<>();
        SentenceDictionary language = new SentenceDictionary(pack.dslFiles(), problems::add);
        PropertyTypes types = DrlSource.typesOf(pack, language, loader);
        pack.warnings().forEach(problems::add);
        List<DrlSource> sources = new ArrayList<>();
        SizeLimits sizes = new SizeLimits();
        for (RuleFile file : pack.ruleFiles()) {
            try {
                DrlSource source = DrlSource.of(file, language, types, problems);
                sizes.add(source);
                sources.add(source);
            } catch (BadInputException e) {
                e.getProblems().forEach(problems::add);
            }
            if (sizes.isFull()) {
                problems.throwIfAnyError();
            }
        }
        sources.forEach(source -> parse(source, problems).ifPresent(files::add));
        if (files.size() < pack.ruleFiles().size()) {
            // The other files may use what a broken one declares.
            problems.throwIfAnyError();
        }
        return files;
    }

    /** Blanks out each broken part and tries again, so that one mistake neither hides others nor causes more. */
    static Optional<ParsedFile> parse(DrlSource source, PackProblems problems) {
        SyntaxRecovery recovery = new SyntaxRecovery(source);
        while (recovery.brokenParts() < MAX_SYNTAX_ERRORS) {
            DrlParser parser = DroolsParsers.drl();
            PackageDescr tree = null;
            try {
                // The parser would take a last line comment without a line feed for a mistake.
                tree = parser.parse(false, recovery.text() + "\n");
            } catch (DroolsParserException e) {
                problems.add(source.error(0, "cannot be parsed: " + e.getMessage()));
                return Optional.empty();
            }
            if (!parser.hasErrors()) {
                return Optional.of(new ParsedFile(
                        source,
                        recovery.text(),
                        tree == null ? new PackageDescr() : tree,
                        recovery.lost,
                        recovery.lostNames));
            }
            DroolsError error = parser.getErrors().get(0);
            int lastLine = source.drlLineAt(source.drl().stripTrailing().length());
            // Where the parser itself has thrown, as it does for eval(), only its message has the line.
            Matcher thrown = THROWN.matcher(error.getMessage());
            int row = thrown.lookingAt()
                    ? Integer.parseInt(thrown.group(1))
                    : error.getLines().length == 0 ? 0 : error.getLines()[0];
            boolean placed = row >= 1 && row <= lastLine;
            int line = placed ? row : lastLine;
            int column = placed && error instanceof ParserError parse ? parse.getCol() : -1;
            int broken = recovery.brokenParts();
            boolean recovered = recovery.blankAround(line, column);
            if (!recovered || recovery.brokenParts() > broken) {
                problems.add(new Problem(
                        Problem.Severity.ERROR,
                        source.file().name(),
                        source.line(line),
                        source.column(column),
                        reworded(error)));
            }
            if (!recovered) {
                break;
            }
        }
        return Optional.empty();
    }

    /** The words of all that a rule of its pack can depend on: what is outside rules and the bodies of functions. */
    public List<String> sharedWords() {
        char[] rest = parsed.toCharArray();
        for (RuleDescr rule : tree.getRules()) {
            if (!rule.isQuery()) {
                Arrays.fill(rest, rule.getStartCharacter(), rule.getEndCharacter(), ' ');
            }
        }
        for (FunctionDescr function : tree.getFunctions()) {
            int end = function.getEndCharacter();
            Arrays.fill(rest, Math.min(end, parsed.indexOf('{', function.getStartCharacter())), end, ' ');
        }
        return DrlTokens.words(new String(rest));
    }

    /** The words that were left out of this rule. */
    public List<String> lostFrom(RuleDescr rule) {
        return lost.stream()
                .filter(token -> token.start() >= rule.getStartCharacter() && token.start() < rule.getEndCharacter())
                .map(Token::text)
                .toList();
    }

    private static String reworded(DroolsError error) {
        return "syntax: "
                + error.getMessage()
                        .lines()
                        .findFirst()
                        .orElse("")
                        .replaceFirst(THROWN.pattern(), "unexpected $2")
                        .replaceFirst("^\\[ERR \\d+] Line -?\\d+:-?\\d+ ", "")
                        .replaceFirst("^(mismatched input|no viable alternative at input)", "unexpected")
                        .replace("'<eof>'", "end of file")
                        .replace("'<EOF>'", "end of file");
    }
}
