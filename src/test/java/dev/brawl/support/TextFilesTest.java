package dev.brawl.support;

import static dev.brawl.testing.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
    @TempDir
    Path folder;

    @Test
    void theByteOrderMarkIsDropped() {
        assertThat(TextFiles.read(write(folder, "a.drl", "\uFEFFgar\u00e7on"))).isEqualTo("gar\u00e7on");
    }

    @ParameterizedTest
    @CsvSource({"ISO-8859-1, 2", "UTF-16, 1"})
    void anotherEncodingIsRefusedWithItsLine(String charset, int line) throws IOException {
        Path file = Files.write(folder.resolve("a.drl"), "rule\ngar\u00e7on".getBytes(charset));
        assertThatThrownBy(() -> TextFiles.read(file))
                .hasMessage(file + ":" + line + ": error: this file is not UTF-8 text; save it as UTF-8");
    }

    @Test
    void aFileOverTheLimitIsRefused() throws IOException {
        Path file = Files.write(folder.resolve("big"), new byte[TextFiles.MAX_BYTES + 1]);
        assertThatThrownBy(() -> TextFiles.read(file)).hasMessageEndingWith("is larger than the limit of 16 MB");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void replacingKeepsLinksAndPermissionsAndLeavesNothingBehind() throws IOException {
        Path file = write(folder, "a.yaml", "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.yaml"), file);
        TextFiles.replace(link, "new");
        assertThat(file).hasContent("new");
        assertThat(link).isSymbolicLink();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
        assertThat(folder.toFile().list()).containsOnly("a.yaml", "link.yaml");
    }
}
