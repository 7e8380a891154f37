package dev.brawl.lsp;

import dev.brawl.check.KnownModels;
import dev.brawl.check.SourceKind;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lombok.RequiredArgsConstructor;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;

/** Finds the model or the native rule that a name stands for, in any kind of file. */
@RequiredArgsConstructor
final class Definitions {
    private static final Pattern PHRASE = Pattern.compile("[^\\s\\[\\]{},:-][^\\[\\]{},:]*+");

    private final KnownModels models;
    private final Path cache;

    Optional<Location> find(Cursor cursor, SourceKind kind) {
        boolean quotedOnly = kind == SourceKind.DRL || kind == SourceKind.SENTENCES;
        Optional<String> quoted = cursor.quoted().map(Cursor.Quoted::text);
        Optional<String> name = quotedOnly ? quoted : Optional.of(quoted.orElse(cursor.word(ModelAssistant.SIGNS)));
        return (quotedOnly ? quoted : phraseAt(cursor))
                .flatMap(phrase -> NativeRuleIndex.locate(phrase, cache))
                .or(() -> name.filter(word -> kind == SourceKind.SCENARIOS).flatMap(word -> inScenario(word, cursor)))
                .or(() -> name.flatMap(this::model));
    }

    /** The text in quotes, or else the words between two signs of YAML. */
    static Optional<String> phraseAt(Cursor cursor) {
        int column = cursor.offset() - cursor.lineStart();
        return cursor.quoted()
                .map(Cursor.Quoted::text)
                .or(() -> PHRASE.matcher(cursor.line())
                        .results()
                        .filter(found -> found.start() <= column && column <= found.end())
                        .map(found -> found.group().strip())
                        .findFirst());
    }

    /** A model that the scenario around the cursor has in its own text. */
    private static Optional<Location> inScenario(String name, Cursor cursor) {
        String text = cursor.document().text();
        int end = text.indexOf("\n---", cursor.offset());
        int start = cursor.before().lastIndexOf("\n---") + 1;
        return nameLine(name, cursor.document(), start, end < 0 ? text.length() : end);
    }

    private Optional<Location> model(String name) {
        return models.fileOf(name)
                .map(file -> Document.read(Path.of(file).toAbsolutePath().normalize()))
                .map(file -> nameLine(name, file, 0, file.text().length()).orElse(at(file, 0)));
    }

    private static Optional<Location> nameLine(String name, Document file, int from, int to) {
        Matcher line = Pattern.compile("(?i)\\bname:?[ \\t]++" + Pattern.quote(name) + "(?![\\w-])")
                .matcher(file.text())
                .region(from, to);
        return !name.isEmpty() && line.find() ? Optional.of(at(file, line.start())) : Optional.empty();
    }

    private static Location at(Document file, int offset) {
        return new Location(file.uri(), new Range(file.positionOf(offset), file.positionOf(offset)));
    }
}
