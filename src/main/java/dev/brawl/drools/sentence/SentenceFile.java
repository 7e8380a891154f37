package dev.brawl.drools.sentence;

import dev.brawl.base.Names;
import dev.brawl.drools.pack.DrlText;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.drools.pack.Translation;
import dev.brawl.model.Problem;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Reads a {@code .dslr} file. What stands outside its rules is DRL, and a rule with an error is left out. */
@RequiredArgsConstructor(access = AccessLevel.PRIVATE)
public final class SentenceFile {
    private static final String CURLY = "[" + DrlText.CURLY_QUOTES + "]";
    private static final Pattern TEXT_OR_COMMENT = Pattern.compile("\"((?:[^\"\\\\\n]++|\\\\.)*+)\"|" + CURLY + "([^\n"
            + DrlText.CURLY_QUOTES + "]*+)" + CURLY + "|'(?:[^'\\\\\n]|\\\\.)'|//.*|#.*|(?s:/\\*.*?\\*/|(/\\*).*)");
    private static final Pattern RULE = Pattern.compile("(?i)rule\\b(?!-):?");
    private static final Pattern WHEN = Pattern.compile("(?i)\\bwhen\\b:?");
    private static final Pattern THEN = Pattern.compile("(?i)\\bthen\\b:?");
    private static final Pattern END = Pattern.compile("(?i)(?:^|(?<!\\bthe) )end[.;]?$");

    private final RuleFile file;
    private final SentenceDictionary language;
    private final Consumer<Problem> problems;
    private final Placeholders texts = new Placeholders("zq");
    /** The same placeholders for lines of DRL and Java, which keep their backslash escapes. */
    private final Placeholders code = new Placeholders("zq");

    private final Translation translation = new Translation();

    private @Nullable SentenceRule rule;
    private @Nullable RulePart part;
    private int line;
    private boolean broken;

    /** The file as DRL. */
    public static Translation translate(RuleFile file, SentenceDictionary language, Consumer<Problem> problems) {
        return new SentenceFile(file, language, problems).read();
    }

    private Translation read() {
        for (String text : masked().split("\n", -1)) {
            line++;
            readLine(text.replaceAll("\\h+", " ").strip());
        }
        closeUnfinished();
        return translation;
    }

    /** The text with no comments, and with nothing but a mask between each pair of quotes. */
    private String masked() {
        return TEXT_OR_COMMENT.matcher(file.text()).replaceAll(found -> {
            if (found.group(3) != null) {
                refuse(
                        file.text().substring(0, found.start()).split("\n", -1).length,
                        "this comment has no closing */");
            }
            if (found.group(1) == null && found.group(2) == null) {
                boolean character = found.group().startsWith("'");
                return character
                        ? Matcher.quoteReplacement(found.group())
                        : found.group().replaceAll("[^\n]", "");
            }
            // A backslash is itself, unless it protects a quote or another backslash.
            String text =
                    found.group(1) == null ? found.group(2) : found.group(1).replaceAll("\\\\([\"\\\\])", "$1");
            code.hide(found.group(1) == null ? DrlText.escape(text) : found.group(1));
            return '"' + texts.hide(DrlText.escape(text)) + '"';
        });
    }

    private void readLine(String text) {
        Matcher start = RULE.matcher(text);
        if (start.lookingAt()) {
            closeUnfinished();
            rule = new SentenceRule(line, this::refuse);
            readInside(rule, "rule " + text.substring(start.end()));
        } else if (rule != null) {
            readInside(rule, text);
        } else if (WHEN.matcher(text).lookingAt()) {
            rule = new SentenceRule(line, this::refuse);
            refuse(line, "a rule starts with its name; put a line such as rule \"Last stand\" before this one");
            readInside(rule, text);
        } else if (!text.matches("(?i)expander .*")) {
            translation.add(code.reveal(text), line);
        }
    }

    private void readInside(SentenceRule open, String text) {
        if (text.startsWith(">") && part != null) {
            open.add(part, new SentenceDictionary.Meaning(code.reveal(text.substring(1)), false), line);
            return;
        }
        Matcher keyword = (part == null ? WHEN : part == RulePart.WHEN ? THEN : END).matcher(text);
        if (keyword.find()) {
            readPiece(open, text.substring(0, keyword.start()));
            if (part == RulePart.THEN) {
                close(open);
            } else {
                part = part == null ? RulePart.WHEN : RulePart.THEN;
                readInside(open, text.substring(keyword.end()).strip());
            }
        } else if (part != RulePart.THEN && Names.fold(text).equals("end")) {
            refuse(open.line, "this rule has no \"" + (part == null ? "when" : "then") + "\"");
            close(open);
        } else {
            readPiece(open, text);
        }
    }

    private void readPiece(SentenceRule open, String text) {
        if (part == null) {
            String heading = text.strip().replaceFirst("^rule +(?![\"' ])(.+)", "rule \"$1\"");
            boolean attribute = heading.matches("(?i)(salience|activation-group|no-loop|enabled) .*");
            open.addHeading(attribute ? Names.fold(heading) : heading, line);
            return;
        }
        String sentence = text.replace('\u2019', '\'')
                .replaceAll("(?i)\\bspawn an ", "spawn a ")
                .replaceFirst("(?i)^\\s*(-\\s*)?((and|but) )?", "")
                .replaceFirst("(?i)(\\s+and|[\\s.,;/]){1,9}$", "");
        if (sentence.isEmpty()) {
            return;
        }
        try {
            if (sentence.contains("{")) {
                throw new IllegalArgumentException("a sentence has no braces; put a value in their place");
            }
            for (SentenceDictionary.Meaning meaning : language.translate(sentence, part)) {
                open.add(part, meaning, line);
            }
        } catch (IllegalArgumentException e) {
            refuse(line, String.valueOf(e.getMessage()));
        }
    }

    private void closeUnfinished() {
        if (rule != null) {
            refuse(rule.line, "this rule has no \"end\"");
            close(rule);
        }
    }

    private void close(SentenceRule open) {
        if (!broken) {
            open.finish(line).forEach(piece -> translation.add(texts.reveal(piece.code()), piece.line()));
        }
        rule = null;
        part = null;
        broken = false;
    }

    private void refuse(int at, String message) {
        broken = true;
        problems.accept(Problem.error(file.name(), at, texts.reveal(message)));
    }
}
