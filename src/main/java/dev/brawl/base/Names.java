package dev.brawl.base;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Names that ignore case, and suggestions for misspelt ones. */
public final class Names {
    private static final List<String> PREFIXES = List.of(
            "ATK_",
            "KILL_ENTITY_TRIGGER_",
            "DIRECTION_ADJUST_",
            "DIRECTION_",
            "TYPE_",
            "SUBTYPE_",
            "INVINCIBLE_",
            "EXCHANGE_");

    private Names() {}

    /** The lower-case form in which names are compared, the same in every locale. */
    public static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** The folded name as the one instance that models use, so that lookups hit at once. */
    public static String intern(String name) {
        return fold(name).intern();
    }

    /** The names in a text, which white space separates. */
    public static Set<String> words(String text) {
        return Set.of(text.strip().split("\\s+"));
    }

    /** Such as {@code 1 rule} or {@code 2 rules}. */
    public static String counted(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** The candidate that is fewest edits from the name, unless none is close enough to be meant. */
    public static Optional<String> nearest(String name, Iterable<String> candidates) {
        return nearest(name, candidates, name.length() < 3 ? name.length() / 2 : Math.max(2, name.length() / 2));
    }

    /** The same, within so many edits. */
    public static Optional<String> nearest(String name, Iterable<String> candidates, int mostEdits) {
        String folded = fold(name);
        var distance = new DamerauLevenshteinDistance(mostEdits);
        String best = null;
        int fewest = Integer.MAX_VALUE;
        for (String candidate : candidates) {
            int edits = distance.apply(folded, fold(candidate));
            boolean tieWon = edits == fewest && best != null && candidate.compareTo(best) < 0;
            if (edits >= 0 && (edits < fewest || tieWon)) {
                best = candidate;
                fewest = edits;
            }
        }
        return Optional.ofNullable(best);
    }

    /** The end of a message about a name whose bytes were not UTF-8, or nothing. */
    public static String encodingHint(String name) {
        return name.contains("\uFFFD") ? "; the encoding is not UTF-8, so save this file as UTF-8" : "";
    }

    /** The end of an error message: {@code ; did you mean "x"?}, or nothing. */
    public static String hint(String name, Iterable<String> candidates) {
        return nearest(name, candidates)
                .map(near -> "; did you mean \"" + near + "\"?")
                .orElse("");
    }

    /** The name of a constant in upper case, without OpenBOR's prefix. */
    public static String withoutPrefix(String name) {
        String upper = name.strip().toUpperCase(Locale.ROOT);
        for (String prefix : PREFIXES) {
            if (upper.startsWith(prefix)) {
                return upper.substring(prefix.length());
            }
        }
        return upper;
    }

    /** The error for a name that is none of a type's constants. */
    public static IllegalArgumentException unknownConstant(Class<?> type, String name, List<String> known) {
        String kind = fold(type.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", " "));
        String hint = hint(withoutPrefix(name), known);
        String help = hint.isEmpty() ? "; use one of " + String.join(", ", known) : hint;
        return new IllegalArgumentException("unknown " + kind + " \"" + name + "\"" + help);
    }

    /** Whether it is plain lower case already. Rules ask for animations that a model lacks at every spawn. */
    public static boolean isFolded(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) < 'a' || name.charAt(i) > 'z') {
                return false;
            }
        }
        return true;
    }
}
