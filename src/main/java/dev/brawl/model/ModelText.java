package dev.brawl.model;

import dev.brawl.openbor.models.ModelLoader;
import dev.brawl.openbor.text.CommandText;
import dev.brawl.openbor.text.ModuleFiles;
import java.nio.file.Path;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/**
 * Text in OpenBOR's model syntax, split into commands and with its {@code @include} files read. It
 * is immutable: read a base once, and make any number of {@link Models#variant variants} from it.
 */
@RequiredArgsConstructor(access = AccessLevel.PRIVATE)
public final class ModelText {
    final CommandText commands;
    private final @Nullable Path scriptFolder;

    /**
     * Text that starts on that line of that file. The file is named in problems, and includes are
     * found from it; it need not exist.
     */
    public static ModelText of(String text, String file, int firstLine) {
        return new ModelText(CommandText.of(text, file, firstLine), null);
    }

    /** The same text, whose script files are looked for from this folder, and not from its own file. */
    public ModelText withScriptsIn(Path folder) {
        return new ModelText(commands, folder);
    }

    /**
     * The text of a file.
     *
     * @throws BadInputException if it is missing, unreadable or too large
     */
    public static ModelText read(Path file) {
        return new ModelText(CommandText.read(file, new ModuleFiles()), null);
    }

    /** Its commands, for a loader that is told where their scripts are. */
    CommandText commandsFor(ModelLoader loader) {
        if (scriptFolder != null) {
            loader.findScriptsIn(scriptFolder, commands.file());
        }
        return commands;
    }

    /** Whether a text file of unknown purpose is meant as a model, and is not a level or a note. */
    public boolean looksLikeModel() {
        boolean hasHeader = commands.has("name") && (commands.has("type") || commands.has("health"));
        return hasHeader || (commands.has("anim") && commands.has("frame")) || isSubclass();
    }

    /** Whether it starts from another model, which must be read before it. */
    public boolean isSubclass() {
        return commands.has("subclass");
    }
}
