package dev.brawl.drools.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.drools.script.EngineRow.Parameter;
import dev.brawl.drools.script.EngineTable.Section;
import dev.brawl.model.Models;
import dev.brawl.support.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class EngineTableTest {
    private static final Path PAGE = Path.of("docs/script-reference.md");

    /** Each row is called once with plain arguments and once with dynamic ones, so that both translations compile. */
    @Test
    void everyRowCompilesAndIsSupported() {
        StringBuilder model = new StringBuilder("name all\ntype enemy\n");
        StringBuilder functions = new StringBuilder();
        Map<String, StringBuilder> hooks = new TreeMap<>();
        List<String> calls = new ArrayList<>();
        for (Section section : EngineTable.INSTANCE.sections) {
            for (String owner :
                    section.isHook() ? section.owners() : section.owners().subList(0, 1)) {
                StringBuilder main = section.isHook()
                        ? hooks.computeIfAbsent(owner, key -> new StringBuilder("setglobalvar(0, 0);"))
                        : null;
                for (EngineRow row : section.rows()) {
                    if (main != null) {
                        main.append("setglobalvar(1, getlocalvar(\"")
                                .append(row.names().get(0))
                                .append("\"));\n");
                    } else if (!row.code().equals("unsupported")) {
                        calls.add(call(section, row, false));
                        calls.add(call(section, row, true));
                    }
                }
            }
        }
        for (int i = 0; i < calls.size(); i++) {
            functions
                    .append(i % 100 == 0 ? (i == 0 ? "" : "}") + "void part" + i + "() {" : "")
                    .append(calls.get(i));
            hooks.get("script").append(i % 100 == 0 ? "part" + i + "();" : "");
        }
        hooks.forEach((hook, main) -> model.append(hook + " @script\nvoid main() {" + main + "}\n"
                + (hook.equals("script") ? functions + "}" : "") + "@end_script\n"));

        RuleBook book = RuleBook.builder()
                .build()
                .withScripts(Models.parse(model.toString()).requireNoErrors());

        assertThat(book.warnings()).isEmpty();
        assertThat(book.rules().stream().filter(rule -> !rule.isNative())).hasSameSizeAs(hooks.keySet());
    }

    @Test
    void theReferenceIsMadeFromTheTable() {
        String written = TextFiles.read(PAGE).replace("\r\n", "\n");
        String page = written.substring(0, written.indexOf("\n## ")) + sections();
        TextFiles.replace(Path.of("target/script-reference.md"), page);
        assertThat(written.equals(page))
                .as("copy target/script-reference.md to docs")
                .isTrue();
    }

    private static String call(Section section, EngineRow row, boolean dynamic) {
        List<String> arguments = new ArrayList<>(
                row.parameters().stream().map(each -> argument(each, dynamic)).toList());
        boolean plain = section.owners().get(0).equals("functions");
        if (!plain) {
            String key = '"' + row.names().get(0).replace(".", "\", \"") + '"';
            arguments.add(EngineRow.parameters(section.detail()).size(), key);
        }
        String call = (plain ? row.names().get(0) : section.owners().get(0)) + "(" + String.join(", ", arguments) + ")";
        return (row.result() == null ? call : "setglobalvar(1, " + call + " + 1)") + ";\n";
    }

    private static String argument(Parameter parameter, boolean dynamic) {
        if (parameter.isLiteral() || parameter.kind() == ValueKind.EMPTY) {
            return parameter.isLiteral() ? parameter.type() : "NULL()";
        }
        return dynamic
                ? "getglobalvar(rand())"
                : switch (parameter.kind()) {
                    case ENTITY -> "getlocalvar(\"self\")";
                    case TEXT -> "\"ANI_IDLE\"";
                    default -> "1";
                };
    }

    private static String sections() {
        StringBuilder page = new StringBuilder("\n## Hooks and their locals\n\n");
        page.append("| Hook | Locals beside `self` |\n|---|---|\n");
        Map<String, Set<String>> locals = new LinkedHashMap<>();
        StringBuilder functions = new StringBuilder();
        for (Section section : EngineTable.INSTANCE.sections) {
            if (section.isHook()) {
                for (String hook : section.owners()) {
                    Set<String> names = locals.computeIfAbsent(hook, key -> new LinkedHashSet<>());
                    section.rows().forEach(row -> names.addAll(row.names()));
                }
            } else {
                functions.append(namesByEffect(section));
            }
        }
        Map<Set<String>, List<String>> hooks = new LinkedHashMap<>();
        locals.forEach((hook, names) ->
                hooks.computeIfAbsent(names, key -> new ArrayList<>()).add(hook));
        hooks.forEach((names, alike) ->
                page.append("| " + code(alike) + " | " + (names.isEmpty() ? "none" : code(names)) + " |\n"));
        return page.append(functions).toString();
    }

    private static String namesByEffect(Section section) {
        Map<String, Set<String>> names = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        for (EngineRow row : section.rows()) {
            row.names().stream()
                    .filter(name -> seen.add(name) && !row.code().equals("unsupported"))
                    .forEach(name -> names.computeIfAbsent(effect(row.code()), key -> new LinkedHashSet<>())
                            .add(name));
        }
        if (names.isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder("\n## " + section.title() + "\n\n");
        if (!section.owners().get(0).equals("functions")) {
            text.append("With ").append(code(section.owners())).append(":\n\n");
        }
        names.forEach((effect, all) -> text.append("- **" + effect + ":** " + code(all) + "\n"));
        return text.toString();
    }

    private static String effect(String code) {
        if (code.isEmpty()) {
            return "No effect";
        } else if (code.startsWith("unsupported(")) {
            return "Fails the rule";
        } else if (code.matches("\\d+|null")) {
            return "Always " + code.replace("null", "empty");
        } else if (code.contains("\"game:")) {
            return "Set by the game";
        } else if (code.contains("script:{word}") || code.equals("noted({0}, {name})")) {
            return "Only stored";
        }
        return code.contains(".cue(") || code.matches("(announce|changeTerrain)\\(.*") ? "A cue" : "Supported";
    }

    private static String code(Collection<String> names) {
        return names.stream().map(name -> "`" + name + "`").collect(Collectors.joining(", "));
    }
}
