package dev.brawl.lsp;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Where a cursor is in half-typed YAML, which no parser would read. It goes by indents and open brackets.
 *
 * @param keys those of the maps around the cursor, the outermost first; lists add none
 * @param inBlock whether it is in a text of several lines
 */
record YamlPlace(List<String> keys, boolean inBlock) {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<![^ \\t])#.*+|\"[^\"]*+\"|(?<![\\w])'[^']*+'|(?<![\\w#.$-])([\\w#.$-]++)[ \\t]*+:(?=\\s|$)|([\\[{])|([]}])|(,)");

    /** A key, or an open bracket if its name is empty. */
    private record Open(String name, int indent) {}

    static YamlPlace of(Cursor cursor) {
        String before = cursor.before();
        Deque<Open> open = new ArrayDeque<>();
        int block = -1;
        for (String line :
                before.substring(before.lastIndexOf("\n---") + 1).concat("x").split("\n", -1)) {
            int indent = line.length() - line.stripLeading().length();
            if (line.isBlank() || line.strip().startsWith("#") || (block >= 0 && indent > block)) {
                continue;
            }
            block = line.matches(".*[-:] +[|>][-+]?\\s*") ? indent : -1;
            // The items of a list may stand at the indent of its key, so their dashes count as indent.
            int depth = line.length() - StringUtils.stripStart(line, " -").length();
            if (open.stream().noneMatch(each -> each.name.isEmpty()) || line.startsWith("- ", indent)) {
                open.removeIf(each -> each.indent >= depth);
            }
            read(line, depth, open);
        }
        return new YamlPlace(
                open.stream().map(Open::name).filter(name -> !name.isEmpty()).toList(), block >= 0);
    }

    private static void read(String line, int depth, Deque<Open> open) {
        for (Matcher token = TOKEN.matcher(line); token.find(); ) {
            boolean inBrackets = open.stream().anyMatch(each -> each.name.isEmpty());
            if (token.group(1) != null || token.group(2) != null) {
                open.addLast(new Open(Objects.requireNonNullElse(token.group(1), ""), depth));
            } else if (inBrackets && (token.group(3) != null || token.group(4) != null)) {
                while (!open.getLast().name.isEmpty()) {
                    open.removeLast();
                }
                if (token.group(3) != null) {
                    open.removeLast();
                }
            }
        }
    }

    /** The innermost key; empty at the top. */
    String key() {
        return keys.isEmpty() ? "" : keys.get(keys.size() - 1);
    }
}
