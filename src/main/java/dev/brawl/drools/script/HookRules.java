package dev.brawl.drools.script;

import dev.brawl.model.Model;
import dev.brawl.model.ModelScripts;
import dev.brawl.model.ScriptText;
import dev.brawl.openbor.scripts.ScriptError;
import dev.brawl.openbor.scripts.ScriptPlace;
import dev.brawl.openbor.scripts.ScriptUnit;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lombok.RequiredArgsConstructor;

/** Makes the rules for hooks such as {@code takedamagescript}. Models with the same script share one rule. */
@RequiredArgsConstructor
final class HookRules {
    /** OpenBOR runs these scripts of the model of this name for every entity, ahead of the entity's own. */
    private static final String GLOBAL_MODEL = "global_model";

    private static final Set<String> GLOBAL_HOOKS = Set.of("onspawnscript", "didhitscript");

    private final Linker linker;
    private final Map<String, ScriptRule> rules = new LinkedHashMap<>();
    private final Set<ScriptUnit> units = new LinkedHashSet<>();

    Collection<ScriptRule> rules() {
        return rules.values();
    }

    /** What could not be read in these scripts. Translating them can add to it. */
    List<ScriptError> errors() {
        return units.stream().flatMap(unit -> unit.allErrors().stream()).toList();
    }

    void add(Model model, String hook, ScriptText script) {
        ScriptPlace line = new ScriptPlace(script.file(), script.line());
        String pattern = EngineTable.INSTANCE.pattern(hook);
        ScriptUnit unit = linker.unit(script);
        units.add(unit);
        addLifeFunction(model, hook, unit, "oncreate", "Spawned({models})", 2);
        addLifeFunction(model, hook, unit, "ondestroy", "RemovalStarted({models})", -1);
        boolean animates = hook.equals(ModelScripts.ANIMATION);
        ScriptUnit.Declared main = (animates ? unit.own("main") : unit.function("main")).orElse(null);
        boolean global = model.getName().equals(GLOBAL_MODEL) && GLOBAL_HOOKS.contains(hook);
        if (main == null && animates) {
            return;
        }
        String key = global
                + hook
                + (main == null ? line : main.snippet().place + linker.signature(main.unit(), main.snippet()));
        ScriptRule rule = rules.computeIfAbsent(key, any -> {
            Procedure body = main == null
                    ? linker.failing(
                            unit,
                            hook,
                            unit.allErrors().stream()
                                    .findFirst()
                                    .orElse(new ScriptError(line, "this script has no function \"main\"")))
                    : new Procedure(main.unit(), main.snippet(), hook, linker.inference).asFunction();
            String file = linker.shortName(body.snippet.place.file());
            return new ScriptRule(
                    body,
                    hook + " in " + file.replaceFirst(".*/", ""),
                    pattern,
                    List.of(),
                    animates ? 2 : global ? 1 : 0);
        });
        if (!global) {
            rule.models.add(model.getName());
        }
    }

    /** Any script may have a function for when its entity enters, and one for when it leaves. */
    private void addLifeFunction(Model model, String hook, ScriptUnit unit, String name, String pattern, int salience) {
        ScriptUnit.Declared function = unit.own(name).orElse(null);
        if (function == null) {
            return;
        }
        String key = hook + name + function.snippet().place + linker.signature(unit, function.snippet());
        ScriptRule rule = rules.computeIfAbsent(key, any -> {
            Procedure body = new Procedure(unit, function.snippet(), hook, linker.inference).asFunction();
            body.hasHookLocals = false;
            return new ScriptRule(body, name + " of " + hook, pattern, List.of(), salience);
        });
        rule.models.add(model.getName());
    }
}
