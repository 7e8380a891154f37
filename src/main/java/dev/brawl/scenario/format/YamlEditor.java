package dev.brawl.scenario.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Changes values in a scenario's text, and leaves every other character, comments included, where it is. */
public final class YamlEditor {
    private static final Pattern COMMENT = Pattern.compile("(?<=\\s)#.*");

    private record Edit(int start, int end, String text) {}

    private final String text;
    private final String newline;

    /** The places, in code points, of the characters that take two chars. */
    private final int[] wide;

    private final List<Edit> edits = new ArrayList<>();
    private final Map<YamlNode, Boolean> hasSharedItem = new HashMap<>();

    public YamlEditor(String text) {
        this.text = text;
        this.newline = text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
        int[] codePoints = text.codePoints().toArray();
        this.wide = IntStream.range(0, codePoints.length)
                .filter(i -> Character.isSupplementaryCodePoint(codePoints[i]))
                .toArray();
    }

    /** Gives a key a new value, on the key's line if it had none. */
    public void replace(YamlNode.Entry entry, String value) {
        YamlNode old = entry.value();
        boolean block = !old.isScalar() && !old.flow;
        int start = block ? afterColon(entry) : at(old.start);
        if (!old.shared && !COMMENT.matcher(text).region(start, at(old.end)).find()) {
            edits.add(new Edit(start, at(old.end), old.isBlank() || block ? " " + value : value));
        }
    }

    /** Gives a key these list entries. */
    public void fillList(YamlNode.Entry entry, List<String> items) {
        fill(entry, items.toString(), items.stream().map(item -> "- " + item).toList());
    }

    /** Gives a key these lines of keys and values. */
    public void fillMap(YamlNode.Entry entry, List<String> lines) {
        fill(entry, "{" + String.join(", ", lines) + "}", lines);
    }

    /** In a list that has entries, puts new ones in the place of so many old ones. */
    public void splice(YamlNode.Entry entry, int position, int removed, List<String> added) {
        YamlNode list = entry.value();
        if (list.shared
                || hasSharedItem.computeIfAbsent(
                        list, first -> list.items().stream().anyMatch(item -> item.shared))) {
            return;
        }
        if (list.flow) {
            spliceInBrackets(list.items(), position, removed, String.join(", ", added));
            return;
        }
        List<YamlNode> items = list.items();
        String indent = indentOf(dashOf(items.get(0)));
        int start = position == 0 ? lineEnd(afterColon(entry)) : lineEnd(at(items.get(position - 1).end));
        edits.add(new Edit(start, start, lines(indent + "- ", added)));
        for (YamlNode item : items.subList(position, position + removed)) {
            int from = lineStart(dashOf(item)) - newline.length();
            int to = lineEnd(at(item.end));
            List<String> comments = COMMENT.matcher(text)
                    .region(from, to)
                    .results()
                    .map(MatchResult::group)
                    .toList();
            edits.add(new Edit(from, to, lines(indent, comments)));
        }
        if (removed == items.size() && added.isEmpty()) {
            edits.add(new Edit(afterColon(entry), afterColon(entry), " []"));
        }
    }

    /** The text with every change made. */
    public String result() {
        edits.sort(
                Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end).thenComparing(this::opensLine));
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits) {
            result.append(text, copied, edit.start).append(edit.text);
            copied = edit.end;
        }
        return result.append(text, copied, text.length()).toString();
    }

    private boolean opensLine(Edit edit) {
        return edit.text.startsWith(newline);
    }

    private void fill(YamlNode.Entry entry, String inline, List<String> lines) {
        YamlNode old = entry.value();
        if (entry.inBraces() || lines.isEmpty() || !old.isEmpty()) {
            replace(entry, inline);
        } else if (!old.shared) {
            int colon = afterColon(entry);
            if (text.substring(colon, at(old.end)).indexOf('#') < 0) {
                int end = lineEnd(at(old.end));
                edits.add(new Edit(colon, at(old.end), ""));
                edits.add(new Edit(end, end, lines(indentOf(at(entry.key().start)) + "  ", lines)));
            }
        }
    }

    private void spliceInBrackets(List<YamlNode> items, int position, int removed, String added) {
        boolean atEnd = position + removed == items.size();
        int start = atEnd && position > 0 ? items.get(position - 1).end : items.get(position).start;
        int end = atEnd ? items.get(items.size() - 1).end : items.get(position + removed).start;
        String separated = added.isEmpty() ? "" : !atEnd ? added + ", " : position > 0 ? ", " + added : added;
        if (!COMMENT.matcher(text).region(at(start), at(end)).find()) {
            edits.add(new Edit(at(start), at(end), separated));
        }
    }

    private String lines(String prefix, List<String> lines) {
        return lines.stream().map(line -> newline + prefix + line).collect(Collectors.joining());
    }

    private int afterColon(YamlNode.Entry entry) {
        return Math.min(text.indexOf(':', at(entry.key().end)) + 1, at(entry.value().start));
    }

    private int dashOf(YamlNode item) {
        return text.lastIndexOf('-', at(item.start) - 1);
    }

    private String indentOf(int offset) {
        return " ".repeat(offset - lineStart(offset));
    }

    private int lineStart(int offset) {
        return text.lastIndexOf(newline.charAt(newline.length() - 1), offset) + 1;
    }

    private int lineEnd(int offset) {
        int end = offset;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }

    private int at(int codePoints) {
        int found = Arrays.binarySearch(wide, codePoints);
        return codePoints + (found < 0 ? -found - 1 : found);
    }
}
