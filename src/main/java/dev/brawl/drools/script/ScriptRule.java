package dev.brawl.drools.script;

import dev.brawl.model.ModelScripts;
import dev.brawl.openbor.scripts.ScriptPlace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import lombok.RequiredArgsConstructor;

/** One rule: a hook's main function, an animation's blocks, or the {@code @cmd} lines of one form. */
@RequiredArgsConstructor
final class ScriptRule {
    private static final int NAMES_IN_LINE = 6;

    final Procedure body;
    final String title;

    /** The event, with {@code {models}} where the tests of its model and the others go. */
    private final String pattern;

    private final List<String> tests;
    private final int salience;

    /** Empty if it is for every model. */
    final Set<String> models = new TreeSet<>();

    /** Its activation group, if it needs one. */
    String group = "";

    /** The first lines of its consequence, which hand its functions the locals that they read from the event. */
    private List<DrlLine> supplyLocals(Linker linker) {
        Writing out = new Writing(body, linker);
        if (body.needsLocals) {
            StringBuilder code = new StringBuilder("Locals locals = new Locals($self, " + Term.quote(body.hook) + ")");
            for (String local : body.localsRead) {
                List<EngineRow> rows = body.rowsOfLocal(local);
                if (!rows.isEmpty()) {
                    Term value = Conversions.convert(new RowWriter(out, local, List.of()).write(rows), ValueKind.ANY);
                    code.append("\n        .with(")
                            .append(Term.quote(local))
                            .append(", ")
                            .append(value.code())
                            .append(')');
                }
            }
            out.perform(Term.command(code + ";"));
        }
        return out.finish();
    }

    /** Changing models are those whose entities may take up another model, and with it that model's scripts. */
    List<DrlLine> write(String name, Set<String> changingModels, Linker linker) {
        ScriptPlace place = body.snippet.place;
        List<String> head = new ArrayList<>(body.comments);
        head.add("rule " + Term.quote(name));
        if (salience != 0) {
            head.add("    salience " + salience);
        }
        if (!group.isEmpty()) {
            head.add("    activation-group " + Term.quote(group));
        }
        head.add("when");
        List<String> all = new ArrayList<>(tests);
        if (!models.isEmpty()) {
            boolean fixed = Collections.disjoint(models, changingModels) && !body.hook.equals("onmodelcopyscript");
            all.add(fixed ? modelTest("model") : changingModelTest());
        }
        all.add("$self : self");
        ("    $event : " + pattern.replace("{models}", String.join(", ", all)))
                .lines()
                .forEach(head::add);
        head.add("then");
        List<DrlLine> lines = new ArrayList<>();
        head.forEach(text -> lines.add(new DrlLine(text, place)));
        lines.addAll(supplyLocals(linker));
        lines.addAll(body.lines);
        lines.add(new DrlLine("end", lines.get(lines.size() - 1).place()));
        return lines;
    }

    private String changingModelTest() {
        if (!body.hasHookLocals) {
            return modelTest("model");
        } else if (!body.hook.equals(ModelScripts.ANIMATION)) {
            return modelTest("body.scriptModel(" + Term.quote(body.hook) + ")");
        }
        // The animation scripts of both models run, and each knows its own animations.
        return tests.isEmpty()
                ? modelTest("model") + " || " + modelTest("self.definition.name")
                : modelTest("animationModel");
    }

    private String modelTest(String property) {
        List<String> names = models.stream().map(Term::quote).toList();
        if (names.size() == 1) {
            return property + " == " + names.get(0);
        }
        StringBuilder test = new StringBuilder(property + " in (");
        for (int i = 0; i < names.size(); i++) {
            test.append(i == 0 ? "" : i % NAMES_IN_LINE == 0 ? ",\n            " : ", ")
                    .append(names.get(i));
        }
        return test + ")";
    }
}
