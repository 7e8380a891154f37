package dev.brawl.drools;

import dev.brawl.base.Names;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.support.TextFiles;
import dev.brawl.world.RuleInfo;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the native rules, or a changed copy of them, from their folder. */
public final class NativeSource {
    private static final String ORDER = "order.txt";

    private NativeSource() {}

    public static boolean isIn(Path folder) {
        return Files.exists(folder.resolve(ORDER)) && Files.exists(folder.resolve("commands.drl"));
    }

    /** The files in the order of order.txt, which must name each of them once. */
    static PackSource read(Path folder) {
        PackSource found = PackSource.read(folder);
        Map<String, RuleFile> unlisted = new LinkedHashMap<>();
        found.files().forEach(file -> unlisted.put(file.name(), file));
        Path order = folder.resolve(ORDER);
        List<String> lines = TextFiles.read(order).lines().toList();
        List<RuleFile> files = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String name = lines.get(i).replaceFirst("#.*", "").strip();
            RuleFile file = unlisted.remove(name.endsWith(".drl") ? name : name + ".drl");
            if (file != null) {
                files.add(file);
            } else if (!name.isEmpty()) {
                String message = name + " is missing, or listed twice" + Names.hint(name, unlisted.keySet());
                problems.add(Problem.error(order.toString(), i + 1, message));
            }
        }
        unlisted.keySet().forEach(name -> problems.add(Problem.error(order.toString(), 0, "does not list " + name)));
        if (!problems.isEmpty()) {
            throw new BadInputException(problems);
        }
        return new PackSource(RuleInfo.NATIVE, found.folder(), files, found.warnings());
    }
}
