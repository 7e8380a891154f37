package dev.brawl.drools.advice;

import dev.brawl.drools.advice.RuleExcerpt.Part;
import dev.brawl.drools.advice.RuleExcerpt.Word;
import dev.brawl.drools.pack.DrlText;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Looks for the usual causes among the tokens of a rule that does not parse. The parsers say only where they gave up. */
final class SyntaxMistakes {
    private static final String NAME = "[A-Za-z]\\w*";
    private static final String VARIABLE = "\\$\\w+";
    private static final String ANY_NAME = "[$A-Za-z][$\\w]*";
    private static final String TEXT = "\".*";
    private static final String DIGITS = "\\d+";
    private static final String COMPARISON = "[<>]=?|[=!]=";

    private static final Symptom NO_END =
            anywhere(w -> w.index == 0 && w.ruleLacks("end"), "this rule has no \"end\" after its commands");

    /** The likeliest come first. In a message, {@code %s} is the token that was found. */
    private static final List<Symptom> SYMPTOMS = List.of(
            anywhere(
                    w -> w.is(0, "[" + DrlText.CURLY_QUOTES + "\u2018\u2019]"),
                    "%s is a curly quote, as word processors write; type a straight \" instead"),
            anywhere(
                    w -> w.is(0, "[\u00A0\u200B\u202F]"),
                    "this is a special space, as web pages have; type an ordinary one"),
            anywhere(w -> w.is(0, "[\u2013\u2014\u2212]"), "%s is a dash; type a minus sign, -"),
            anywhere(w -> w.is(0, "#") && w.startsLine(0), "a comment starts with // here, and not with #"),
            anywhere(
                    w -> w.text.startsWith("\"") && w.text.contains("\n") && !w.is(-1, "\"\""),
                    "this quote is never closed"),
            anywhere(
                    w -> w.is(-1, "(?i)when", "(?i)an?|the|anyone") && !w.is(1, "[:(]"),
                    "sentences belong in a file whose name ends in .dslr; rename this one"),
            anywhere(
                    w -> w.is(0, "(?!rule|when|then|end)(?i:rule|when|then|end)")
                            && (w.startsLine(0) || w.is(-1, TEXT + "|\\)")),
                    "write \"%s\" in lower case"),
            anywhere(
                    w -> w.index == 1
                            && w.is(
                                    -1,
                                    "rule",
                                    "\\w+",
                                    "(?!when|extends|salience|enabled|dialect|timer|duration|calendars|attributes|(no|agenda|activation|auto|lock|ruleflow|date)$)\\w+")
                            && !w.startsLine(1),
                    "put the rule's name in double quotes"),
            anywhere(w -> w.index == 0 && w.is(0, "when"), "a rule starts with its name, as in: rule \"Last stand\""),
            in(Part.HEADING, w -> w.is(0, "enabled", "when"), "write true or false after \"enabled\""),
            anywhere(w -> w.index == 0 && w.ruleLacks("when"), "this rule has no \"when\" before its event"),
            anywhere(
                    w -> w.startsLine(0)
                            && w.depth == 0
                            && (w.is(0, ANY_NAME, "\\.", NAME, "\\(") || w.is(0, "end"))
                            && w.ruleLacks("then"),
                    "\"then\" is missing: it goes between the conditions and the commands"),
            anywhere(w -> w.index == 0 && w.ruleLacks("then"), "this rule has no \"then\""),
            NO_END,
            in(
                    Part.CONDITIONS,
                    w -> w.is(0, NAME, "then") && (w.is(-1, "when") || w.is(-3, "when", VARIABLE, ":")),
                    "an event needs brackets, even with nothing in them: %s()"),
            in(
                    Part.CONDITIONS,
                    w -> w.is(-1, VARIABLE, "=", NAME, "[,()]"),
                    "a name is bound with a colon, as in $self : self; == compares"),
            new Symptom(
                    w -> w.part == Part.CONDITIONS
                            && w.touchesNext(0)
                            && (w.text + w.at(1).text).matches("=<|=>|<>|===|!=="),
                    w -> w.text + w.at(1).text + " is no comparison; write <=, >=, == or !="),
            in(Part.CONDITIONS, w -> w.is(0, "="), "write == to compare; one = assigns"),
            in(
                    Part.CONDITIONS,
                    w -> w.depth > 0 && w.is(0, "and|or|AND|OR", "[a-z!].*"),
                    "inside brackets, \"%s\" is written differently: a comma or && for and, || for or"),
            in(
                    Part.CONDITIONS,
                    w -> w.is(-1, "[\\d.]+", "%", "[,)]"),
                    "there are no percentages; write a share as in self.health * 2 < self.maxHealth"),
            in(
                    Part.CONDITIONS,
                    w -> w.is(-2, COMPARISON, DIGITS + "|" + TEXT, "(?!(from|in|not|and|or|then)$)[a-z!$][$\\w]*"),
                    "a comma is missing before this condition"),
            anywhere(
                    w -> w.index == 2
                            && w.is(
                                    -2,
                                    "rule",
                                    TEXT,
                                    "(?!(when|extends|salience|activation|agenda|no|enabled|dialect|lock|auto)$)[a-z]\\w*"),
                    "\"%s\" is no attribute; before \"when\" stand salience, activation-group or enabled"),
            in(
                    Part.COMMANDS,
                    w -> w.is(0, "void", NAME, "="),
                    "a variable has a type here, such as int or Entity; the event's values are bound after \"when\", as in $self : self"),
            in(
                    Part.CONDITIONS,
                    w -> w.depth > 0 && w.is(0, "not", "(?!in$|contains|matches|memberOf)[a-z]\\w*"),
                    "inside brackets, write ! for \"not\""),
            in(Part.CONDITIONS, w -> w.is(0, ",", "\\)"), "nothing follows this comma"),
            in(
                    Part.CONDITIONS,
                    w -> w.is(0, "->") || ((w.is(0, "-", ">") || w.is(0, ":", ":")) && w.touchesNext(0)),
                    "a condition cannot hold a lambda; put it in a function, and call that"),
            new Symptom(
                    w -> w.part == Part.CONDITIONS
                            && w.depth > 0
                            && w.is(0, ANY_NAME, ":=?")
                            && w.is(-1, "[(,;]")
                            && bindsTooMuch(w),
                    w -> "put the whole value of " + w.text + " in brackets, as in " + w.text + " : (...)"),
            new Symptom(
                    w -> w.part == Part.CONDITIONS && w.is(-1, COMPARISON, DIGITS, ",", DIGITS) && w.touchesNext(1),
                    w -> "write " + w.text + "," + w.at(2).text
                            + " with a decimal point; a comma separates conditions"),
            in(
                    Part.CONDITIONS,
                    w -> w.depth == 0 && w.startsLine(0) && w.is(-1, "\\)", "[$a-z][$\\w]*", "\\.|" + COMPARISON),
                    "a condition goes inside the event's brackets, after a comma"),
            new Symptom(
                    w -> w.part == Part.COMMANDS && w.startsLine(0) && w.is(0, VARIABLE, "\\.", NAME, ";"),
                    w -> "a command needs brackets, even with nothing in them: " + w.text + "." + w.at(2).text + "()"));

