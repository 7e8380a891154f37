package dev.brawl.drools.sentence;

import dev.brawl.drools.pack.RuleFile;
import dev.brawl.model.Problem;
import dev.brawl.support.TextFiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The sentences that one pack can use: those of its own {@code .dsl} files, and then the shipped ones. */
public final class SentenceDictionary {
    private static final Pattern ENTRY = Pattern.compile("(?m)^[ \\t]*[^\\s#/].*(?:\n(?![ \\t]*\\[).*)*+");
    private static final Pattern BREAK_AND_COMMENT = Pattern.compile("\n(?:[ \\t]*(?:#|//).*)?");
    private static final Pattern AND = Pattern.compile("(?i),? and ");
    private static final int LONGEST_LINE = 1000;

    private final List<Sentence> own = new ArrayList<>();

    /** The code for one sentence, and whether it adds to a pattern. */
    record Meaning(String code, boolean constraint) {}

    /** Reads a pack's {@code .dsl} files, and reports the entries that make no sense. */
    public SentenceDictionary(List<RuleFile> files, Consumer<Problem> problems) {
        files.forEach(file -> own.addAll(read(file, problems)));
    }

    /** The shipped sentences, read when the first {@code .dslr} file is. */
    static final class Shipped {
        static final List<Sentence> SENTENCES = ENTRY.matcher(
                        TextFiles.resource(SentenceDictionary.class, "brawl.dsl") + Phrases.setters())
                .results()
                .map(SentenceDictionary::parse)
                .toList();

        private Shipped() {}
    }

    /** The words and gaps of each sentence that this part of a rule can have, with a line that it matches. */
    public Map<String, String> examples(RulePart part) {
        Map<String, String> examples = new LinkedHashMap<>();
        sentences(part).forEach(sentence -> examples.putIfAbsent(sentence.key, sentence.example()));
        return examples;
    }

    /** The DRL or Java of a line; empty if it means nothing. */
    public List<String> codeOf(String line, RulePart part) {
        try {
            return translate(line, part).stream().map(Meaning::code).toList();
        } catch (IllegalArgumentException e) {
            return List.of();
        }
    }

    List<Sentence> sentences(RulePart part) {
        List<Sentence> all = new ArrayList<>(own);
        all.addAll(Shipped.SENTENCES);
        all.removeIf(sentence -> !sentence.belongsIn(part));
        return all;
    }

    /**
     * What a line of one sentence, or of several joined by "and", means.
     *
     * @throws IllegalArgumentException with the nearest sentence, if it means nothing
     */
    List<Meaning> translate(String line, RulePart part) {
        if (line.length() > LONGEST_LINE) {
            throw new IllegalArgumentException("a line of sentences can have at most 1,000 characters outside quotes");
        }
        List<Meaning> meanings = new ArrayList<>();
        List<String> pieces = List.of(AND.split(line));
        // A slot that takes any words could match across an "and", so a line of known pieces is several sentences.
        boolean several = pieces.size() > 1
                && (pieces.stream().allMatch(piece -> knows(piece, part))
                        || sentences(part).stream().noneMatch(sentence -> sentence.matches(line)));
        for (String piece : several ? pieces : List.of(line)) {
            meanings.add(meaningOf(piece, part));
        }
        return meanings;
    }

    private Meaning meaningOf(String sentence, RulePart part) {
        Optional<Meaning> meaning;
        try {
            meaning = find(sentence, part);
        } catch (IllegalArgumentException e) {
            // A misspelt word of another sentence can land in the slot for a constant.
            throw new IllegalArgumentException(
                    new Suggestions(this, part).respell(sentence).orElse(e.getMessage()), e);
        }
        return meaning.orElseThrow(() -> new IllegalArgumentException(new Suggestions(this, part).explain(sentence)));
    }

    boolean knows(String line, RulePart part) {
        try {
            return find(line, part).isPresent();
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private Optional<Meaning> find(String line, RulePart part) {
        List<Sentence> phrases = own.stream()
                .filter(sentence -> sentence.belongsIn(part) && sentence.isPhrase())
                .toList();
        for (Sentence sentence : own) {
            if (sentence.belongsIn(part) && sentence.matches(line)) {
                return findShipped(sentence.reword(line, phrases), part)
                        .or(() -> Optional.of(new Meaning(sentence.expand(line, phrases), sentence.constraint)));
            }
        }
        return findShipped(line, part);
    }

    private static Optional<Meaning> findShipped(String line, RulePart part) {
        return Shipped.SENTENCES.stream()
                .filter(sentence -> sentence.belongsIn(part) && sentence.matches(line))
                .findFirst()
                .map(sentence -> new Meaning(sentence.expand(line, List.of()), sentence.constraint));
    }

    private static List<Sentence> read(RuleFile file, Consumer<Problem> problems) {
        List<Sentence> sentences = new ArrayList<>();
        for (MatchResult entry : ENTRY.matcher(file.text()).results().toList()) {
            try {
                sentences.add(parse(entry));
            } catch (IllegalArgumentException e) {
                int line = file.text().substring(0, entry.start()).split("\n", -1).length;
                problems.accept(Problem.error(file.name(), line, "this sentence cannot be defined: " + e.getMessage()));
            }
        }
        return sentences;
    }

    /** An entry goes on over the lines below it, up to the next. */
    private static Sentence parse(MatchResult entry) {
        return new Sentence(BREAK_AND_COMMENT.matcher(entry.group()).replaceAll(" "));
    }
}
