package dev.brawl.openbor.models;

import dev.brawl.support.BadInput;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Opens class-path resources as paths, so that a module in a jar is read like one on disk. */
final class ClassPathFiles {
    private ClassPathFiles() {}

    /** The path is valid only during the call. */
    static void open(ClassLoader loader, String resource, Consumer<Path> use) {
        URL url = loader.getResource(resource.replaceFirst("^/", ""));
        if (url == null) {
            throw BadInput.in(resource, "is not on the class path");
        }
        try {
            if (url.openConnection() instanceof JarURLConnection jar) {
                try (FileSystem archive =
                        FileSystems.newFileSystem(Path.of(jar.getJarFileURL().toURI()))) {
                    use.accept(archive.getPath(jar.getEntryName()));
                }
            } else {
                use.accept(Path.of(url.toURI()));
            }
        } catch (IOException | URISyntaxException | FileSystemNotFoundException e) {
            throw BadInput.in(resource, "cannot be read from " + url, e);
        }
    }
}
