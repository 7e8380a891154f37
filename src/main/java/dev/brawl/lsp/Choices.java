package dev.brawl.lsp;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Completions for one place. Each replaces what has been typed of it, and earlier groups are listed first. */
final class Choices {
    private final Map<String, CompletionItem> items = new LinkedHashMap<>();
    private final Range typed;
    private int group;

    Choices(Cursor start, Cursor end) {
        typed = new Range(
                start.document().positionOf(start.offset()), end.document().positionOf(end.offset()));
    }

    Choices add(CompletionItemKind kind, Collection<String> names) {
        return add(kind, names, (name, item) -> {});
    }

    /** Adds a group, and lets the caller say more about each of its items. */
    Choices add(CompletionItemKind kind, Collection<String> names, BiConsumer<String, CompletionItem> more) {
        for (String name : new TreeSet<>(names)) {
            CompletionItem item = new CompletionItem(name);
            item.setKind(kind);
            item.setSortText((char) ('a' + group) + name);
            item.setTextEdit(Either.forLeft(new TextEdit(typed, name)));
            if (items.putIfAbsent(name, item) == null) {
                more.accept(name, item);
            }
        }
        group++;
        return this;
    }

    /** The same, where each item has only its documentation to add. */
    Choices addDocumented(CompletionItemKind kind, Collection<String> names, Function<String, Optional<String>> docs) {
        return add(kind, names, (name, item) -> document(item, docs.apply(name)));
    }

    static void document(CompletionItem item, Optional<String> markdown) {
        markdown.ifPresent(text -> item.setDocumentation(new MarkupContent(MarkupKind.MARKDOWN, text)));
    }

    List<CompletionItem> items() {
        return List.copyOf(items.values());
    }
}
