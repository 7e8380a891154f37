package dev.brawl.drools.syntax;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lets an event rule call a fact's setter without {@code modify}, by adding the {@code update} that Drools needs. */
final class FactUpdates {
    private FactUpdates() {}

    /** The consequence, with an {@code update} after each statement that calls a setter of one of these facts. */
    static String addTo(String code, Set<String> facts) {
        String result = code;
        for (String fact : facts) {
            result = addTo(result, fact);
        }
        return result;
    }

    private static String addTo(String code, String fact) {
        String bare = LineMarks.withoutText(code);
        String name = Pattern.quote(fact);
        if (Pattern.compile("\\b(update|modify|delete|retract)\\s*\\(\\s*" + name + "\\s*\\)")
                .matcher(bare)
                .find()) {
            return code;
        }
        Matcher setter = Pattern.compile(
                        "(?:[;{}):]|\\belse)\\s*(" + name + "\\s*\\.\\s*set[A-Z]\\w*\\s*\\([^;{}]*)(?=;)")
                .matcher(bare);
        StringBuilder updated = new StringBuilder();
        int copied = 0;
        while (setter.find()) {
            updated.append(code, copied, setter.start(1))
                    .append("{ ")
                    .append(code, setter.start(1), setter.end(1))
                    .append("; update(" + fact + "); }");
            copied = setter.end(1) + 1;
        }
        return updated.append(code, copied, code.length()).toString();
    }
}
