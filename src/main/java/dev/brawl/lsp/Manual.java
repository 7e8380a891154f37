package dev.brawl.lsp;

import dev.brawl.support.TextFiles;
import dev.brawl.world.Event;
import dev.brawl.world.Variables;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The tables of one page of the docs, which the build copies into the jar. */
final class Manual {
    private static final Pattern CODE = Pattern.compile("`([^`]+)`");
    private static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]+)]\\([^()]+\\)");

    static final Manual REFERENCE = new Manual("reference.md", 0);
    static final Manual NATIVE_RULES = new Manual("native-rules.md", 0);
    static final Manual SCENARIOS = new Manual("scenarios.md", 0);
    static final Manual MODELS = new Manual("models.md", 1);

    private final List<Row> rows = new ArrayList<>();

    /** One row, with the names that it is about. */
    private record Row(String section, List<String> names, String markdown) {}

    /** Reads a page whose tables have the names in this column. */
    private Manual(String page, int column) {
        String section = "";
        List<String> headings = List.of();
        for (String line : TextFiles.resource(Manual.class, page).lines().toList()) {
            if (!line.startsWith("|")) {
                section = line.startsWith("##") ? line.replaceFirst("^#+ *", "") : section;
                headings = List.of();
            } else if (headings.isEmpty()) {
                headings = cells(line);
            } else {
                add(section, headings, cells(line), column);
            }
        }
    }

    private static List<String> cells(String line) {
        return Stream.of(LINK.matcher(line.substring(1)).replaceAll("$1").split("(?<!\\\\)\\|"))
                .map(String::strip)
                .toList();
    }

    private void add(String section, List<String> headings, List<String> cells, int column) {
        if (cells.size() != headings.size() || cells.size() <= column) {
            return;
        }
        StringBuilder markdown = new StringBuilder(cells.get(column));
        for (int i = 0; i < cells.size(); i++) {
            if (i != column && !cells.get(i).isEmpty()) {
                String heading = cells.size() > 2 ? "**" + headings.get(i) + ":** " : "";
                markdown.append("\n\n").append(heading).append(cells.get(i));
            }
        }
        List<String> names = CODE.matcher(cells.get(column))
                .results()
                .map(code -> code.group(1).replaceFirst("\\(.*", ""))
                .toList();
        rows.add(new Row(section, names, markdown.toString()));
    }

    /** The row about this name in the first of these sections that has one. A {@code *} in a row stands for any text. */
    Optional<String> find(String name, String... sections) {
        return Stream.of(sections)
                .flatMap(section -> rows.stream().filter(row -> row.section.equals(section)))
                .filter(row -> row.names.stream().anyMatch(each -> covers(each, name)))
                .map(Row::markdown)
                .findFirst();
    }

    List<String> names(String section) {
        return rows.stream()
                .filter(row -> row.section.equals(section))
                .flatMap(row -> row.names.stream())
                .toList();
    }

    private static boolean covers(String written, String name) {
        int gap = written.indexOf('*');
        return gap < 0
                ? written.equals(name)
                : name.startsWith(written.substring(0, gap)) && name.endsWith(written.substring(gap + 1));
    }

    /** About an event, or a type of constants. */
    static Optional<String> ofType(String name) {
        return REFERENCE.find(name, "Events", "Constants").or(() -> NATIVE_RULES.find(name, "Decision events"));
    }

    /** About a property or a method of this class. A getter is found under its property. */
    static Optional<String> ofMember(Class<?> owner, String name) {
        String[] sections = sectionsOf(owner);
        String property = Members.propertyName(name);
        return REFERENCE
                .find(name, sections)
                .or(() -> REFERENCE.find(property, sections))
                .or(() -> ofType(owner.getSimpleName()).filter(row -> row.contains("`" + property)));
    }

    private static String[] sectionsOf(Class<?> owner) {
        if (Event.class.isAssignableFrom(owner)) {
            return new String[] {"Attack fields", "Changing a hit"};
        } else if (owner == World.class) {
            return new String[] {"The world", "Variables and timers"};
        } else if (Variables.class.isAssignableFrom(owner)) {
            return new String[] {"Entity properties", "Entity commands", "Commands for moves", "Variables and timers"};
        }
        return new String[] {owner.getSimpleName()};
    }
}