    private record Symptom(Predicate<Word> shows, Function<Word, String> message) {
        Optional<Cause> find(RuleExcerpt rule) {
            return rule.words.stream().filter(shows).findFirst().map(word -> new Cause(word.spot, message.apply(word)));
        }
    }

    /** A cause, and where it is. */
    record Cause(RuleExcerpt.Spot spot, String message) {}

    private SyntaxMistakes() {}

    /** A rule with no end runs on into the next one, and the parser reports the error there. */
    static Optional<Cause> find(RuleExcerpt before, RuleExcerpt rule) {
        return NO_END.find(before)
                .filter(cause ->
                        before.first != rule.first && before.words.stream().noneMatch(word -> word.text.contains("\n")))
                .or(() -> SYMPTOMS.stream()
                        .map(symptom -> symptom.find(rule))
                        .flatMap(Optional::stream)
                        .findFirst())
                .or(() -> unbalanced(rule))
                .or(() -> missingSemicolon(rule));
    }

    /** After this variable's colon, Drools' parser takes no sign, cast or {@code ?} outside brackets. */
    private static boolean bindsTooMuch(Word variable) {
        boolean choice = false;
        for (int i = 2; variable.is(i, "(?s).*") && !choice; i++) {
            if (variable.at(i).depth <= variable.depth && variable.is(i, "[,)]|then")) {
                break;
            }
            choice = variable.at(i).depth == variable.depth && variable.is(i, "\\?");
        }
        return choice
                || variable.is(2, "[-+!~]", "\\D.*")
                || variable.is(2, "\\(", NAME, "\\)", "(?!(in|not|matches|contains|memberOf)$)[$\\w(].*");
    }

    private static Symptom anywhere(Predicate<Word> shows, String message) {
        return new Symptom(shows, word -> message.replace("%s", word.text));
    }

    private static Symptom in(Part part, Predicate<Word> shows, String message) {
        return anywhere(word -> word.part == part && shows.test(word), message);
    }

    private static Optional<Cause> unbalanced(RuleExcerpt rule) {
        Deque<Word> open = new ArrayDeque<>();
        for (Word word : rule.words) {
            if (word.is(0, "[({]")) {
                open.push(word);
            } else if (word.is(0, "[)}]")) {
                if (open.isEmpty()) {
                    return Optional.of(new Cause(word.spot, "this " + word.text + " closes nothing"));
                } else if (open.getFirst().text.equals("(") != word.text.equals(")")) {
                    break;
                }
                open.pop();
            }
        }
        return Optional.ofNullable(open.peek())
                .map(word -> new Cause(word.spot, "this " + word.text + " is never closed"));
    }

    private static Optional<Cause> missingSemicolon(RuleExcerpt rule) {
        boolean control = false;
        for (Word word : rule.words) {
            if (word.startsLine(0) || word.is(-1, "[;{}]|then")) {
                control = word.is(0, "if|for|while|else|end|then|modify");
            }
            boolean last = word.is(1, "}|end") || (word.startsLine(1) && word.is(1, ANY_NAME));
            if (word.part == Part.COMMANDS && !control && last && word.is(0, "(?!then$).*[\\w)\"]")) {
                RuleExcerpt.Spot after =
                        new RuleExcerpt.Spot(word.spot.line(), word.spot.column() + word.text.length());
                return Optional.of(new Cause(after, "a \";\" is missing after this command"));
            }
        }
        return Optional.empty();
    }
}
