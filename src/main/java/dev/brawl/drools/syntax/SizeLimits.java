package dev.brawl.drools.syntax;

import dev.brawl.drools.bridge.compiler.DroolsParsers;
import dev.brawl.model.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** Refuses a pack that is too large, before the parser, the Java compiler or the network spends long on it. */
public final class SizeLimits {
    private static final int MAX_CHARACTERS = 2_000_000;
    private static final int MAX_RULES = 4000;
    private static final int MAX_STATEMENTS = 1000;

    /** Each level triples the parser's time. */
    private static final int MAX_IN_CONDITION = 10;

    private static final int MAX_IN_JAVA = 100;

    /** Drools makes a whole rule of each way through a rule's {@code or}s. */
    private static final int MAX_WAYS = 256;

    private int characters;
    private int rules;

    SizeLimits() {}

    /** Counts one more file of a pack, and throws a {@link BadInputException} if that is past a limit. */
    void add(DrlSource source) {
        int room = MAX_CHARACTERS - characters;
        characters += source.drl().length();
        require(characters, MAX_CHARACTERS, "this pack has more than %,d characters of DRL", source, room);
        int depth = 0;
        int statements = 0;
        int limit = MAX_IN_JAVA;
        for (DroolsParsers.Token token : DroolsParsers.tokens(source.drl())) {
            switch (token.text()) {
                case "(", "[", "{" -> depth++;
                case ")", "]", "}" -> depth = Math.max(0, depth - 1);
                case ";" -> statements++;
                case "then", "end", "function" -> {
                    rules += token.text().equals("then") && limit == MAX_IN_CONDITION ? 1 : 0;
                    limit = MAX_IN_JAVA;
                    depth = 0;
                    statements = 0;
                }
                case "rule", "query", "when" -> limit = depth == 0 ? MAX_IN_CONDITION : limit;
                default -> {}
            }
            require(depth, limit, "brackets are nested deeper than the limit of %d", source, token.start());
            require(statements, MAX_STATEMENTS, "this is longer than %,d statements", source, token.start());
            require(rules, MAX_RULES, "this pack has more than %,d rules", source, token.start());
        }
    }

    boolean isFull() {
        return characters > MAX_CHARACTERS || rules > MAX_RULES;
    }

    /** What is wrong with a rule whose {@code or}s multiply too far. */
    public static Optional<String> ofBranches(List<RuleDescr> ruleAndAncestors) {
        long ways = 1;
        for (RuleDescr part : ruleAndAncestors) {
            ways = Math.min(ways * ways(part.getLhs()), Integer.MAX_VALUE);
        }
        return ways <= MAX_WAYS
                ? Optional.empty()
                : Optional.of("there are more than " + MAX_WAYS + " ways through this rule's \"or\"s; write || or"
                        + " in (...) inside one pattern");
    }

    private static long ways(BaseDescr element) {
        if (element instanceof PatternDescr pattern) {
            return pattern.getSource() instanceof AccumulateDescr accumulate ? ways(accumulate.getInput()) : 1;
        }
        long ways = element instanceof OrDescr ? 0 : 1;
        if (element instanceof ConditionalElementDescr group) {
            for (BaseDescr child : group.getDescrs()) {
                ways = Math.min(group instanceof OrDescr ? ways + ways(child) : ways * ways(child), Integer.MAX_VALUE);
            }
        }
        return ways;
    }

    private static void require(int count, int limit, String excess, DrlSource source, int offset) {
        if (count > limit) {
            String message = String.format(Locale.ROOT, excess, limit) + "; split it up";
            throw new BadInputException(source.error(source.drlLineAt(offset), message));
        }
    }
}
