package dev.brawl.lsp;

import dev.brawl.base.Names;
import dev.brawl.check.KnownModels;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.drools.sentence.RulePart;
import dev.brawl.drools.sentence.SentenceDictionary;
import dev.brawl.model.BadInputException;
import dev.brawl.world.Entity;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.InsertTextFormat;
import org.jspecify.annotations.Nullable;

/** Helps with sentence rules. What is DRL in them is left to the {@link DrlAssistant}. */
@RequiredArgsConstructor
final class SentenceAssistant implements Assistant {
    /** What comes before a sentence on its line. */
    private static final Pattern LEAD =
            Pattern.compile("(?i)^(?:.*\\b(?:when|then)\\b:?)?\\s*+(?:-\\s*+)?(?:(?:and|but)\\s++)?");

    private static final Pattern TEXT = Pattern.compile("\"[^\"]*+\"?|//.*+");
    private static final Pattern KEYWORD =
            Pattern.compile("(?im)\"[^\"\n]*+\"?|(?://|#).*+|\\b(when|then)\\b|^[ \\t]*+(rule\\b|end[ \\t]*+\n)");
    private static final Pattern BEFORE_ANIMATION = Pattern.compile(
            "(?i)\\b(animation|plays?|playing|restart|move|frame \\S+ of|attack with|pose \\S+ as) \"$");
    private static final Pattern BEFORE_MODEL = Pattern.compile("(?i)\\b(an?|any|the|each|no|spawn) \"$");
    private static final Pattern GAP = Pattern.compile("\\{(\\w+)[^{}]*}");
    private static final Pattern NAMED = Pattern.compile("(\\.)?(\\w+)\\(");

    private final KnownModels models;
    /** The pack that the file is in. */
    private final Path pack;
    /** Whether the editor can step through the gaps of a completion. */
    private final boolean snippets;

    @Override
    public List<CompletionItem> complete(Cursor cursor) {
        RulePart part = partAt(cursor);
        if (part == null || isDrl(cursor)) {
            return new DrlAssistant(models).complete(cursor);
        }
        Optional<Cursor.Quoted> quoted = cursor.quoted();
        if (quoted.isPresent()) {
            Cursor start = quoted.get().start();
            return new Choices(start, cursor)
                    .add(CompletionItemKind.Value, textsAfter(start.lineBefore()))
                    .items();
        }
        Map<String, String> keys = new HashMap<>();
        dictionary().examples(part).forEach((key, example) -> keys.putIfAbsent(example, key));
        Cursor start = cursor.movedTo(cursor.lineStart() + leadOf(cursor.lineBefore()));
        return new Choices(start, cursor)
                .add(CompletionItemKind.Text, keys.keySet(), (example, item) -> {
                    String key = keys.getOrDefault(example, example);
                    item.setDetail(key);
                    if (snippets) {
                        item.setInsertTextFormat(InsertTextFormat.Snippet);
                        item.getTextEdit().getLeft().setNewText(snippet(key, example));
                    }
                })
                .add(CompletionItemKind.Keyword, List.of(part == RulePart.WHEN ? "then" : "end"))
                .items();
    }

    /** The column at which the last part of a rule on this line has its first sentence. */
    private static int leadOf(String line) {
        Matcher lead = LEAD.matcher(
                TEXT.matcher(line).replaceAll(text -> "\"".repeat(text.group().length())));
        return lead.lookingAt() ? lead.end() : 0;
    }

    private Collection<String> textsAfter(String words) {
        if (BEFORE_ANIMATION.matcher(words).find()) {
            return DrlAssistant.animationsOf(models, List.of());
        } else if (Names.fold(words).endsWith("command \"")) {
            return models.commands();
        }
        return BEFORE_MODEL.matcher(words).find() ? models.names() : List.of();
    }

    /** The example, with a tab stop at each part that fills a gap of the key. */
    private static String snippet(String key, String example) {
        String regex = Stream.of(GAP.split(key, -1)).map(Pattern::quote).collect(Collectors.joining("(.+?)"));
        Matcher gaps = Pattern.compile(regex).matcher(example);
        StringBuilder snippet = new StringBuilder();
        int from = 0;
        for (int gap = 1; gaps.matches() && gap <= gaps.groupCount(); from = gaps.end(gap++)) {
            snippet.append(escaped(example.substring(from, gaps.start(gap))))
                    .append("${" + gap + ":" + escaped(gaps.group(gap)) + "}");
        }
        return snippet + escaped(example.substring(from));
    }

    private static String escaped(String text) {
        return text.replaceAll("[\\\\$}]", "\\\\$0");
    }

    /** Shows what the line is in DRL, and what the reference says of its event or command. */
    @Override
    public Optional<String> hover(Cursor cursor) {
        String line = cursor.line();
        RulePart part = partAt(cursor.movedTo(cursor.lineStart() + leadOf(line)));
        if (part == null || isDrl(cursor)) {
            return new DrlAssistant(models).hover(cursor);
        }
        String sentence = line.substring(leadOf(line)).replaceFirst("\\s*(//.*|\\.)?\\s*$", "");
        String code = String.join("\n", dictionary().codeOf(sentence, part));
        Optional<String> row = NAMED.matcher(code)
                .results()
                .map(name -> name.group(1) == null
                        ? Manual.ofType(name.group(2))
                        : Manual.ofMember(Entity.class, name.group(2)))
                .flatMap(Optional::stream)
                .findFirst();
        return code.isEmpty() ? Optional.empty() : Optional.of(DrlAssistant.code(code) + row.orElse(""));
    }

    private SentenceDictionary dictionary() {
        List<RuleFile> own;
        try {
            own = PackSource.read(pack).dslFiles();
        } catch (BadInputException e) {
            own = List.of();
        }
        return new SentenceDictionary(own, problem -> {});
    }

    private static boolean isDrl(Cursor cursor) {
        return cursor.line().stripLeading().startsWith(">");
    }

    private static @Nullable RulePart partAt(Cursor cursor) {
        RulePart part = null;
        for (Matcher word = KEYWORD.matcher(cursor.before()); word.find(); ) {
            if (word.group(1) != null) {
                part = RulePart.valueOf(word.group(1).toUpperCase(Locale.ROOT));
            } else if (word.group(2) != null) {
                part = null;
            }
        }
        return part;
    }
}
