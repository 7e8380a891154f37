package dev.brawl.drools.syntax;

import dev.brawl.drools.bridge.DroolsParsers;
import dev.brawl.model.Problem;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsError;
import org.drools.drl.parser.DroolsParserException;
import org.drools.drl.parser.ParserError;

/**
 * The syntax tree of one file.
 *
 * @param source its text
 * @param tree what it holds, less any rules with syntax errors
 */
record ParsedFile(DrlSource source, PackageDescr tree) {
    private static final int MAX_SYNTAX_ERRORS = 20;
    private static final Pattern TOP_LEVEL =
            Pattern.compile("^[ \\t]*(rule|query|declare|function|import|global)\\s", Pattern.MULTILINE);

    /** Blanks out each broken rule and tries again, so that one mistake neither hides others nor causes more. */
    static Optional<ParsedFile> parse(DrlSource source, PackProblems problems) {
        String text = source.drl();
        for (int round = 0; round < MAX_SYNTAX_ERRORS; round++) {
            DrlParser parser = DroolsParsers.drl();
            PackageDescr tree = null;
            try {
                // The parser would take a last line comment without a line feed for a mistake.
                tree = parser.parse(false, text + "\n");
            } catch (DroolsParserException e) {
                problems.add(source.error(0, "cannot be parsed: " + e.getMessage()));
                return Optional.empty();
            }
            if (!parser.hasErrors()) {
                return Optional.of(new ParsedFile(source, tree == null ? new PackageDescr() : tree));
            }
            int line = report(parser.getErrors(), source, problems);
            String rest = withoutRuleAt(line, text, source);
            if (rest.equals(text)) {
                break;
            }
            text = rest;
        }
        return Optional.empty();
    }

    private static int report(List<DroolsError> errors, DrlSource source, PackProblems problems) {
        DroolsError error = errors.get(0);
        int lastLine = source.drlLineAt(source.drl().stripTrailing().length());
        int row = error.getLines().length == 0 ? 0 : error.getLines()[0];
        boolean placed = row >= 1 && row <= lastLine;
        int line = placed ? row : lastLine;
        int column = placed && error instanceof ParserError parse ? source.column(parse.getCol()) : 0;
        String message = error.getMessage()
                .lines()
                .findFirst()
                .orElse("")
                .replaceFirst("^\\[ERR \\d+] Line -?\\d+:-?\\d+ ", "")
                .replaceFirst("^(mismatched input|no viable alternative at input)", "unexpected")
                .replace("'<eof>'", "end of file")
                .replace("'<EOF>'", "end of file");
        problems.add(new Problem(
                Problem.Severity.ERROR, source.file().name(), source.line(line), column, "syntax: " + message));
        return line;
    }

    private static String withoutRuleAt(int line, String text, DrlSource source) {
        int start = -1;
        int end = text.length();
        for (Matcher next = TOP_LEVEL.matcher(text); next.find(); ) {
            if (source.drlLineAt(next.start()) > line) {
                end = next.start();
                break;
            }
            start = next.group(1).equals("rule") ? next.start() : -1;
        }
        return start < 0
                ? text
                : text.substring(0, start) + text.substring(start, end).replaceAll("[^\n]", " ") + text.substring(end);
    }
}
