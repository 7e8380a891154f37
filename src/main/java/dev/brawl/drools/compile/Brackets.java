package dev.brawl.drools.compile;

import dev.brawl.model.Problem;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refuses brackets nested too deep before a parser meets them: in a condition, each level triples the time. */
final class Brackets {
    private static final int MAX_IN_CONDITION = 10;
    private static final int MAX_IN_JAVA = 100;
    private static final Pattern TOKEN = Pattern.compile("[(\\[{}\\])]|\\b(?:rule|query|when|then|end)\\b");

    private Brackets() {}

    static Optional<Problem> check(DrlSource source) {
        int depth = 0;
        int limit = MAX_IN_JAVA;
        for (Matcher token = TOKEN.matcher(LineMarks.withoutText(source.drl())); token.find(); ) {
            switch (token.group()) {
                case "(", "[", "{" -> depth++;
                case ")", "]", "}" -> depth = Math.max(0, depth - 1);
                case "then", "end" -> {
                    limit = MAX_IN_JAVA;
                    depth = 0;
                }
                default -> limit = depth == 0 ? MAX_IN_CONDITION : limit;
            }
            if (depth > limit) {
                String message = "brackets are nested deeper than the limit of " + limit + "; split this up";
                return Optional.of(
                        Problem.error(source.file().name(), source.line(source.drlLineAt(token.start())), message));
            }
        }
        return Optional.empty();
    }
}
