package dev.brawl.lsp;

import dev.brawl.drools.BuiltInRules;
import dev.brawl.support.TextFiles;
import dev.brawl.support.UnsavedFiles;
import dev.brawl.world.RuleInfo;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** The native rules by name, and their files for an editor to open. */
final class NativeRuleIndex {
    static final Map<String, RuleInfo> BY_NAME =
            BuiltInRules.rules(List.of()).stream().collect(Collectors.toUnmodifiableMap(RuleInfo::name, rule -> rule));

    private NativeRuleIndex() {}

    static Optional<String> hover(String name) {
        return Optional.ofNullable(BY_NAME.get(name)).map(rule -> DrlAssistant.code(rule.source()));
    }

    /** Where the copies of the files are kept. */
    static Path folderIn(Path cache) {
        return UnsavedFiles.realPath(cache.resolve("native-rules"));
    }

    /** The rule in a read-only copy of its file, since an editor cannot open the one in the jar. */
    static Optional<Location> locate(String name, Path cache) {
        return Optional.ofNullable(BY_NAME.get(name)).map(rule -> {
            String file = rule.file().substring(rule.file().lastIndexOf('/') + 1);
            String text = TextFiles.resource(NativeRuleIndex.class, "/rules/native/" + file);
            Path copy = folderIn(cache).resolve(file);
            if (!Document.read(copy).text().equals(text)) {
                copy.toFile().setWritable(true);
                TextFiles.replace(copy, text);
                copy.toFile().setReadOnly();
            }
            Position start = new Position(rule.line() - 1, 0);
            return new Location(copy.toUri().toString(), new Range(start, start));
        });
    }
}
