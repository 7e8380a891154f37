package dev.brawl.drools.script;

import dev.brawl.base.Names;
import dev.brawl.drools.pack.Digest;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.drools.pack.Translation;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.support.BadInput;
import dev.brawl.support.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;

/** Writes a translation as a pack for a designer to keep. Each file's first line lets a later port tell if it was edited. */
@RequiredArgsConstructor
public final class PortedFolder {
    private static final String STAMP = "// Written by brawl port, which never replaces this file once it is edited: ";
    private static final Pattern STAMPED =
            Pattern.compile(Pattern.quote(STAMP) + "(\\p{XDigit}+)\n(.*)", Pattern.DOTALL);

    private final Path folder;

    /**
     * What a port did.
     *
     * @param kept the edited files, whose scripts have not changed since they were ported
     */
    public record Written(List<Path> files, List<Path> kept) {}

    /** It writes nothing if an edited file would have to change, since the others might no longer fit that one. */
    public Written write(PackSource translation) {
        Map<Path, String> wanted = new LinkedHashMap<>();
        UniqueNames names = new UniqueNames(Names::fold);
        for (RuleFile file : translation.files()) {
            Translation drl = file.translation();
            String stem = file.name()
                    .replace('\\', '/')
                    .replaceAll("(?i)^data/|(?<=^|/)[.~]+|[:*?\"<>|]|\\.\\w*$", "")
                    .replaceAll("^/+|/(?=/)", "");
            wanted.put(
                    folder.resolve(names.claim(stem) + ".drl"), (drl == null ? file.text() : drl.drl()).strip() + "\n");
        }
        List<Path> kept = new ArrayList<>();
        List<Path> outdated = new ArrayList<>();
        List<Problem> clashes = new ArrayList<>();
        for (Path file : existing()) {
            Matcher stamped = STAMPED.matcher(new RuleFile("", TextFiles.read(file)).text());
            String text = wanted.get(file);
            if (stamped.matches() && stamped.group(1).equals(checksum(stamped.group(2)))) {
                outdated.add(file);
            } else if (stamped.matches() && text != null && stamped.group(1).equals(checksum(text))) {
                kept.add(file);
            } else if (stamped.matches() || text != null) {
                clashes.add(Problem.error(
                        file.toString(),
                        0,
                        "has been edited, and a port would change it; port to another folder, or move this file away"));
            }
        }
        if (!clashes.isEmpty()) {
            throw new BadInputException(clashes);
        }
        kept.forEach(wanted::remove);
        wanted.forEach((file, text) -> TextFiles.replace(file, STAMP + checksum(text) + "\n" + text));
        outdated.stream().filter(file -> !wanted.containsKey(file)).forEach(PortedFolder::delete);
        return new Written(List.copyOf(wanted.keySet()), kept);
    }

    private List<Path> existing() {
        if (!Files.exists(folder)) {
            return List.of();
        } else if (!Files.isDirectory(folder)) {
            throw BadInput.in(folder, "is a file; name a folder for the pack");
        }
        try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return walk.filter(file -> file.toString().endsWith(".drl") && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw BadInput.in(folder.toString(), "cannot be read: " + e.getMessage(), e);
        }
    }

    private static void delete(Path file) {
        try {
            Files.delete(file);
        } catch (IOException e) {
            throw BadInput.in(file.toString(), "is left from an earlier port, and cannot be deleted", e);
        }
    }

    private static String checksum(String text) {
        return new Digest().add(text).hex().substring(0, 12);
    }
}
