package dev.brawl.drools.advice;

import dev.brawl.base.Names;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import dev.brawl.drools.bridge.compiler.DroolsParsers.Token;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.drools.pack.Workbook;
import dev.brawl.drools.sentence.Phrases;
import dev.brawl.model.Problem;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives each error of one file its designer's wording, its line of source and the column for a caret. */
public final class ErrorExplainer {
    /** The first name that a message quotes is what it is about. */
    private static final Pattern CULPRIT = Pattern.compile("\"(?!then\")([\\w$.]+)\"|^(\\$\\w+)");

    private static final Pattern LACKING = Pattern.compile("\\w+ has no \"(\\w+)\" \\(it has (.*?)\\).*");

    private static final Pattern TITLE = Pattern.compile("(?i)\\W*rule ?table");

    private final RuleFile file;
    private final List<String> lines;
    private final String kind;

    /** For the errors of this file. */
    public ErrorExplainer(RuleFile file) {
        this.file = file;
        this.lines = file.text().lines().toList();
        this.kind = PackSource.extensionOf(file.name());
    }

    /** The error as the designer should read it; with no message if it only follows from another. */
    public Problem explain(Problem error, RuleScope scope) {
        if (!error.isError() || error.line() < 1 || error.line() > lines.size()) {
            return error;
        }
        if (error.message().startsWith("syntax") && kind.equals(".drl")) {
            RuleExcerpt rule = new RuleExcerpt(lines, error.line());
            Optional<SyntaxMistakes.Cause> cause =
                    SyntaxMistakes.find(new RuleExcerpt(lines, Math.max(1, rule.first - 1)), rule);
            if (cause.isPresent()) {
                return at(cause.get().spot(), cause.get().message());
            }
        }
        String message = new JavaErrors(error.message(), error.line(), scope)
                .reworded()
                .replaceFirst("^(syntax: .*) in rule \".*", "$1");
        message = kind.equals(".dslr") ? inSentences(message, error.line()) : message;
        Matcher culprit = CULPRIT.matcher(message);
        Optional<RuleExcerpt.Spot> spot = Optional.empty();
        if (culprit.find() && !message.startsWith("cell ")) {
            String name = culprit.group(1) == null ? culprit.group(2) : culprit.group(1);
            Pattern word = Pattern.compile("(?<![\\w])" + Pattern.quote(name) + "(?!\\w)");
            spot = kind.startsWith(".drl.") ? inTable(word, error.line()) : inRule(name, error);
        }
        RuleExcerpt.Spot place = spot.orElse(new RuleExcerpt.Spot(error.line(), error.column()));
        if (kind.equals(Workbook.EXTENSION) && spot.isPresent()) {
            String before = lines.get(place.line() - 1).substring(0, place.column());
            return at(
                    place,
                    "cell "
                            + Workbook.address(
                                    place.line(), Workbook.cells(before).size() - 1) + ": " + message);
        }
        boolean needsRow = kind.equals(".drl.csv") && !message.startsWith("cell ");
        return at(place, (needsRow && !message.isEmpty() ? rowOf(place.line()) : "") + message);
    }

    /** A sentence that names a value which its event lacks is told so in its own words. */
    private String inSentences(String message, int line) {
        Matcher lacking = LACKING.matcher(message);
        String property = lacking.matches() ? lacking.group(1) : "";
        Map<String, String> phrases = Phrases.like(property);
        String phrase = phrases.get(property);
        if (phrase == null || !Names.fold(lines.get(line - 1)).contains(phrase)) {
            return message;
        }
        List<String> known = Stream.of(lacking.group(2).split(", ", -1))
                .filter(phrases::containsKey)
                .map(phrases::get)
                .toList();
        String other = phrase.equals("the damage")
                ? "; \"the damage\" belongs in a rule such as: When an enemy takes damage"
                : "";
        return "\"" + phrase + "\" is not known at the moment that this rule is about"
                + (known.isEmpty() ? "" : "; here you can write \"" + String.join("\" or \"", known) + "\"") + other;
    }

    /** A cell of several lines makes the rows below it differ from the lines of the file. */
    private String rowOf(int line) {
        int row = 1;
        long quotes = 0;
        for (String before : lines.subList(0, line - 1)) {
            quotes += before.chars().filter(letter -> letter == '"').count();
            row += quotes % 2 == 0 ? 1 : 0;
        }
        return row == line ? "" : "row " + row + ": ";
    }

    /** Whether the error says nothing but that something else went wrong on its line. */
    public static boolean isOpaque(Problem error) {
        return error.message().endsWith(JavaErrors.OPAQUE);
    }

    /** A statement may go on for some lines after the one that its error names. */
    private Optional<RuleExcerpt.Spot> inRule(String name, Problem error) {
        for (int line = error.line(); line <= Math.min(lines.size(), error.line() + 5); line++) {
            String text = lines.get(line - 1);
            List<Token> tokens = DroolsParsers.tokens(text);
            for (Token token : tokens) {
                int start = token.start() + (token.text().equals("$" + name) ? 1 : 0);
                boolean whole = token.start() + token.text().length() <= start + name.length();
                if (text.startsWith(name, start) && whole && (line > error.line() || start >= error.column() - 1)) {
                    return Optional.of(new RuleExcerpt.Spot(line, start + 1));
                }
            }
            if (error.column() > 0
                    || !kind.equals(".drl")
                    || tokens.stream().anyMatch(token -> token.text().equals(";"))) {
                break;
            }
        }
        return Optional.empty();
    }

    /** A mistake in a column's code is in every row. It is shown once, where it is written. */
    private Optional<RuleExcerpt.Spot> inTable(Pattern word, int row) {
        int title = row;
        while (title > 1 && !TITLE.matcher(lines.get(title - 1)).lookingAt()) {
            title--;
        }
        for (int line = title + 1; line <= row; line++) {
            Matcher match = word.matcher(lines.get(line - 1));
            if ((line <= title + 3 || line == row) && match.find()) {
                return Optional.of(new RuleExcerpt.Spot(line, match.start() + 1));
            }
        }
        return Optional.empty();
    }

    private Problem at(RuleExcerpt.Spot spot, String message) {
        return new Problem(
                Problem.Severity.ERROR, file.name(), spot.line(), spot.column(), message, lines.get(spot.line() - 1));
    }
}
