package dev.brawl.cli;

import dev.brawl.RuleBook;
import dev.brawl.scenario.format.PackName;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.support.BadInput;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Packs as the command line names and compiles them. */
final class Packs {
    private Packs() {}

    /** A builder that keeps compiled packs in this user's cache. */
    static RuleBook.Builder builder() {
        return RuleBook.builder().cache(cacheFolder());
    }

    /** The packs of these paths or shipped names. */
    static List<PackName> find(List<String> names) {
        try {
            return names.stream().map(name -> PackName.find(name, Path.of(""))).toList();
        } catch (IllegalArgumentException e) {
            throw BadInput.in("", String.valueOf(e.getMessage()), e);
        }
    }

    /** A loader that adds these packs to every scenario. */
    static ScenarioLoader loader(List<String> names) {
        return new ScenarioLoader(find(names), Packs::builder);
    }

    static Path cacheFolder() {
        return Stream.of("XDG_CACHE_HOME", "LOCALAPPDATA")
                .map(name -> Path.of(System.getenv().getOrDefault(name, "")))
                .filter(Path::isAbsolute)
                .findFirst()
                .orElseGet(
                        () -> Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")), ".cache"))
                .resolve("brawl");
    }
}
