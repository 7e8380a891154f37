package dev.brawl.lsp;

import dev.brawl.base.Names;
import dev.brawl.drools.bridge.compiler.DrlTokens;
import dev.brawl.drools.pack.ProductTypes;
import dev.brawl.drools.sentence.RulePart;
import dev.brawl.world.World;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A rule up to the cursor. It has no tree yet, so this reads the tokens of the compiler's lexer. */
final class RuleSoFar {
    private static final Pattern START = Pattern.compile("(?m)^[ \\t]*+(rule|query|function|declare)[ \\t]");

    /** The tokens before the cursor. */
    final List<String> words;
    /** Each variable, with its type where that is one of the product's. */
    final Map<String, Optional<Class<?>>> variables = new HashMap<>(Map.of("world", Optional.of(World.class)));

    /** Null outside the conditions and the commands. */
    @Nullable RulePart part;

    /** For each open bracket, the type of the pattern that it is in; empty if none. */
    private final Deque<String> brackets = new ArrayDeque<>();
    /** For each token that closes a bracket, the one that opens it. */
    private final Map<Integer, Integer> openers = new HashMap<>();

    RuleSoFar(Cursor cursor) {
        String before = cursor.before();
        int start = START.matcher(before)
                .results()
                .mapToInt(MatchResult::start)
                .max()
                .orElse(0);
        words = DrlTokens.words(before.substring(start));
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < words.size(); i++) {
            if (word(i).equals("(")) {
                boolean isPattern = part == RulePart.WHEN
                        && isType(word(i - 1))
                        && !word(i - 2).equals("new");
                brackets.push(isPattern ? word(i - 1) : pattern());
                open.push(i);
            } else if (word(i).equals(")") && !open.isEmpty()) {
                brackets.poll();
                openers.put(i, open.pop());
            } else if (!word(i - 1).equals(".")) {
                read(i);
            }
        }
    }

    private void read(int i) {
        switch (word(i)) {
            case "when", "When", "query" -> part = RulePart.WHEN;
            case "then", "Then", "function" -> {
                part = RulePart.THEN;
                brackets.clear();
            }
            case "end", "rule" -> part = null;
            default -> noteVariable(i);
        }
    }

    private void noteVariable(int i) {
        String name = word(i);
        if (!isName(name) || isType(name)) {
            return;
        }
        if (part == RulePart.WHEN && word(i + 1).matches(":=?") && !word(i - 1).equals("?")) {
            variables.put(name, typeOfChain(i + 2, words.size()));
        } else if (part == RulePart.THEN && word(i - 1).equals("var")) {
            variables.put(name, typeOfChain(i + 2, words.size()));
        } else if (part == RulePart.THEN && word(i + 1).matches("[=:,);]") && isDeclaredType(word(i - 1))) {
            variables.put(name, ProductTypes.find(word(i - 1)));
        }
    }

    /** The type of the pattern that the cursor is in; empty if none. */
    String pattern() {
        return brackets.isEmpty() ? "" : brackets.getFirst();
    }

    /** The token so many before the cursor, from 1; empty if there is none. */
    String back(int count) {
        return word(words.size() - count);
    }

    boolean isAfterDot() {
        return back(1).equals(".") || back(1).equals("!.");
    }

    /** The class whose member comes at the cursor: that of what is before the dot, or else the pattern's. */
    Optional<Class<?>> owner() {
        if (!isAfterDot()) {
            return ProductTypes.find(pattern());
        }
        int start = words.size();
        do {
            start -= 2;
            start = openers.getOrDefault(start, start + 1) - 1;
        } while (word(start - 1).endsWith("."));
        return typeOfChain(start, words.size() - 1);
    }

    /** The type of names and calls that dots join, from this token on. */
    private Optional<Class<?>> typeOfChain(int from, int end) {
        // Sentence rules bind $self unseen.
        String first = word(from).equals("$self") && !variables.containsKey("$self") ? "Entity" : word(from);
        Optional<Class<?>> type = variables.containsKey(first)
                ? variables.getOrDefault(first, Optional.empty())
                : isType(first)
                        ? ProductTypes.find(first)
                        : ProductTypes.find(pattern())
                                .flatMap(owner -> first.equals("this") ? Optional.of(owner) : typeOf(owner, first));
        for (int at = afterArguments(from + 1); at < end && word(at).endsWith("."); at = afterArguments(at + 2)) {
            String member = word(at + 1);
            type = type.flatMap(owner -> typeOf(owner, member));
        }
        return type;
    }

    private int afterArguments(int from) {
        int at = from;
        for (int depth = 0; at < words.size() && (depth > 0 || (at == from && word(at).equals("("))); at++) {
            depth += word(at).equals("(") ? 1 : word(at).equals(")") ? -1 : 0;
        }
        return at;
    }

    private static Optional<Class<?>> typeOf(Class<?> owner, String member) {
        if (ProductTypes.isConstant(owner) && member.matches("[A-Z_\\d]+")) {
            return Optional.of(owner);
        }
        return Members.find(owner, member).stream().findFirst().map(Method::getReturnType);
    }

    /** The models that its conditions compare with. */
    List<String> models() {
        return IntStream.range(2, words.size())
                .filter(i -> word(i - 2).equals("model") && word(i - 1).equals("==") && word(i).startsWith("\""))
                .mapToObj(i -> Names.fold(StringUtils.strip(word(i), "\"")))
                .toList();
    }

    /** The property that a text at the cursor is compared with, or the method whose argument it is. */
    String subject() {
        int at = words.size() - 1;
        while (word(at).equals(",") && word(at - 1).startsWith("\"")) {
            at -= 2;
        }
        if (!word(at).matches("==|!=|\\(")) {
            return "";
        }
        at--;
        while (word(at).matches("in|not|equals|equalsIgnoreCase|\\.|\\(|\\)")) {
            at--;
        }
        return word(at).equals("of") ? word(at - 2) : Members.propertyName(word(at));
    }

    private String word(int index) {
        return index < 0 || index >= words.size() ? "" : words.get(index);
    }

    static boolean isType(String word) {
        return !word.isEmpty() && Character.isUpperCase(word.charAt(0));
    }

    private static boolean isDeclaredType(String word) {
        return isType(word) || word.matches("int|long|float|double|boolean");
    }

    private static boolean isName(String word) {
        return Character.isJavaIdentifierStart(word.charAt(0));
    }
}
