package dev.brawl.drools.script;

import dev.brawl.base.Names;
import dev.brawl.support.TextFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The engine's hooks, functions and properties, as {@code engine.txt} lists them. */
final class EngineTable {
    static final EngineTable INSTANCE = new EngineTable(TextFiles.resource(EngineTable.class, "engine.txt"));

    /** The heading of the rows that are functions, and not properties of one. */
    private static final String FUNCTIONS = "functions";

    private static final Pattern TYPE_NAME = Pattern.compile("\\b[A-Z]\\w*(?=\\.)");

    /**
     * A part of the table.
     *
     * @param owners the functions whose properties it lists, or the hooks whose locals
     * @param detail the parameters ahead of the property, or the hook's pattern
     */
    record Section(String title, List<String> owners, String detail, List<EngineRow> rows) {
        boolean isHook() {
            return owners.get(0).endsWith("script");
        }
    }

    /** The rows for a call, and its arguments without those that named the property. */
    record Match(String name, List<EngineRow> rows, List<Term> arguments) {}

    final List<Section> sections = new ArrayList<>();

    private final Map<String, Map<String, List<EngineRow>>> rows = new HashMap<>();
    private final Map<String, Section> firstSections = new LinkedHashMap<>();

    private EngineTable(String text) {
        for (String line : text.lines().toList()) {
            if (line.startsWith("== ")) {
                String[] cells = line.substring(3).split(" \\| ", -1);
                Section section = new Section(
                        cells[0], EngineRow.words(cells[1]), cells.length > 2 ? cells[2] : "", new ArrayList<>());
                sections.add(section);
                section.owners.forEach(owner -> firstSections.putIfAbsent(owner, section));
            } else if (!line.isBlank() && !line.startsWith("#")) {
                Section section = sections.get(sections.size() - 1);
                EngineRow row =
                        EngineRow.parse(line, section.isHook() ? List.of() : EngineRow.parameters(section.detail));
                section.rows.add(row);
                for (String owner : section.owners) {
                    Map<String, List<EngineRow>> named = rows.computeIfAbsent(owner, key -> new HashMap<>());
                    row.names()
                            .forEach(name -> named.computeIfAbsent(name, key -> new ArrayList<>())
                                    .add(row));
                }
            }
        }
    }

    /** The pattern of a hook's event. */
    String pattern(String hook) {
        return Objects.requireNonNull(firstSections.get(hook), hook).detail;
    }

    boolean hasFunction(String name) {
        return !rows(FUNCTIONS, name).isEmpty()
                || (firstSections.containsKey(name) && !name.endsWith("script") && !name.equals(FUNCTIONS));
    }

    List<EngineRow> rows(String owner, String name) {
        return rows.getOrDefault(owner, Map.of()).getOrDefault(name, List.of());
    }

    Set<String> localNames() {
        return sections.stream()
                .filter(Section::isHook)
                .flatMap(section -> section.rows.stream())
                .flatMap(row -> row.names().stream())
                .collect(Collectors.toSet());
    }

    /** The types whose static members the rows name. */
    Stream<String> typeNames() {
        return sections.stream()
                .flatMap(section -> section.rows.stream())
                .flatMap(row -> TYPE_NAME.matcher(row.code()).results())
                .map(MatchResult::group);
    }

    Set<String> functionNames() {
        Set<String> names = new TreeSet<>(rows.getOrDefault(FUNCTIONS, Map.of()).keySet());
        firstSections.forEach((owner, section) -> names.addAll(section.isHook() ? List.of() : section.owners));
        names.remove(FUNCTIONS);
        return names;
    }

    /** Null if the engine has no such function. An {@code IllegalArgumentException} says why a property is refused. */
    @Nullable Match find(String function, List<Term> arguments) {
        Section family = firstSections.get(function);
        List<EngineRow> plain = rows(FUNCTIONS, function);
        if (!plain.isEmpty()) {
            return new Match(function, plain, arguments);
        } else if (family == null || !hasFunction(function)) {
            return null;
        }
        int at = EngineRow.parameters(family.detail).size();
        String key = at < arguments.size() ? keyOf(arguments.get(at)) : "";
        if (key.isEmpty()) {
            throw new IllegalArgumentException(function + " needs the name of its property written out");
        }
        String pair = at + 1 < arguments.size() ? key + "." + keyOf(arguments.get(at + 1)) : "";
        for (String name : List.of(pair, key)) {
            if (!rows(function, name).isEmpty()) {
                List<Term> rest = new ArrayList<>(arguments);
                rest.subList(at, at + (name.equals(key) ? 1 : 2)).clear();
                return new Match(name, rows(function, name), rest);
            }
        }
        boolean hasPairs =
                rows.getOrDefault(function, Map.of()).keySet().stream().anyMatch(each -> each.startsWith(key + "."));
        String name = hasPairs && !pair.isEmpty() && !pair.endsWith(".") ? pair : key;
        throw new IllegalArgumentException("the property \"" + name + "\" of " + function + " is not supported");
    }

    /** The position of a variable that names the property, or its second word, and has known texts; else -1. */
    int openKey(String function, List<Term> arguments) {
        Section family = firstSections.get(function);
        if (family == null
                || !hasFunction(function)
                || !rows(FUNCTIONS, function).isEmpty()) {
            return -1;
        }
        int at = EngineRow.parameters(family.detail).size();
        if (at < arguments.size()
                && arguments.get(at).constant() != null
                && rows(function, keyOf(arguments.get(at))).isEmpty()) {
            at++;
        }
        boolean open = at < arguments.size()
                && arguments.get(at).constant() == null
                && !arguments.get(at).texts().isEmpty();
        return open && !arguments.get(at).acts() ? at : -1;
    }

    /** Older builds name a property by a text, and newer ones by a constant such as ENTITY_PROPERTY_HP. */
    private static String keyOf(Term argument) {
        if (argument.constant() instanceof String text) {
            return Names.fold(text);
        }
        String label = argument.label();
        return Names.fold(StringUtils.substringAfter(label, label.contains("_PROPERTY_") ? "_PROPERTY_" : "_PROP_"));
    }
}
