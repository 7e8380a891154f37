package dev.brawl.lsp;

import dev.brawl.base.Names;
import dev.brawl.model.Problem;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;

/** Puts a problem at the words that it is about, and makes a quick fix of its suggestion. */
final class Markers {
    static final String SOURCE = "brawl";

    private static final Pattern QUOTED = Pattern.compile("\"([^\"]++)\"|(?<!\\S)([$@]\\w++)");
    private static final Pattern WORD = Pattern.compile("[$@]?[\\p{L}\\d_]++");
    private static final Pattern DOTTED_WORD = Pattern.compile("[$@]?[\\p{L}\\d_.-]++");
    private static final Pattern SUGGESTION = Pattern.compile("did you mean|the nearest is");
    private static final Pattern NAME_HINT =
            Pattern.compile("(?:did you mean|the nearest is) (?:\"(.+?)\"(?=\\?|$|[;,] )|(\\S+)\\?)");
    private static final Pattern SENTENCE_HINT = Pattern.compile("no sentence reads like this; the nearest is: (.+)");
    /** What parts the sentences of a line, or else a text in quotes. */
    private static final Pattern NO_SENTENCE =
            Pattern.compile("(?i)(\"[^\"]*+\")|\\b(?:when|then|and|but)\\b:?|^\\s*-|\\bend\\W*$|(?://|#).*");

    private static final Pattern PIECE = Pattern.compile("\\S(?:.*[^\\s.,;])?");

    private Markers() {}

    static Diagnostic diagnostic(Problem problem, List<String> lines) {
        int row = Math.max(0, Math.min(lines.size(), problem.line()) - 1);
        String line = lines.get(row);
        int indent = line.length() - line.stripLeading().length();
        int column = Math.min(line.length(), Math.max(0, problem.column() - 1));
        Range range = culprits(problem.message(), line, column)
                .filter(found -> problem.column() == 0 || found.start() <= column + 1)
                .findFirst()
                .or(() -> WORD.matcher(line)
                        .results()
                        .filter(word -> problem.column() > 0 && word.start() == column && column > indent)
                        .findFirst())
                .map(found -> range(row, found.start(), found.end()))
                .orElseGet(() -> {
                    int end = line.stripTrailing().length();
                    return range(row, Math.min(column < end ? Math.max(indent, column) : indent, end), end);
                });
        DiagnosticSeverity severity = problem.isError() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
        return new Diagnostic(range, problem.message(), severity, SOURCE);
    }

    /** The places in the line, from this column on, of the names that a message quotes before its suggestion. */
    private static Stream<MatchResult> culprits(String message, String line, int column) {
        return QUOTED.matcher(SUGGESTION.split(message, -1)[0])
                .results()
                .map(quote -> Objects.requireNonNullElse(quote.group(1), quote.group(2)))
                .flatMap(name -> Pattern.compile("(?i)(?<!\\w)" + Pattern.quote(name) + "(?!\\w)")
                        .matcher(line)
                        .results())
                .filter(found -> found.end() > column);
    }

    /** The change that a diagnostic suggests, if its line still has the mistake. */
    static Optional<TextEdit> fix(Diagnostic diagnostic, List<String> lines) {
        Position start = diagnostic.getRange().getStart();
        if (start.getLine() < 0 || start.getLine() >= lines.size()) {
            return Optional.empty();
        }
        String line = lines.get(start.getLine());
        String message = diagnostic.getMessage();
        Matcher sentence = SENTENCE_HINT.matcher(message);
        if (sentence.matches()) {
            return fixSentence(sentence.group(1), line, start.getLine());
        }
        Matcher hint = NAME_HINT.matcher(message);
        if (!hint.find()) {
            return Optional.empty();
        }
        String meant = Objects.requireNonNullElse(hint.group(1), hint.group(2));
        List<MatchResult> suspects =
                culprits(message, line, start.getCharacter()).toList();
        if (suspects.isEmpty()) {
            suspects = culprits(message, line, 0).toList();
        }
        if (suspects.isEmpty()) {
            // The message does not quote the mistake, so only a word that is like the suggestion will do.
            suspects = Stream.of(WORD, DOTTED_WORD)
                    .flatMap(words -> words.matcher(line).results())
                    .filter(word ->
                            Names.nearest(word.group(), List.of(meant), 2).isPresent())
                    .toList();
        }
        return suspects.stream()
                .filter(suspect -> !suspect.group().equals(meant))
                .min(Comparator.comparing(suspect -> distance(suspect.group(), meant)))
                .map(suspect -> new TextEdit(range(start.getLine(), suspect.start(), suspect.end()), meant));
    }

    /** Of several sentences on a line, the one that is most like the suggestion is replaced. */
    private static Optional<TextEdit> fixSentence(String meant, String line, int row) {
        String parted = NO_SENTENCE
                .matcher(line)
                .replaceAll(found -> found.group(1) == null
                        ? "\n".repeat(found.group().length())
                        : Matcher.quoteReplacement(found.group()));
        return PIECE.matcher(parted)
                .results()
                .min(Comparator.comparing(piece -> distance(piece.group(), meant)))
                .map(piece -> new TextEdit(range(row, piece.start(), piece.end()), meant));
    }

    private static int distance(String one, String other) {
        return LevenshteinDistance.getDefaultInstance().apply(Names.fold(one), Names.fold(other));
    }

    private static Range range(int row, int from, int to) {
        return new Range(new Position(row, from), new Position(row, to));
    }
}
