package dev.brawl.model;

import dev.brawl.base.Names;
import java.util.Map;
import java.util.Optional;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** The script files of one module. They are read with its models, so that a running fight opens no file. */
@RequiredArgsConstructor
public final class ScriptFolder {
    /** What the names of its files start with. */
    @Getter
    private final String prefix;

    /** By the {@link #key} of the path that names each. */
    @Getter
    private final Map<String, ScriptText> files;

    @Getter
    private final Map<String, String> refusals;

    /** The same for each spelling of a path. */
    public static String key(String path) {
        return Names.fold(path).replace('\\', '/');
    }

    /** The file that a script names by this path. */
    public Optional<ScriptText> find(String path) {
        return Optional.ofNullable(files.get(key(path)));
    }

    /** Why a path was not found, as the end of a sentence about it. */
    public String refusal(String path) {
        return refusals.getOrDefault(key(path), "does not exist");
    }
}
