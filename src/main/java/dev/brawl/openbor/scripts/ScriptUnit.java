package dev.brawl.openbor.scripts;

import dev.brawl.model.ScriptText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** One script with its includes: the functions and variables that it declares, and the scripts that it imports. */
public final class ScriptUnit {
    /** A function or a variable, with the script in which its names are looked up. */
    public record Declared(ScriptUnit unit, Snippet snippet) {}

    /** Its missing files, or whatever else stopped it from being read whole. */
    public final List<ScriptError> errors = new ArrayList<>();

    /** Its declarations of variables, in order. */
    public final List<Snippet> variables = new ArrayList<>();

    private final Map<String, Snippet> functions = new HashMap<>();
    private final List<ScriptText> imports = new ArrayList<>();
    private final MacroExpander expander = new MacroExpander(imports::add, errors::add);
    private final Function<ScriptText, ScriptUnit> importer;
    private final Map<String, Optional<Declared>> found = new HashMap<>();

    /** The importer gives the same unit each time for one file. */
    public ScriptUnit(ScriptText script, Function<ScriptText, ScriptUnit> importer) {
        this.importer = importer;
        try {
            split(expander.expand(script));
        } catch (ScriptError e) {
            errors.add(e);
        }
    }

    /** Texts that run inside its main function, and so have its macros. */
    public Snippet inside(List<ScriptText> texts) {
        List<Word> words = new ArrayList<>();
        texts.forEach(text -> words.addAll(expander.expand(text)));
        return new Snippet(
                words, new ScriptPlace(texts.get(0).file(), texts.get(0).line()));
    }

    /** Its own function of this name. */
    public Optional<Declared> own(String name) {
        return Optional.ofNullable(functions.get(name)).map(snippet -> new Declared(this, snippet));
    }

    /** The same, or else that of its last import which has one. */
    public Optional<Declared> function(String name) {
        Optional<Declared> function = found.get(name);
        if (function == null) {
            function = reach().stream().flatMap(unit -> unit.own(name).stream()).findFirst();
            found.put(name, function);
        }
        return function;
    }

    /** What went wrong in it and in all that it imports. */
    public List<ScriptError> allErrors() {
        return reach().stream().flatMap(unit -> unit.errors.stream()).toList();
    }

    /** Itself, its imports from the last, and then theirs. */
    private List<ScriptUnit> reach() {
        List<ScriptUnit> units = new ArrayList<>(List.of(this));
        Set<ScriptUnit> seen = new HashSet<>(units);
        for (int i = 0; i < units.size(); i++) {
            List<ScriptText> files = units.get(i).imports;
            for (int last = files.size() - 1; last >= 0; last--) {
                ScriptUnit unit = importer.apply(files.get(last));
                if (seen.add(unit)) {
                    units.add(unit);
                }
            }
        }
        return units;
    }

    private void split(List<Word> words) {
        int start = 0;
        int depth = 0;
        for (int i = 0; i < words.size(); i++) {
            Word word = words.get(i);
            depth += word.is("{") ? 1 : word.is("}") ? -1 : 0;
            if ((depth <= 0 && (word.is("}") || word.is(";"))) || i == words.size() - 1) {
                declare(words.subList(start, i + 1));
                start = i + 1;
                depth = 0;
            }
        }
    }

    private void declare(List<Word> words) {
        List<Word> code = words.stream().filter(word -> !word.isComment()).toList();
        int mark = 0;
        while (mark < code.size()
                && Character.isJavaIdentifierStart(code.get(mark).text().charAt(0))) {
            mark++;
        }
        if (mark >= 2 && mark < code.size()) {
            Snippet snippet = new Snippet(words, words.get(0).place());
            if (!code.get(mark).is("(")) {
                variables.add(snippet);
            } else if (!code.get(code.size() - 1).is(";") || code.stream().anyMatch(word -> word.is("{"))) {
                functions.putIfAbsent(code.get(mark - 1).text(), snippet);
            }
        } else if (!code.isEmpty() && !code.get(0).is(";")) {
            Word word = code.get(Math.min(mark, code.size() - 1));
            errors.add(new ScriptError(word.place(), "syntax: unexpected \"" + word.text() + "\" outside a function"));
        }
    }
}
