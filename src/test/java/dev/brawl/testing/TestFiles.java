package dev.brawl.testing;

import dev.brawl.support.TextFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a test's input files. Each method returns the file. */
public final class TestFiles {
    private TestFiles() {}

    public static Path write(Path folder, String name, String text) {
        TextFiles.replace(folder.resolve(name), text);
        return folder.resolve(name);
    }

    /** Each entry is a name and then its text. They are stored in this order. */
    public static Path zip(Path file, String... entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry(entries[i]));
                zip.write(entries[i + 1].getBytes(StandardCharsets.UTF_8));
            }
        }
        return file;
    }
}
