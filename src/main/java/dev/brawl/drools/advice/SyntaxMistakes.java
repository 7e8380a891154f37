package dev.brawl.drools.advice;

import dev.brawl.drools.pack.DrlText;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Looks for the usual causes in a rule that does not parse. The parsers say only where they gave up. */
final class SyntaxMistakes {
    private static final String IN_CONDITIONS = "(?s)\\bwhen\\b(?:(?!\\bthen\\b).){0,2000}?";
    private static final String IN_COMMANDS = "(?s)\\bthen\\b.*?";

    private static final Symptom NO_END =
            new Symptom("(?s)\\A\\s*(rule)\\b(?!.*\\bend\\b)", "this rule has no \"end\" after its commands");

    /** Each pattern's last group is the place; {@code %s} in the message is its text. */
    private static final List<Symptom> SYMPTOMS = List.of(
            new Symptom(
                    "([" + DrlText.CURLY_QUOTES + "\u2018\u2019])",
                    "%s is a curly quote, as word processors write; type a straight \" instead"),
            new Symptom("([\u00A0\u200B\u202F])", "this is a special space, as web pages have; type an ordinary one"),
            new Symptom("([\u2013\u2014\u2212])", "%s is a dash; type a minus sign, -"),
            new Symptom("(?m)^\\h*(#)", "a comment starts with // here, and not with #"),
            new Symptom("(?m)^[^\"\n]*+(?:\" *+\"[^\"\n]*+)*+(\")", "this quote is never closed"),
            new Symptom(
                    "(?im)(?:^|\\s)when\\s+((?:an?|the|anyone)\\s)",
                    "sentences belong in a file whose name ends in .dslr; rename this one"),
            new Symptom(
                    "(?m)(?:^\\h*|[\")]\\h+)(?!rule|when|then|end)((?i:rule|when|then|end))\\b",
                    "write \"%s\" in lower case"),
            new Symptom(
                    "\\A\\s*rule\\h+(\\w+\\h+(?!when|extends|salience)\\w+)", "put the rule's name in double quotes"),
            new Symptom("\\A\\s*(when)\\b", "a rule starts with its name, as in: rule \"Last stand\""),
            new Symptom("(?s)\\A\\s*(rule)\\b(?!.*\\bwhen\\b)", "this rule has no \"when\" before its event"),
            new Symptom(
                    "(?s)\\A(?!.*\\bthen\\b)\\s*rule\\b.*?\n\\h*([$\\w]+\\.\\w+\\(|end\\b)",
                    "\"then\" is missing: it goes between the conditions and the commands"),
            new Symptom("(?s)\\A\\s*(rule)\\b(?!.*\\bthen\\b)", "this rule has no \"then\""),
            NO_END,
            new Symptom(
                    "\\bwhen\\s+(?:\\$\\w+\\s*:\\s*)?([A-Za-z]\\w*+)\\s+then\\b",
                    "an event needs brackets, even with nothing in them: %s()"),
            new Symptom(
                    IN_CONDITIONS + "\\$\\w+\\s*(=)\\s*[A-Za-z]\\w*\\s*[,()]",
                    "a name is bound with a colon, as in $self : self; == compares"),
            new Symptom(IN_CONDITIONS + "(=<|=>|<>|===|!==)", "%s is no comparison; write <=, >=, == or !="),
            new Symptom(IN_CONDITIONS + "(?<![=!<>:])(=)(?!=)", "write == to compare; one = assigns"),
            new Symptom(
                    IN_CONDITIONS + "\\((?:[^()]|\\([^()]*+\\)){1,200}?\\s(and|or|AND|OR)\\s+[a-z!]",
                    "inside brackets, \"%s\" is written differently: a comma or && for and, || for or"),
            new Symptom(
                    IN_CONDITIONS + "\\d(%)\\s*[,)]",
                    "there are no percentages; write a share as in self.health * 2 < self.maxHealth"),
            new Symptom(
                    IN_CONDITIONS + "[<>=]\\s*(?:\\d+|\" *\")\\s+(?!(?:from|in|not|and|or|then)\\b)([a-z!$])",
                    "a comma is missing before this condition"),
            new Symptom(
                    "(?s)\\A\\s*rule\\s+\" *\"\\s+(?!when|extends|salience|activation|agenda|no-loop|enabled|dialect|lock-on|auto-focus)([a-z][\\w-]*)",
                    "\"%s\" is no attribute; before \"when\" stand salience, activation-group or enabled"),
            new Symptom(
                    IN_COMMANDS + "\\b(void)\\s+\\w+\\s*=",
                    "a variable has a type here, such as int or Entity; the event's values are bound after \"when\", as in $self : self"),
            new Symptom(
                    IN_CONDITIONS + "\\([^()]*?(?<=[(,\\s])(not)\\s+(?!in|contains|matches|memberOf)[a-z]",
                    "inside brackets, write ! for \"not\""),
            new Symptom(IN_CONDITIONS + "(,)\\s*\\)", "nothing follows this comma"),
            new Symptom(
                    IN_CONDITIONS + "[<>=]\\s*(\\d+,\\d+)",
                    "write %s with a decimal point; a comma separates conditions"),
            new Symptom(
                    IN_CONDITIONS + "\\)\\s*\n\\h*([$a-z][\\w$]*+(?:\\.\\w++)*+\\h*[<>=!])",
                    "a condition goes inside the event's brackets, after a comma"),
            new Symptom(
                    IN_COMMANDS + "(?m:^)\\h*(\\$\\w+\\.\\w+)\\h*;",
                    "a command needs brackets, even with nothing in them: %s()"));

