package dev.brawl.openbor.scripts;

import dev.brawl.model.BadInputException;
import dev.brawl.model.ScriptFolder;
import dev.brawl.model.ScriptText;
import dev.brawl.openbor.text.CommandText;
import dev.brawl.openbor.text.Line;
import dev.brawl.openbor.text.ModuleFiles;
import dev.brawl.support.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lombok.RequiredArgsConstructor;

/** Reads the script files that models name, and those that they include. None may lie outside its module. */
@RequiredArgsConstructor
public final class ScriptFinder {
    /** An {@code #include} or {@code #import} line, with its word and its path. */
    public static final Pattern INCLUDE =
            Pattern.compile("^\\uFEFF?[ \\t]*+#[ \\t]*+(include|import)[ \\t]*+\"([^\"\\n]*+)\"", Pattern.MULTILINE);

    private static final int MAX_FILES = 10_000;

    private final ModuleFiles files;
    private final Map<Path, Found> folders = new HashMap<>();
    private final Map<Path, Optional<Path>> modules = new HashMap<>();
    private final Map<String, Path> moved = new HashMap<>();
    private long size;
    private int count;

    /** A folder, and what fills it. */
    private record Found(ScriptFolder folder, Map<String, ScriptText> files, Map<String, String> refusals) {}

    /** From now on this file counts as lying in that folder. */
    public void move(String file, Path folder) {
        moved.put(file, folder);
    }

    /** The folder of scripts for a model in this file. */
    public ScriptFolder folderOf(String modelFile) {
        return found(rootOf(modelFile, "")).folder;
    }

    /** The script of an {@code @script} block, or of a command that names a file or holds a block. */
    public ScriptText read(Line line) {
        String text =
                line.script().orElseGet(() -> "#include \"" + line.argument(1).replace("\"", "") + '"');
        Matcher first = INCLUDE.matcher(text);
        Path root = rootOf(line.file(), first.find() ? first.group(2) : "");
        Found found = found(root);
        ScriptText script = new ScriptText(found.folder, line.file(), line.number(), text);
        Deque<ScriptText> unread = new ArrayDeque<>(List.of(script));
        while (!unread.isEmpty()) {
            for (Matcher include = INCLUDE.matcher(unread.pop().text()); include.find(); ) {
                String key = ScriptFolder.key(include.group(2));
                if (!found.files.containsKey(key) && !found.refusals.containsKey(key)) {
                    load(root, include.group(2)).ifPresent(unread::push);
                }
            }
        }
        return script;
    }

    private Optional<ScriptText> load(Path root, String written) {
        Found found = found(root);
        String refusal = "does not exist";
        try {
            Path file = files.findInModule(root, written).map(Path::normalize).orElse(null);
            if (file != null && !file.toRealPath().startsWith(root.toRealPath())) {
                refusal = "is outside the module";
            } else if (file != null && (++count > MAX_FILES || size > 4L * TextFiles.MAX_BYTES)) {
                refusal = "is past the limit of 10,000 script files or 64 MB";
            } else if (file != null) {
                String text = CommandText.decode(TextFiles.readBytes(file));
                size += text.length();
                ScriptText script = new ScriptText(found.folder, file.toString(), 1, text);
                found.files.put(ScriptFolder.key(written), script);
                return Optional.of(script);
            }
        } catch (IOException | BadInputException e) {
            refusal = "cannot be read";
        }
        found.refusals.put(ScriptFolder.key(written), refusal);
        return Optional.empty();
    }

    private Found found(Path root) {
        return folders.computeIfAbsent(root, key -> {
            String prefix =
                    root.toString().isEmpty() ? "" : root + root.getFileSystem().getSeparator();
            Map<String, ScriptText> texts = new TreeMap<>();
            Map<String, String> refusals = new HashMap<>();
            return new Found(new ScriptFolder(prefix, Collections.unmodifiableMap(texts), refusals), texts, refusals);
        });
    }

    /** The module around a file. Without one: its own folder, the next one up, or a folder named data around it. */
    private Path rootOf(String file, String path) {
        Path own =
                moved.getOrDefault(file, files.pathOf(file).resolveSibling(".")).normalize();
        return modules.computeIfAbsent(own, files::moduleAround).orElseGet(() -> {
            Path folder = own;
            for (int up = 0; up < own.toAbsolutePath().normalize().getNameCount(); up++) {
                if ((up <= 1 || ModuleFiles.isData(folder))
                        && files.findInModule(folder, path).isPresent()) {
                    return folder;
                }
                folder = folder.resolve("..").normalize();
            }
            return own;
        });
    }
}
