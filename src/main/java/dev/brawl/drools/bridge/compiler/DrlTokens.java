package dev.brawl.drools.bridge.compiler;

import dev.brawl.drools.bridge.compiler.DroolsParsers.Token;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Questions about pieces of DRL or Java that are not yet a rule which the parser could read. */
public final class DrlTokens {
    /** The words that start a rule or a declaration. */
    public static final Set<String> STARTS = Set.of("rule", "query", "declare", "function", "import", "global");

    private static final Set<String> BINDERS = Set.of(":", ":=", "=");

    private DrlTokens() {}

    /** The text of each token. */
    public static List<String> words(String code) {
        return DroolsParsers.tokens(code).stream().map(Token::text).toList();
    }

    /** The names that stand by themselves: neither after a dot nor before a bracket. */
    public static List<String> names(String code) {
        List<String> words = words(code);
        return IntStream.range(0, words.size())
                .filter(i -> Character.isJavaIdentifierStart(words.get(i).charAt(0))
                        && (i == 0 || !words.get(i - 1).equals("."))
                        && (i == words.size() - 1 || !words.get(i + 1).equals("(")))
                .mapToObj(words::get)
                .toList();
    }

    /** Whether this character of the code is inside a string. */
    public static boolean isQuoted(String code, int index) {
        return DroolsParsers.tokens(code).stream()
                .anyMatch(token -> token.start() < index
                        && index < token.start() + token.text().length()
                        && "\"'".indexOf(token.text().charAt(0)) >= 0);
    }

    /** The names that start with a dollar sign, in order, once each. */
    public static List<String> variables(String code) {
        return words(code).stream()
                .filter(word -> word.length() > 1 && word.charAt(0) == '$' && Character.isLetter(word.charAt(1)))
                .distinct()
                .toList();
    }

    /** The names that the code binds or assigns. In {@code a ? $b : c} there is none. */
    public static Set<String> bound(String code) {
        List<String> words = words(code);
        return IntStream.range(1, words.size())
                .filter(i -> BINDERS.contains(words.get(i))
                        && (i < 2 || !words.get(i - 2).equals("?")))
                .mapToObj(i -> words.get(i - 1))
                .collect(Collectors.toSet());
    }
}
