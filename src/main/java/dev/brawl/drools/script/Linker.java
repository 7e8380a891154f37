package dev.brawl.drools.script;

import dev.brawl.base.Names;
import dev.brawl.model.ModelScripts;
import dev.brawl.model.ScriptText;
import dev.brawl.openbor.scripts.ScriptError;
import dev.brawl.openbor.scripts.ScriptFinder;
import dev.brawl.openbor.scripts.ScriptParser;
import dev.brawl.openbor.scripts.ScriptUnit;
import dev.brawl.openbor.scripts.ScriptUnit.Declared;
import dev.brawl.openbor.scripts.Snippet;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import lombok.RequiredArgsConstructor;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Finds what the names of a module's scripts stand for. A function that many scripts include is translated once. */
@RequiredArgsConstructor
final class Linker {
    /** Deeper callees wait their turn, so that a long chain of calls needs no long stack. */
    private static final int MAX_DEPTH = 20;

    final Inference inference = new Inference();

    /** The right sides of {@code &&} and {@code ||} that have effects. */
    final Set<ParserRuleContext> eagerOperands = new HashSet<>();

    /** What the files' names start with, which messages inside the DRL leave out. */
    final String prefix;

    /** False under {@code nocmdcompatible 1}. */
    final boolean stopsWhenRunAgain;

    /** Whether any script gives an entity another model. */
    boolean changesModels;

    private final Map<List<Object>, ScriptUnit> units = new HashMap<>();
    private final Map<Declared, Integer> identities = new HashMap<>();
    private final Map<String, Integer> signatures = new HashMap<>();
    private final Map<Integer, Procedure> functions = new LinkedHashMap<>();
    private final UniqueNames classNames = new UniqueNames(Names::fold);
    private final IdentityHashMap<ScriptUnit, Map<String, SharedVariable>> sharedByUnit = new IdentityHashMap<>();
    private final Map<String, List<SharedVariable>> sharedByText = new HashMap<>();
    private final Deque<Procedure> waiting = new ArrayDeque<>();
    private int depth;

    /** One unit serves every model whose script is the same file. */
    ScriptUnit unit(ScriptText script) {
        Matcher include = ScriptFinder.INCLUDE.matcher(script.text());
        ScriptText whole =
                include.matches() ? script.folder().find(include.group(2)).orElse(script) : script;
        List<Object> key = whole.text().isEmpty() ? List.of() : List.of(whole.folder(), whole.file(), whole.line());
        return units.computeIfAbsent(key, any -> new ScriptUnit(whole, this::unit));
    }

    /** Texts that OpenBOR puts inside the main function of an animation script. They are not parsed yet. */
    Procedure inside(ScriptUnit unit, List<ScriptText> texts) {
        try {
            return new Procedure(unit, unit.inside(texts), ModelScripts.ANIMATION, inference);
        } catch (ScriptError e) {
            return failing(unit, ModelScripts.ANIMATION, e);
        }
    }

    Procedure failing(ScriptUnit unit, String hook, ScriptError error) {
        Procedure procedure = new Procedure(unit, new Snippet(error.place), hook, inference);
        procedure.error = error;
        return procedure;
    }

    /** The function of this name, as that script sees it. */
    @Nullable Procedure function(ScriptUnit unit, String name) {
        Declared declared = unit.function(name).orElse(null);
        if (declared == null) {
            return null;
        }
        return functions.computeIfAbsent(identify(declared, 0), key -> {
            Procedure function = new Procedure(declared.unit(), declared.snippet(), "", inference).asFunction();
            String own = JavaNames.function(name);
            String stem = declared.snippet().place.file().replaceAll(".*[/\\\\]|\\..*|\\W", "");
            function.javaName = classNames.claim(classNames.isTaken(own) ? own + "_" + stem : own);
            return function;
        });
    }

    /** Equal for two snippets that have the same words, with the same meanings. */
    String signature(ScriptUnit unit, Snippet snippet) {
        return signature(unit, snippet, 0);
    }

    /** Translates it, unless this pass has. Callees go first, so that their results are typed. */
    void translate(Procedure procedure) {
        if (procedure.pass == inference.pass) {
            return;
        }
        procedure.pass = inference.pass;
        waiting.push(procedure);
        if (depth < MAX_DEPTH) {
            depth++;
            do {
                StatementWriter.write(waiting.pop(), this);
            } while (depth == 1 && !waiting.isEmpty());
            depth--;
        }
    }

    /** The functions that the last pass called. */
    List<Procedure> usedFunctions() {
        return functions.values().stream()
                .filter(function -> function.pass == inference.pass)
                .toList();
    }

    Collection<SharedVariable> sharedVariables(ScriptUnit unit) {
        return sharedOf(unit).values();
    }

    @Nullable SharedVariable sharedVariable(ScriptUnit unit, String name) {
        return sharedOf(unit).get(name);
    }

    /** The end of a message about an unknown name, if a part of the script could not be read. */
    String missingHint(ScriptUnit unit) {
        return unit.allErrors().stream()
                .findFirst()
                .map(error ->
                        "; at " + shortName(error.place.file()) + ":" + error.place.line() + ", " + error.getMessage())
                .orElse("");
    }

    String shortName(String file) {
        return (file.startsWith(prefix) ? file.substring(prefix.length()) : file).replace('\\', '/');
    }

    private Map<String, SharedVariable> sharedOf(ScriptUnit unit) {
        return sharedByUnit.computeIfAbsent(unit, key -> {
            Map<String, SharedVariable> byName = new LinkedHashMap<>();
            for (Snippet snippet : unit.variables) {
                sharedByText
                        .computeIfAbsent(snippet.place + snippet.code, text -> parseShared(snippet, unit))
                        .forEach(variable -> byName.putIfAbsent(variable.name, variable));
            }
            return byName;
        });
    }

    private static List<SharedVariable> parseShared(Snippet snippet, ScriptUnit unit) {
        try {
            return snippet.parse(ScriptParser::globals).variables().declarator().stream()
                    .map(each -> new SharedVariable(each.NAME().getText(), snippet, each.expression()))
                    .toList();
        } catch (ScriptError e) {
            unit.errors.add(e);
            return List.of();
        }
    }

    /** A function that calls itself, or one deep in a chain, is taken to differ from every other. */
    private int identify(Declared function, int nesting) {
        Integer known = identities.get(function);
        if (known != null) {
            return known;
        }
        int own = -1 - identities.size();
        identities.put(function, own);
        if (nesting > 10 * MAX_DEPTH) {
            return own;
        }
        String signature = function.snippet().place + signature(function.unit(), function.snippet(), nesting + 1);
        int identity = signatures.computeIfAbsent(signature, key -> signatures.size());
        identities.put(function, identity);
        return identity;
    }

    private String signature(ScriptUnit unit, Snippet snippet, int nesting) {
        StringBuilder signature = new StringBuilder(snippet.code.isEmpty() ? snippet.place.toString() : snippet.code);
        for (String name : snippet.names) {
            unit.function(name)
                    .ifPresent(callee -> signature.append('\n').append(name).append(identify(callee, nesting)));
            SharedVariable shared = unit.variables.isEmpty() ? null : sharedVariable(unit, name);
            if (shared != null) {
                signature.append('\n').append(shared.snippet.place).append(shared.snippet.code);
            }
        }
        return signature.toString();
    }
}
