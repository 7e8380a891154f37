package dev.brawl.lsp;

import dev.brawl.model.BadInputException;
import dev.brawl.openbor.text.CommandText;
import dev.brawl.support.TextFiles;
import dev.brawl.support.UnsavedFiles;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.lsp4j.Position;

/**
 * A file as an editor holds it. Lines and columns count from 0, in UTF-16 units, as the protocol's do.
 *
 * @param uri the editor's own spelling of its address
 * @param path its real path
 * @param text with plain line feeds
 */
record Document(String uri, Path path, String text, int version) {
    Document {
        text = text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Empty for what is not a file on this machine. */
    static Optional<Path> pathOf(String uri) {
        try {
            URI address = URI.create(uri.replace(" ", "%20"));
            return "file".equals(address.getScheme())
                    ? Optional.of(UnsavedFiles.realPath(Path.of(URI.create(address.toASCIIString()))))
                    : Optional.empty();
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** A file that is not open. It is empty if it cannot be read. */
    static Document read(Path path) {
        String text;
        try {
            text = CommandText.decode(TextFiles.readBytes(path));
        } catch (BadInputException e) {
            text = "";
        }
        return new Document(path.toUri().toString(), path, text.replaceFirst("^\uFEFF", ""), 0);
    }

    List<String> lines() {
        return List.of(text.split("\n", -1));
    }

    /** A position past the end of its line, or of the text, stands for that end. */
    Cursor at(Position position) {
        int start = position.getLine() <= 0 ? 0 : StringUtils.ordinalIndexOf(text, "\n", position.getLine()) + 1;
        if (start == 0 && position.getLine() > 0) {
            return new Cursor(this, text.length());
        }
        int end = text.indexOf('\n', start);
        int length = (end < 0 ? text.length() : end) - start;
        return new Cursor(this, start + Math.max(0, Math.min(length, position.getCharacter())));
    }

    Position positionOf(int offset) {
        int line = StringUtils.countMatches(text.substring(0, offset), '\n');
        return new Position(line, offset - text.lastIndexOf('\n', offset - 1) - 1);
    }
}
