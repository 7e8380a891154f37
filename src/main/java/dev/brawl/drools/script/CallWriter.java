package dev.brawl.drools.script;

import dev.brawl.base.Names;
import dev.brawl.script.Codes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import lombok.RequiredArgsConstructor;

/** Translates one call: of the script's own function, or else of the engine's. */
@RequiredArgsConstructor
final class CallWriter {
    private final Writing out;
    private final String name;
    private final List<Term> arguments;

    Term write(boolean wantsValue) {
        Procedure callee = out.linker.function(out.procedure.unit, name);
        if (callee != null) {
            return callOwn(callee, wantsValue);
        }
        Object first = arguments.isEmpty() ? null : arguments.get(0).constant();
        if (name.equals("NULL")) {
            return Term.EMPTY;
        } else if (name.equals("openborconstant") && first instanceof String constant) {
            return constant(constant);
        } else if (name.equals("getlocalvar") && first instanceof String local) {
            return local(local);
        } else if (name.equals("getlocalvar")
                && !arguments.isEmpty()
                && arguments.get(0).rank() == Term.PRIMARY) {
            out.procedure.readLocals(EngineTable.INSTANCE.localNames());
        }
        if (out.searching > 0 && (name.equals("loadsample") || name.equals("loadsprite"))) {
            // A script counts its files by loading them until one fails. The files are the game's, so it finds none.
            return name.equals("loadsample") ? Term.literal(-1) : Term.EMPTY;
        }
        int open = EngineTable.INSTANCE.openKey(name, arguments);
        if (open >= 0) {
            return byEachText(open);
        }
        try {
            EngineTable.Match match = EngineTable.INSTANCE.find(name, arguments);
            return match == null
                    ? out.unsupported("there is no function \"" + name + "\"" + hint())
                    : new RowWriter(out, match.name(), match.arguments()).write(match.rows());
        } catch (IllegalArgumentException e) {
            return out.unsupported(String.valueOf(e.getMessage()));
        }
    }

    /** A property that a variable names: one case for each text that the scripts give that variable. */
    private Term byEachText(int position) {
        Term key = arguments.get(position);
        String spelt = Conversions.spelt(key).within(Term.PRIMARY);
        Term last = Term.call(
                "unsupported",
                ValueKind.ANY,
                Term.of(Term.quote(name + " is not supported for the property ") + " + " + spelt, ValueKind.TEXT));
        StringBuilder statement = new StringBuilder();
        StringBuilder value = new StringBuilder();
        boolean command = false;
        boolean acts = false;
        out.conditional++;
        for (String text : key.texts().stream().map(Names::fold).distinct().toList()) {
            List<Term> known = new ArrayList<>(arguments);
            known.set(position, Term.literal(text));
            Term one = new CallWriter(out, name, known).write(true);
            String test = spelt + ".equalsIgnoreCase(" + Term.quote(text) + ")";
            statement
                    .append("if (")
                    .append(test)
                    .append(") {\n")
                    .append(one.statement().indent(4))
                    .append("} else ");
            value.append(test)
                    .append(" ? ")
                    .append(ExpressionWriter.side(one, ValueKind.ANY).within(Term.CONDITIONAL + 1))
                    .append(" : ");
            command |= one.command();
            acts |= one.acts();
        }
        out.conditional--;
        Term all = command
                ? Term.command("")
                : Term.of(value + last.code(), ValueKind.ANY).withRank(Term.CONDITIONAL);
        return all.withActs(acts).withStatement(statement + "{\n    " + last.code() + ";\n}");
    }

    private String hint() {
        String missing = out.linker.missingHint(out.procedure.unit);
        return missing.isEmpty() ? Names.hint(name, EngineTable.INSTANCE.functionNames()) : missing;
    }

    private Term callOwn(Procedure callee, boolean wantsValue) {
        List<Term> passed = new ArrayList<>();
        for (ScriptVariable parameter : callee.parameters.values()) {
            Term argument = passed.size() < arguments.size() ? arguments.get(passed.size()) : Term.EMPTY;
            Term value = parameter.accept(argument);
            parameter.mayBeEmptied(argument.optional() || value.optional());
            passed.add(value);
        }
        arguments.stream().skip(passed.size()).filter(Term::acts).forEach(out::perform);
        callee.returnsValue = out.linker.inference.raise(callee.returnsValue, wantsValue);
        out.linker.translate(callee);
        out.procedure.readLocals(callee.localsRead);
        out.noteEffects(callee.acts, callee.runsScripts);
        out.procedure.mayFail = out.linker.inference.raise(out.procedure.mayFail, callee.mayFail);
        if (callee.needsLocals) {
            passed.add(0, Term.of(out.locals(), ValueKind.ANY));
        }
        if (callee.needsSelf) {
            passed.add(0, out.self());
        }
        Term call = Term.call(callee.javaName, ValueKind.ANY, passed.toArray(Term[]::new));
        boolean acts = callee.acts || call.acts();
        if (!callee.returnsValue) {
            return Term.command(call.code() + ";").withActs(true);
        }
        Term result = callee.result.kind == ValueKind.EMPTY
                ? call
                : callee.result.read(call.code(), !callee.result.mayBeEmptied);
        return result.withVariable(null).withActs(acts).withStatement(call.code() + ";");
    }

    private Term constant(String written) {
        String label = written.toUpperCase(Locale.ROOT);
        OptionalInt value = Codes.find(label);
        if (value.isEmpty()) {
            // A few, such as PLAYER_MIN_Z, are values of the stage.
            List<EngineRow> rows = EngineTable.INSTANCE.rows("openborconstant", Names.fold(label));
            return rows.isEmpty()
                    ? out.unsupported("the constant \"" + written + "\" is not supported")
                    : new RowWriter(out, label, List.of()).write(rows);
        }
        ValueKind kind = ValueKind.ofConstant(label);
        Term term = kind.has(value.getAsInt())
                ? Term.coded(kind, value.getAsInt())
                : Term.call("constant", ValueKind.WHOLE, Term.literal(label)).withConstant(value.getAsInt());
        return term.withLabel(label);
    }

    private Term local(String local) {
        if (local.equals("self")) {
            return out.self();
        }
        List<EngineRow> rows = out.procedure.rowsOfLocal(local);
        if (!rows.isEmpty()) {
            return new RowWriter(out, local, List.of()).write(rows);
        }
        out.procedure.readLocals(List.of(local));
        return Term.call(out.locals() + ".get", ValueKind.ANY, Term.literal(local));
    }
}
