package dev.brawl.cli;

import dev.brawl.RuleBook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/** One word of a native pain rule changed, in the two ways that a team can do it. */
final class PainChange {
    static final Path SCENARIOS = Path.of("scenarios/conformance/pain-fallback.yaml");
    static final String RULE = "Pain falls back on pain";
    static final String OLD = "$pain.choose(\"pain\");";
    static final String NEW = "$pain.choose(\"idle\");";

    private PainChange() {}

    static Path asPack(Path folder) throws IOException {
        String source = RuleBook.builder().build().rules().stream()
                .filter(rule -> rule.name().equals(RULE))
                .findFirst()
                .orElseThrow()
                .source();
        String replacement = source.replaceFirst("activation-group .*", "@Replaces(\"" + RULE + "\")");
        return Files.writeString(folder.resolve("flinch.drl"), replacement.replace(OLD, NEW));
    }

    static Path asCopy(Path folder) throws IOException {
        Path copy = folder.resolve("copy");
        PathUtils.copyDirectory(Path.of("rules/native"), copy);
        Files.writeString(
                copy.resolve("pain.drl"),
                Files.readString(copy.resolve("pain.drl")).replace(OLD, NEW));
        return copy;
    }
}
