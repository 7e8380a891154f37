package dev.brawl.drools.script;

import dev.brawl.openbor.scripts.ScriptError;
import dev.brawl.openbor.scripts.ScriptParser;
import dev.brawl.openbor.scripts.ScriptUnit;
import dev.brawl.openbor.scripts.Snippet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** A function, or the body of a rule, with what is known of it and its latest translation. */
final class Procedure {
    final ScriptUnit unit;
    final Snippet snippet;

    /** The command of the model file that runs it, if it is a rule's; empty for a function. */
    final String hook;

    final List<ScriptParser.StatementContext> statements = new ArrayList<>();
    final Map<String, ScriptVariable> parameters = new LinkedHashMap<>();
    final ScriptVariable result;

    /** The locals that it and its callees read by name, which the event may have to supply. */
    final Set<String> localsRead = new TreeSet<>();

    /** Names that it has without declaring them. */
    final Map<String, Function<Writing, Term>> given = new HashMap<>();

    /** Why it cannot be translated at all. */
    @Nullable ScriptError error;

    /** The comments above it, as lines of DRL. */
    List<String> comments = List.of();

    String javaName = "";
    /** Whether its event is its hook's own, and so has that hook's locals. */
    boolean hasHookLocals = true;

    /** Whether a {@code return} in it must also skip the commands of the frame. */
    boolean returnEndsScript;

    boolean needsSelf;
    boolean needsLocals;
    boolean returnsValue;
    boolean acts;

    /** Whether it, or a function that it calls, does what is not supported. */
    boolean mayFail;

    /** Whether it can cause events, and so run scripts. */
    boolean runsScripts;

    /** The last pass that began to translate it. */
    int pass;

    List<DrlLine> lines = List.of();
    List<ScriptError> warnings = List.of();

    private final Inference inference;
    private final IdentityHashMap<ParserRuleContext, ScriptVariable> variables = new IdentityHashMap<>();

    Procedure(ScriptUnit unit, Snippet snippet, String hook, Inference inference) {
        this.unit = unit;
        this.snippet = snippet;
        this.hook = hook;
        this.inference = inference;
        this.result = inference.newVariable();
    }

    boolean isRule() {
        return !hook.isEmpty();
    }

    /** Parses it as a function. */
    Procedure asFunction() {
        try {
            ScriptParser.FunctionContext function = snippet.parse(ScriptParser::function);
            statements.addAll(function.block().statement());
            comments = snippet.commentsBefore(function.getStart()).stream()
                    .flatMap(comment -> JavaNames.comment(comment).stream())
                    .toList();
            (isRule() ? List.<ScriptParser.ParameterContext>of() : function.parameter())
                    .forEach(each -> parameters.put(each.NAME().getText(), variable(each)));
        } catch (ScriptError e) {
            error = e;
        }
        return this;
    }

    /** Parses it as statements that stand by themselves. */
    Procedure asStatements() {
        try {
            statements.addAll(snippet.parse(ScriptParser::statements).statement());
        } catch (ScriptError e) {
            error = e;
        }
        return this;
    }

    /** Its latest translation, as a function of DRL. */
    List<DrlLine> writeAsFunction() {
        List<String> declared = new ArrayList<>();
        if (needsSelf) {
            declared.add("Entity self");
        }
        if (needsLocals) {
            declared.add("Locals locals");
        }
        parameters.values().forEach(each -> declared.add(each.kind.javaType + " " + each.javaName));
        String type = returnsValue ? result.kind.javaType : "void";
        List<DrlLine> all = new ArrayList<>();
        comments.forEach(text -> all.add(new DrlLine(text, snippet.place)));
        all.add(new DrlLine(
                "function " + type + " " + javaName + "(" + String.join(", ", declared) + ") {", snippet.place));
        all.addAll(lines);
        all.add(new DrlLine("}", all.get(all.size() - 1).place()));
        return all;
    }

    /** The same variable on every pass. */
    ScriptVariable variable(ParserRuleContext declaration) {
        return variables.computeIfAbsent(declaration, key -> inference.newVariable());
    }

    /** How its event gives this local; empty if it does not. */
    List<EngineRow> rowsOfLocal(String name) {
        return hasHookLocals ? EngineTable.INSTANCE.rows(hook, name) : List.of();
    }

    void readLocals(Collection<String> names) {
        inference.note(localsRead.addAll(names));
    }
}
