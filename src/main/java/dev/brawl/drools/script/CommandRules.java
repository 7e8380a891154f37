package dev.brawl.drools.script;

import dev.brawl.model.CommandCall;
import dev.brawl.model.Model;
import dev.brawl.model.ModelScripts;
import dev.brawl.model.ScriptText;
import dev.brawl.openbor.scripts.ScriptPlace;
import dev.brawl.openbor.scripts.ScriptUnit;
import dev.brawl.script.Dynamic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import lombok.RequiredArgsConstructor;

/**
 * Makes one rule of all the {@code @cmd} lines that call a function in the same way. It reads plain arguments from the
 * event, and has any others, such as macros and sums, in its code.
 */
@RequiredArgsConstructor
final class CommandRules {
    private static final Pattern NUMBER = Pattern.compile("-?[\\d.]+");
    private static final Pattern PLAIN_WORD = Pattern.compile("-?\\d{0,9}(\\.\\d*)?|\"[^\\\\]*\"");

    private final Linker linker;

    /** The commands that packs have rules for. */
    private final Set<String> answered;

    private final Map<List<Object>, Optional<Form>> bySpelling = new HashMap<>();
    private final Map<String, Form> byMeaning = new LinkedHashMap<>();

    /** What the lines of one rule have at one position. */
    @RequiredArgsConstructor
    private static final class Column {
        final int index;
        final ScriptVariable variable;
        ValueKind kind = ValueKind.EMPTY;

        /** Whether the event's own readers can read them all. */
        boolean plain = true;

        boolean hasGaps;

        void note(String word) {
            Object value = Dynamic.parse(word);
            ValueKind own = word.startsWith("openborconstant(\"ANI_")
                    ? ValueKind.ANIMATION
                    : Term.literal(value).kind();
            kind = kind.or(own);
            hasGaps |= value == null;
            variable.texts.addAll(Term.literal(value).texts());
            plain &= PLAIN_WORD.matcher(word).matches();
        }

        Term read(int fewest) {
            variable.widen(kind);
            boolean whole = !hasGaps && index < fewest;
            Term typed = variable.read("", whole).withVariable(null);
            String reader = switch (typed.kind()) {
                case WHOLE -> "number";
                case DECIMAL, NUMBER -> "decimal";
                case TEXT -> "text";
                default -> "";
            };
            if (typed.kind() == ValueKind.ANIMATION) {
                return typed.withCode("animation($event, " + index + ")");
            } else if (whole && plain && !reader.isEmpty()) {
                return typed.withCode("$event." + reader + "(" + index + ")");
            }
            Term dynamic = Term.of("argument($event, " + index + ")", ValueKind.ANY);
            return typed.kind() == ValueKind.EMPTY
                    ? Term.EMPTY
                    : typed.withCode(Conversions.convert(dynamic, typed.kind()).code());
        }
    }

    @RequiredArgsConstructor
    private static final class Form {
        final String name;
        final ScriptRule rule;
        final Map<Integer, Column> columns = new HashMap<>();
        int fewest = Integer.MAX_VALUE;
    }

    void add(Model model, ScriptUnit unit, CommandCall call) {
        boolean own = unit.function(call.getName()).isPresent();

        List<String> fixed = call.getArguments().stream()
                .map(word -> mayVary(word, own) ? "" : word)
                .toList();
        List<String> spelling = own && fixed.stream().allMatch(String::isEmpty) ? List.of() : fixed;
        boolean hasScript = model.getScripts().hooks().containsKey(ModelScripts.ANIMATION);
        bySpelling
                .computeIfAbsent(
                        List.of(unit, call.getName(), spelling), key -> formOf(unit, call, spelling, hasScript))
                .ifPresent(form -> {
                    form.rule.models.add(model.getName());
                    form.fewest = Math.min(form.fewest, fixed.size());
                    form.columns.forEach((index, column) -> column.note(
                            index < fixed.size() ? call.getArguments().get(index) : ""));
                });
    }

    /** The engine's functions are translated by their texts and constants, so only their numbers may vary. */
    private static boolean mayVary(String word, boolean ownFunction) {
        return ownFunction
                ? Dynamic.parse(word) != null || word.equals("NULL()")
                : NUMBER.matcher(word).matches() && Dynamic.parse(word) != null;
    }

    List<ScriptRule> rules() {
        // Where a model has two forms of one command, both may fit a line, and only the first must fire.
        Map<List<String>, Integer> forms = new HashMap<>();
        for (Form form : byMeaning.values()) {
            form.rule.models.forEach(model -> forms.merge(List.of(form.name, model), 1, Integer::sum));
        }
        for (Form form : byMeaning.values()) {
            boolean rivalled =
                    form.rule.models.stream().anyMatch(model -> forms.getOrDefault(List.of(form.name, model), 0) > 1);
            form.rule.group = rivalled ? "@cmd " + form.name : "";
        }
        return byMeaning.values().stream().map(form -> form.rule).toList();
    }

    private Optional<Form> formOf(ScriptUnit unit, CommandCall call, List<String> fixed, boolean hasScript) {
        String name = call.getName();
        Procedure function = linker.function(unit, name);
        boolean engines = EngineTable.INSTANCE.hasFunction(name);
        if (function == null
                && (hasScript ? !engines && answered.contains(name) : !engines || answered.contains(name))) {
            // It marks the frame for a pack or a game.
            return Optional.empty();
        }
        int count = function != null && fixed.isEmpty() ? function.parameters.size() : fixed.size();
        List<String> words = new ArrayList<>();
        List<String> tests = new ArrayList<>(List.of("name == " + Term.quote(name)));
        if (function == null || !fixed.isEmpty()) {
            tests.add("arguments.size() == " + count);
        }
        for (int i = 0; i < count; i++) {
            boolean varies = i >= fixed.size() || fixed.get(i).isEmpty();
            words.add(varies ? "$" + i : fixed.get(i));
            if (!varies) {
                tests.add("arguments.get(" + i + ") == " + Term.quote(fixed.get(i)));
            }
        }
        // A rule for a function is shown at that function, and any other at its first line.
        ScriptPlace place = function != null && fixed.isEmpty()
                ? function.snippet.place
                : new ScriptPlace(call.getFile(), call.getLine());
        String code = name + "(" + String.join(", ", words) + ");";
        Procedure body = linker.inside(
                unit, List.of(new ScriptText(ModelScripts.NONE.folder(), place.file(), place.line(), code)));
        return Optional.of(byMeaning.computeIfAbsent(tests + linker.signature(unit, body.snippet), key -> {
            // Of the rules that fit a line, the one with the most tests is its own.
            Form form = new Form(
                    name,
                    new ScriptRule(
                            body.asStatements(), "@cmd " + name, "FrameCommand({models})", tests, tests.size() - 1));
            for (int i = 0; i < count; i++) {
                Column column = new Column(i, linker.inference.newVariable());
                if (words.get(i).equals("$" + i)) {
                    form.columns.put(i, column);
                    body.given.put("$" + i, out -> column.read(form.fewest));
                }
            }
            return form;
        }));
    }
}
