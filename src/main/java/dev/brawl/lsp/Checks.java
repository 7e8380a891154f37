package dev.brawl.lsp;

import dev.brawl.check.FileCheck;
import dev.brawl.check.Project;
import dev.brawl.model.Problem;
import dev.brawl.support.UnsavedFiles;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.jspecify.annotations.Nullable;

/** Checks the open documents on one thread, the one that is being typed in first, and publishes what it finds. */
@Slf4j
@RequiredArgsConstructor
final class Checks {
    /** Keys that come faster than this are checked together. */
    private static final long TYPING_MILLIS = 30;
    /** An edit can matter to the other documents, which are checked after a pause this long. */
    private static final long PAUSE_MILLIS = 700;

    private static final int MOST_IN_A_FILE = 500;

    private final Executor worker = Executors.newSingleThreadExecutor(daemon("brawl-checks"));
    private final AtomicInteger edits = new AtomicInteger();
    /** What the last check of each open document found, by the file that it is in. */
    private final Map<Path, Map<Path, List<Problem>>> found = new HashMap<>();

    private final Map<Path, Document> open;
    private final Projects projects;
    private final FileCheck check;
    private final Consumer<PublishDiagnosticsParams> client;

    static ThreadFactory daemon(String name) {
        return BasicThreadFactory.builder().namingPattern(name).daemon(true).build();
    }

    void edited(Document document) {
        later(TYPING_MILLIS, () -> {
            if (document.equals(open.get(document.path()))) {
                check(document);
            }
        });
        checkAllBut(document.path());
    }

    void closed(Document document) {
        later(0, () -> {
            Map<Path, List<Problem>> old = Objects.requireNonNullElse(found.remove(document.path()), Map.of());
            if (!open.containsKey(document.path())) {
                client.accept(new PublishDiagnosticsParams(document.uri(), List.of()));
            }
            old.keySet().forEach(this::publishIfClosed);
        });
        checkAllBut(null);
    }

    /** Starts after a pause, and gives way to the next edit. */
    void checkAllBut(@Nullable Path edited) {
        int edit = edits.incrementAndGet();
        later(PAUSE_MILLIS, () -> {
            for (Document document : open.values()) {
                if (edits.get() == edit && !document.path().equals(edited)) {
                    check(document);
                }
            }
        });
    }

    private void later(long millis, Runnable task) {
        CompletableFuture.runAsync(task, CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, worker))
                .exceptionally(failure -> {
                    log.warn("A check failed", failure);
                    return null;
                });
    }

    private void check(Document document) {
        Path path = document.path();
        Map<Path, List<Problem>> byFile = problemsOf(document).stream()
                .collect(Collectors.groupingBy(
                        problem -> problem.file().isEmpty() ? path : UnsavedFiles.realPath(Path.of(problem.file()))));
        Set<Path> others = new HashSet<>(byFile.keySet());
        others.addAll(Objects.requireNonNullElse(found.put(path, byFile), Map.<Path, List<Problem>>of())
                .keySet());
        if (document.equals(open.get(path))) {
            client.accept(new PublishDiagnosticsParams(
                    document.uri(), diagnostics(document, byFile.getOrDefault(path, List.of())), document.version()));
        }
        others.forEach(this::publishIfClosed);
    }

    private List<Problem> problemsOf(Document document) {
        Map<Path, String> texts = new HashMap<>();
        open.forEach((path, each) -> texts.put(path, each.text()));
        texts.put(document.path(), document.text());
        try {
            Project project = projects.of(document.path()).join();
            return UnsavedFiles.reading(texts, () -> check.check(project, document.path(), document.text()));
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            log.warn("Cannot check {}", document.path(), e);
            return List.of(Problem.error("", 0, "internal error, so this file is not checked: " + e));
        }
    }

    /** A file that is not open shows what the checks of the open ones have found in it. */
    private void publishIfClosed(Path file) {
        if (!open.containsKey(file)) {
            Document document = Document.read(file);
            List<Problem> problems = found.values().stream()
                    .flatMap(byFile -> byFile.getOrDefault(file, List.of()).stream())
                    .toList();
            client.accept(new PublishDiagnosticsParams(document.uri(), diagnostics(document, problems)));
        }
    }

    private static List<Diagnostic> diagnostics(Document document, List<Problem> problems) {
        List<String> lines = document.lines();
        return problems.stream()
                .sorted(Comparator.comparing(Problem::severity))
                .map(problem -> Markers.diagnostic(problem, lines))
                .distinct()
                .limit(MOST_IN_A_FILE)
                .toList();
    }
}
