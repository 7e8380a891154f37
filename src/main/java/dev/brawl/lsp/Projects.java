package dev.brawl.lsp;

import dev.brawl.check.Project;
import dev.brawl.scenario.format.ScenarioFiles;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** The project of each folder that the editor has open. They are read on a thread of their own. */
final class Projects {
    private final Executor reader = Executors.newSingleThreadExecutor(Checks.daemon("brawl-projects"));
    private final Set<Path> roots = ConcurrentHashMap.newKeySet();
    private final Map<Path, CompletableFuture<Project>> projects = new ConcurrentHashMap<>();
    private final Set<Path> outdated = ConcurrentHashMap.newKeySet();

    void addRoot(Path root) {
        roots.add(root);
    }

    void removeRoot(Path root) {
        roots.remove(root);
        projects.remove(root);
    }

    /** That of the innermost open folder around the file, or else of the file's own folder. */
    CompletableFuture<Project> of(Path file) {
        Path root = roots.stream()
                .filter(file::startsWith)
                .max(Comparator.comparing(Path::getNameCount))
                .orElse(file.resolveSibling(""));
        return projects.computeIfAbsent(root, key -> CompletableFuture.supplyAsync(() -> new Project(key), reader));
    }

    /**
     * Reads again each project that a file on disk may matter to. The old one serves until then.
     *
     * @param onlyEdited whether the file was there before, and still is
     */
    void changed(Path file, boolean onlyEdited, Runnable afterwards) {
        projects.forEach((root, project) -> {
            boolean known = onlyEdited
                    && project.isDone()
                    && !project.isCompletedExceptionally()
                    && project.join().hasRuleFile(file);
            if (!known && !isSkipped(root, file) && outdated.add(root)) {
                reader.execute(() -> {
                    outdated.remove(root);
                    projects.replace(root, CompletableFuture.completedFuture(new Project(root)));
                    afterwards.run();
                });
            }
        });
        afterwards.run();
    }

    /** What a build writes is no part of a project. */
    private static boolean isSkipped(Path root, Path file) {
        return Stream.iterate(
                        file, above -> above != null && above.startsWith(root) && !above.equals(root), Path::getParent)
                .anyMatch(ScenarioFiles::isSkipped);
    }
}