    private record Symptom(Pattern pattern, String message) {
        Symptom(String pattern, String message) {
            this(Pattern.compile(pattern), message);
        }

        Optional<Cause> find(RuleExcerpt rule) {
            Matcher match = pattern.matcher(rule.bare);
            int group = match.groupCount();
            return match.find()
                    ? Optional.of(new Cause(rule.spot(match.start(group)), message.replace("%s", match.group(group))))
                    : Optional.empty();
        }
    }

    /** A cause, and where it is. */
    record Cause(RuleExcerpt.Spot spot, String message) {}

    private SyntaxMistakes() {}

    /** A rule with no end runs on into the next one, and the parser reports the error there. */
    static Optional<Cause> find(RuleExcerpt before, RuleExcerpt rule) {
        return NO_END.find(before)
                .filter(cause -> before.first != rule.first)
                .or(() -> SYMPTOMS.stream()
                        .flatMap(symptom -> symptom.find(rule).stream())
                        .findFirst())
                .or(() -> unbalanced(rule))
                .or(() -> missingSemicolon(rule));
    }

    private static Optional<Cause> unbalanced(RuleExcerpt rule) {
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < rule.bare.length(); at++) {
            char letter = rule.bare.charAt(at);
            if (letter == '(' || letter == '{') {
                open.push(at);
            } else if (letter == ')' || letter == '}') {
                if (open.isEmpty()) {
                    return Optional.of(new Cause(rule.spot(at), "this " + letter + " closes nothing"));
                } else if ((rule.bare.charAt(open.getFirst()) == '(') != (letter == ')')) {
                    break;
                }
                open.pop();
            }
        }
        return Optional.ofNullable(open.peek())
                .map(at -> new Cause(rule.spot(at), "this " + rule.bare.charAt(at) + " is never closed"));
    }

    private static Optional<Cause> missingSemicolon(RuleExcerpt rule) {
        Matcher then = Pattern.compile("\\bthen\\b").matcher(rule.bare);
        Matcher open = Pattern.compile("(?m)(?:^|\\bthen\\b|[;{}])\\h*+(?!(?:if|for|while|else|end|then)\\b)"
                        + "[^;{}\n]*?[\\w)\"]()(?=\\h*\n\\s*[$\\w}]|\\h*}|\\h+end\\b)")
                .matcher(rule.bare);
        if (!then.find()) {
            return Optional.empty();
        }
        while (open.find()) {
            if (open.start() >= then.start()) {
                return Optional.of(new Cause(rule.spot(open.start(1)), "a \";\" is missing after this command"));
            }
        }
        return Optional.empty();
    }
}
