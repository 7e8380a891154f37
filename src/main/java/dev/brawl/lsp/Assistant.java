package dev.brawl.lsp;

import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.CompletionItem;

/** Helps with one kind of file. The text is often half-typed, so nothing here needs it to parse. */
interface Assistant {
    List<CompletionItem> complete(Cursor cursor);

    /** Markdown about what is under the cursor. */
    Optional<String> hover(Cursor cursor);
}
