package dev.brawl.drools.script;

import dev.brawl.script.Dynamic;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to translate a function, property or local of the engine. The table's heading explains each column.
 *
 * @param result null for a command
 */
record EngineRow(
        List<String> names,
        List<Parameter> parameters,
        @Nullable Parameter result,
        boolean acts,
        boolean runsScripts,
        String code) {
    /**
     * A parameter or a result.
     *
     * @param type as the table writes it, without its marks
     * @param fallback what stands for an argument that is missing or empty
     */
    record Parameter(
            String type, boolean optional, @Nullable Term fallback) {
        static Parameter parse(String written) {
            String[] parts = written.split("=", 2);
            Term fallback = parts.length == 1 ? null : Term.literal(Dynamic.parse(parts[1]));
            return new Parameter(parts[0].replace("?", ""), parts[0].endsWith("?") || parts[0].equals("..."), fallback);
        }

        ValueKind kind() {
            return switch (type) {
                case "int" -> ValueKind.WHOLE;
                case "..." -> ValueKind.ANY;
                case "key" -> ValueKind.TEXT;
                default -> isLiteral() ? ValueKind.WHOLE : ValueKind.valueOf(type.toUpperCase(Locale.ROOT));
            };
        }

        /** Whether it takes one number only. */
        boolean isLiteral() {
            return Character.isDigit(type.charAt(0));
        }
    }

    static EngineRow parse(String line, List<Parameter> leading) {
        String[] cells = line.split("(?<!\\|)\\|(?!\\|)", 4);
        List<String> result = words(cells[2]);
        boolean runsScripts = result.contains("runs");
        boolean command = result.isEmpty() || result.get(0).equals("runs");
        return new EngineRow(
                words(cells[0]),
                Stream.concat(leading.stream(), parameters(cells[1]).stream()).toList(),
                command ? null : Parameter.parse(result.get(0)),
                runsScripts || command || result.contains("acts"),
                runsScripts,
                cells[3].strip());
    }

    static List<Parameter> parameters(String cell) {
        return words(cell).stream().map(Parameter::parse).toList();
    }

    static List<String> words(String cell) {
        return cell.isBlank() ? List.of() : List.of(cell.strip().split("\\s+"));
    }
}
