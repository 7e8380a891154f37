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
import java.util.regex.Pattern;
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
        StringBuilder page = new StringBuilder();
        for (Section section : EngineTable.INSTANCE.sections) {
            page.append("\n## ").append(section.title()).append("\n");
            if (!section.owners().get(0).equals("functions")) {
                String event = section.detail().replaceAll("\\{models},? ?", "").replace("()", "");
                page.append('\n').append(code(section.owners()));
                page.append(section.isHook() && !event.isEmpty() ? " is the event `" + event + "`.\n" : "\n");
            }
            Map<String, Set<String>> names = new LinkedHashMap<>();
            Set<String> seen = new HashSet<>();
            for (EngineRow row : section.rows()) {
                row.names().stream()
                        .filter(seen::add)
                        .forEach(name -> names.computeIfAbsent(meaning(row), key -> new LinkedHashSet<>())
                                .add(name));
            }
            page.append(
                    names.isEmpty()
                            ? ""
                            : "\n| " + (section.isHook() ? "Local" : "Name") + " | Becomes |\n|---|---|\n");
            names.forEach((meaning, all) -> page.append("| " + code(all) + " | " + meaning + " |\n"));
        }
        return page.toString();
    }

    private static String meaning(EngineRow row) {
        if (row.code().isEmpty() || row.code().equals("unsupported")) {
            return row.code().isEmpty() ? "nothing" : "not supported";
        }
        String code = row.code()
                .replace("{rest}", ", ...")
                .replaceAll("\\{local:(\\w+)}", "$1")
                .replace("{word}", "NAME")
                .replace("{name}", "NAME");
        return "`"
                + Pattern.compile("\\{(\\w+)}")
                        .matcher(code)
                        .replaceAll(gap -> gap.group(1).length() > 1
                                ? gap.group(1)
                                : "" + (char) ('a' + Integer.parseInt(gap.group(1))))
                + "`";
    }

    private static String code(Collection<String> names) {
        return names.stream().map(name -> "`" + name + "`").collect(Collectors.joining(", "));
    }
}
