package dev.brawl.report.html;

import dev.brawl.support.BadInput;
import dev.brawl.support.TextFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/**
 * The files of a report. Replays and pictures are named after their content, so an earlier report works until its page
 * is replaced.
 */
final class ReportFolder {
    private static final String REPLAYS = "replays";
    private static final Pattern REPLAY_FILE = Pattern.compile("brawl-[0-9a-f]{32}\\.(js|png)");
    private static final String VERSION = "brawl-version.js";
    private static final String SIGNATURE = "<meta name=\"generator\" content=\"Brawl Rules\">";

    private final Path folder;
    private final Path page;
    private final Set<String> written = new HashSet<>();

    ReportFolder(Path folder) {
        this.folder = folder;
        this.page = folder.resolve("index.html");
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw BadInput.in(folder, "is a file; name a folder for the report");
        }
        if (Files.exists(page) && !TextFiles.isStream(page) && !isReport(page)) {
            throw BadInput.in(page, "is not a report of Brawl Rules, and would be lost; name another folder");
        }
    }

    /** Writes a script that hands this JSON to the page, which may not fetch a local file. Returns its address. */
    String addReplays(String json) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream zip = new GZIPOutputStream(packed)) {
            zip.write(json.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String script = "document.currentScript.dataset.replays = \""
                + Base64.getEncoder().encodeToString(packed.toByteArray()) + "\";\n";
        return add(script.getBytes(StandardCharsets.UTF_8), ".js");
    }

    /** Writes a PNG, and returns its address. */
    String addPicture(byte[] png) {
        return add(png, ".png");
    }

    /** Replaces the page, tells an open one so, and then drops the files that only an earlier one used. */
    void finish(String html, String version) {
        TextFiles.replace(page, html);
        TextFiles.replace(folder.resolve(VERSION), "document.currentScript.dataset.version = \"" + version + "\";\n");
        Path replays = folder.resolve(REPLAYS);
        if (!Files.isDirectory(replays)) {
            return;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(replays)) {
            for (Path file : files) {
                String name = String.valueOf(file.getFileName());
                if (REPLAY_FILE.matcher(name).matches() && !written.contains(name)) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException e) {
            throw BadInput.in(replays, "cannot be tidied: " + e.getMessage(), e);
        }
    }

    private String add(byte[] bytes, String ending) {
        String name = "brawl-" + UUID.nameUUIDFromBytes(bytes).toString().replace("-", "") + ending;
        if (written.add(name)) {
            TextFiles.replace(folder.resolve(REPLAYS).resolve(name), bytes);
        }
        return REPLAYS + "/" + name;
    }

    private static boolean isReport(Path file) {
        try (InputStream stream = Files.newInputStream(file)) {
            return new String(stream.readNBytes(512), StandardCharsets.UTF_8).contains(SIGNATURE);
        } catch (IOException e) {
            return false;
        }
    }
}
