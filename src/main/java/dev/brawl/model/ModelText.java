package dev.brawl.model;

import dev.brawl.openbor.text.CommandText;
import dev.brawl.openbor.text.ModuleFiles;
import java.nio.file.Path;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;

/**
 * Text in OpenBOR's model syntax, split into commands and with its {@code @include} files read. It
 * is immutable: read a base once, and make any number of {@link Models#variant variants} from it.
 */
@RequiredArgsConstructor(access = AccessLevel.PRIVATE)
public final class ModelText {
    final CommandText commands;

    /**
     * Text that starts on that line of that file. The file is named in problems, and includes are
     * found from it; it need not exist.
     */
    public static ModelText of(String text, String file, int firstLine) {
        return new ModelText(CommandText.of(text, file, firstLine));
    }

    /**
     * The text of a file.
     *
     * @throws BadInputException if it is missing, unreadable or too large
     */
    public static ModelText read(Path file) {
        return new ModelText(CommandText.read(file, new ModuleFiles()));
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
