package dev.brawl.drools.syntax;

import dev.brawl.drools.advice.ErrorExplainer;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import lombok.RequiredArgsConstructor;
import org.drools.drl.ast.descr.BaseDescr;

/** Gathers what is wrong with one pack, so that all of it is reported at once. */
@RequiredArgsConstructor
public final class PackProblems {
    public final RuleScopes scopes = new RuleScopes();

    private final PackSource pack;
    private final Set<Problem> found = new LinkedHashSet<>();
    private int errors;

    /** An error that belongs to no line, which is shown at the pack's first file. */
    public Problem inWholePack(String message) {
        return Problem.error(pack.files().isEmpty() ? "" : pack.files().get(0).name(), 0, message);
    }

    /** Adds a problem whose file is named inside the pack. */
    public void add(Problem problem) {
        found.add(problem);
        errors += problem.isError() ? 1 : 0;
    }

    public void error(DrlSource source, BaseDescr where, String message) {
        add(at(Problem.Severity.ERROR, source, where, message));
    }

    public void warning(DrlSource source, BaseDescr where, String message) {
        add(at(Problem.Severity.WARNING, source, where, message));
    }

    public int errorCount() {
        return errors;
    }

    /** Everything so far by file and line, with file names inside the pack. */
    public List<Problem> sorted() {
        Map<String, Integer> places = new HashMap<>();
        pack.files().forEach(file -> places.put(file.name(), places.size()));
        return found.stream()
                .sorted(Comparator.comparing((Problem problem) -> places.getOrDefault(problem.file(), -1))
                        .thenComparing(Problem::line))
                .toList();
    }

    /** Throws a {@link BadInputException} with all the problems, reworded for designers, if one is an error. */
    public void throwIfAnyError() {
        if (errors > 0) {
            Map<String, ErrorExplainer> advice = new HashMap<>();
            pack.files().forEach(file -> advice.put(file.name(), new ErrorExplainer(file)));
            List<Problem> raw = List.copyOf(found);
            found.clear();
            for (Problem problem : raw) {
                found.add(
                        advice.containsKey(problem.file())
                                ? advice.get(problem.file()).explain(problem, scopes.at(problem.file(), problem.line()))
                                : problem);
            }
            List<Problem> all = List.copyOf(found);
            found.removeIf(problem -> problem.message().isEmpty());
            found.removeIf(problem ->
                    ErrorExplainer.isOpaque(problem) && all.stream().anyMatch(other -> explains(other, problem)));
            throw new BadInputException(sorted().stream()
                    .map(problem -> CompiledPack.locate(pack.folder(), problem))
                    .toList());
        }
    }

    private boolean explains(Problem other, Problem opaque) {
        return other.isError()
                && !other.message().isEmpty()
                && !ErrorExplainer.isOpaque(other)
                && other.file().equals(opaque.file())
                && Objects.equals(
                        scopes.around(other.file(), other.line()), scopes.around(opaque.file(), opaque.line()));
    }

    private static Problem at(Problem.Severity severity, DrlSource source, BaseDescr where, String message) {
        int line = source.line(where.getLine());
        return new Problem(severity, source.file().name(), line, source.column(where.getColumn()), message);
    }
}
