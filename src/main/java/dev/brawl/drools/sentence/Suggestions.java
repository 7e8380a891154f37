package dev.brawl.drools.sentence;

import dev.brawl.base.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the sentence that a designer may have meant, in the designer's own words as far as they fit. */
final class Suggestions {
    /** Words that designers often use, and the ones that sentences use for the same thing. */
    private static final Map<String, String> OURS = Map.ofEntries(
            Map.entry("dies|is killed|is defeated", "runs out of health"),
            Map.entry("(is|gets) (hit|hurt|damaged)", "takes damage"),
            Map.entry("(?:subtract|deduct|take|remove) (\\d\\S*) (?:away )?from", "add -$1 to"),
            Map.entry("(?:decrease|reduce|lower) (.+) by (\\d\\S*)", "add -$2 to $1"),
            Map.entry("(?:increase|raise) (.+) by (\\d\\S*)", "add $2 to $1"),
            Map.entry("kill|destroy", "remove"),
            Map.entry("hp", "health"),
            Map.entry("it's|his|her|their", "its"),
            Map.entry("him|them|self", "it"),
            Map.entry("under", "below"),
            Map.entry("over|greater than", "above"),
            Map.entry("play (the )?sound", "cue"),
            Map.entry("play(?! (the )?sound)", "make it play"),
            Map.entry("spawn(?! a)", "spawn a"));

    private static final String NEAREST = "no sentence reads like this; the nearest is: ";

    private final SentenceDictionary language;
    private final RulePart part;
    private final List<Sentence> sentences;

    Suggestions(SentenceDictionary language, RulePart part) {
        this.language = language;
        this.part = part;
        this.sentences = language.sentences(part);
    }

    String explain(String line) {
        if (language.knows(line, part == RulePart.WHEN ? RulePart.THEN : RulePart.WHEN)) {
            return part == RulePart.WHEN
                    ? "this is a command, so it belongs after \"then\""
                    : "this is a condition, so it belongs before \"then\"";
        } else if (line.chars().filter(letter -> letter == '"').count() % 2 == 1) {
            return "a closing quote is missing";
        } else if (line.matches(".*(\\$\\w|\\w\\(.*\\)).*")) {
            return "this is no sentence; to write a line of DRL or Java here, start it with >";
        }
        return NEAREST + repaired(line).orElseGet(() -> closest(line));
    }

    Optional<String> respell(String line) {
        return repaired(line).map(sentence -> NEAREST + sentence);
    }

    /** The line with its words exchanged for ours or respelt, with "its" added, or with a name put in quotes. */
    private Optional<String> repaired(String line) {
        Set<String> known = vocabulary();
        List<String> words = List.of(line.split(" ", -1));
        List<String> respelt = words.stream()
                .map(word -> word.matches("[\\p{L}']+") && !known.contains(Names.fold(word))
                        ? Names.nearest(word, known)
                                .filter(near -> distance(near, word) <= 2)
                                .orElse(word)
                        : word)
                .toList();
        String exchanged = line;
        for (String theirs : new TreeSet<>(OURS.keySet())) {
            exchanged = exchanged.replaceAll("(?i)\\b(?:" + theirs + ")\\b", OURS.getOrDefault(theirs, ""));
        }
        List<String> ours = List.of(exchanged.split(" ", -1));
        Stream<String> owned = IntStream.range(0, ours.size()).mapToObj(i -> with(ours, i, "its " + ours.get(i)));
        Stream<String> quoted =
                IntStream.range(0, words.size()).mapToObj(i -> with(respelt, i, '"' + words.get(i) + '"'));
        return Stream.of(Stream.of(exchanged, String.join(" ", respelt)), owned, quoted)
                .flatMap(lines -> lines)
                .filter(candidate -> language.knows(candidate, part))
                .findFirst();
    }

    private static String with(List<String> words, int index, String word) {
        List<String> changed = new ArrayList<>(words);
        changed.set(index, word);
        return String.join(" ", changed);
    }

    /** The sentence nearest to the line, by edit distance plus a penalty for each word that it lacks. */
    private String closest(String line) {
        List<String> words = List.of(Names.fold(line).split(" ", -1));
        Comparator<String> byUnsaid = Comparator.comparingInt(candidate -> {
            List<String> said = List.of(Names.fold(candidate).split(" ", -1));
            int unsaid = words.stream()
                    .filter(word -> !said.contains(word))
                    .mapToInt(String::length)
                    .sum();
            return 2 * unsaid + distance(candidate, line);
        });
        return sentences.stream()
                .map(sentence -> filled(sentence, line))
                .min(byUnsaid)
                .orElse("");
    }

    /** The sentence, with each slot holding the next phrase of the line that fits it, or else an example. */
    private static String filled(Sentence sentence, String line) {
        StringBuilder filled = new StringBuilder();
        Matcher gap = Sentence.GAP.matcher(sentence.key);
        int from = 0;
        while (gap.find()) {
            Optional<SentenceSlot> slot = SentenceSlot.named(gap.group(1));
            String phrase = slot.map(found -> found.example).orElse("...");
            if (slot.isPresent() && !slot.get().pattern.startsWith("\\w")) {
                Matcher fitting = Pattern.compile("(?i)(?<!\\w)" + slot.get().pattern + "(?!\\w)")
                        .matcher(line);
                if (fitting.find(from)) {
                    phrase = fitting.group();
                    from = fitting.end();
                }
            }
            gap.appendReplacement(filled, Matcher.quoteReplacement(phrase));
        }
        return gap.appendTail(filled).toString();
    }

    private Set<String> vocabulary() {
        Set<String> words = new TreeSet<>();
        Stream.concat(
                        sentences.stream().map(Sentence::example),
                        Stream.of(SentenceSlot.values()).map(slot -> slot.pattern.replace("s?", "s")))
                .forEach(text -> words.addAll(List.of(Names.fold(text).split("[^\\p{L}']+", -1))));
        return words;
    }

    private static int distance(String first, String second) {
        return LevenshteinDistance.getDefaultInstance().apply(Names.fold(first), Names.fold(second));
    }
}
