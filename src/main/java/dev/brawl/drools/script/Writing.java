package dev.brawl.drools.script;

import dev.brawl.openbor.scripts.ScriptError;
import dev.brawl.openbor.scripts.ScriptPlace;
import dev.brawl.openbor.scripts.Snippet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** One pass over one procedure: its lines so far, the names in scope, and the variables known not to be empty. */
final class Writing {
    final Procedure procedure;
    final Linker linker;
    final List<DrlLine> lines = new ArrayList<>();
    final List<ScriptError> warnings = new ArrayList<>();

    /** The variables that hold a value at this point. */
    Set<ScriptVariable> filled = new HashSet<>();

    /** The snippet being read, which is another's while a shared variable's first value is. */
    Snippet snippet;

    ScriptPlace place;

    /** Whether the statement under way can run scripts. */
    boolean ranScripts;

    /** Above 0 inside an expression that is not worked out exactly once before its statement. */
    int conditional;

    /** Above 0 inside a loop that does not count its rounds, and so may be searching for a file. */
    int searching;

    /** The variable whose first value is being worked out. It already hides any other of its name, and is empty. */
    String starting = "";

    int indent = 1;

    private final Deque<Map<String, ScriptVariable>> scopes = new ArrayDeque<>();
    private final Set<String> reserved = new HashSet<>();
    private final List<DrlLine> declaredFirst = new ArrayList<>();

    Writing(Procedure procedure, Linker linker) {
        this.procedure = procedure;
        this.linker = linker;
        this.snippet = procedure.snippet;
        this.place = snippet.place;
        open();
    }

    void at(Token token) {
        place = snippet.placeOf(token);
    }

    void line(String text) {
        lines.add(new DrlLine("    ".repeat(indent) + text, place));
    }

    /** Writes what a term does, and drops its value. */
    void perform(Term term) {
        if (!term.statement().isEmpty()) {
            term.statement().lines().forEach(this::line);
        } else if (term.acts() && !term.command()) {
            line("discard(" + term.code() + ");");
        }
    }

    List<DrlLine> finish() {
        lines.addAll(0, declaredFirst);
        return lines;
    }

    void open() {
        scopes.push(new HashMap<>());
    }

    void close() {
        scopes.pop();
    }

    /** Java lets no variable hide another, so an inner one gets a number. */
    void declare(String name, ScriptVariable variable) {
        variable.javaName = JavaNames.unique(
                JavaNames.variable(name),
                each -> reserved.contains(each)
                        || scopes.stream()
                                .flatMap(scope -> scope.values().stream())
                                .anyMatch(other -> other.alias == null && other.javaName.equals(each)));
        ScriptVariable earlier = scopes.element().put(name, variable);
        if (earlier != null) {
            reserved.add(earlier.javaName);
        }
    }

    /** Declares a Java variable at the top of the procedure, and gives its name. */
    String declareFirst(String name, ValueKind kind) {
        String free = JavaNames.unique(name, each -> reserved.contains(each) || procedure.snippet.names.contains(each));
        reserved.add(free);
        declaredFirst.add(new DrlLine("    " + kind.javaType + " " + free + " = " + kind.blank + ";", place));
        return free;
    }

    @Nullable ScriptVariable find(String name) {
        return scopes.stream()
                .map(scope -> scope.get(name))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** What is still known however much of a loop or a branch has run. */
    Set<ScriptVariable> lasting() {
        return filled.stream()
                .filter(variable -> !(variable.mayBeEmptied && variable.reassigned))
                .collect(Collectors.toCollection(HashSet::new));
    }

    Term self() {
        procedure.needsSelf = linker.inference.raise(procedure.needsSelf, true);
        return Term.of(procedure.isRule() ? "$self" : "self", ValueKind.ENTITY);
    }

    String world() {
        return procedure.isRule() ? "world" : self().code() + ".getWorld()";
    }

    String locals() {
        procedure.needsLocals = linker.inference.raise(procedure.needsLocals, true);
        return "locals";
    }

    void noteEffects(boolean acts, boolean runsScripts) {
        procedure.acts = linker.inference.raise(procedure.acts, acts);
        procedure.runsScripts = linker.inference.raise(procedure.runsScripts, runsScripts);
        ranScripts |= runsScripts;
    }

    /** A warning now, and an error if a fight gets here. */
    Term unsupported(String message) {
        return unsupported(new ScriptError(place, message));
    }

    Term unsupported(ScriptError error) {
        warnings.add(error);
        String where = error.place.file().equals(place.file())
                ? ""
                : "at " + linker.shortName(error.place.file()) + ":" + error.place.line() + ", ";
        Term call = Term.call("unsupported", ValueKind.ANY, Term.literal(where + error.getMessage()));
        return call.withStatement(call.code() + ";");
    }
}
