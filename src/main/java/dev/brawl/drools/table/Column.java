package dev.brawl.drools.table;

import dev.brawl.base.Names;
import dev.brawl.drools.bridge.DroolsParsers;
import dev.brawl.drools.bridge.DroolsTypes;
import dev.brawl.drools.pack.DrlText;
import dev.brawl.drools.pack.Numerals;
import dev.brawl.drools.pack.ProductTypes;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.decisiontable.parser.ActionType;
import org.drools.template.model.SnippetBuilder;

/**
 * One column of a table, which turns a cell into code: text stays text, and a number means the same in any country.
 *
 * @param index its place in the sheet
 * @param object its pattern, or what its action is called on
 * @param snippet the code that its cells go into
 */
record Column(int index, ActionType.Code kind, String object, String snippet) {
    private static final Pattern PARAMETER = Pattern.compile("(?:\\b([A-Z]\\w+)\\.)?\\$(param|[1-9]\\d?)\\b");
    private static final Pattern OPERATOR = Pattern.compile("(?s)(.*?)\\s*([<>]=?|[=!]?=|\\b(?:contains|matches))$");
    private static final String YES = "(?i)true|yes|y|x|on|1";
    private static final String NO = "(?i)false|no|n|off|0|-";

    static boolean isYes(String cell) {
        if (!cell.matches(YES + "|" + NO)) {
            throw new IllegalArgumentException("\"" + cell + "\" is neither yes nor no");
        }
        return cell.matches(YES);
    }

    /**
     * The code for a cell; nothing for a "no" under a snippet that takes no value.
     *
     * @throws IllegalArgumentException if the cell does not fit the snippet
     */
    String code(String cell, boolean pointMayGroup) {
        if (snippet.isEmpty()) {
            throw new IllegalArgumentException("this column has no code in the third row below RuleTable");
        }
        if (SnippetBuilder.getType(snippet) == SnippetBuilder.SnippetType.FORALL) {
            boolean quoted = snippet.contains("\"$\"");
            return new SnippetBuilder(snippet).build(quoted ? DrlText.escape(cell) : cell);
        } else if (PARAMETER.matcher(snippet).find()) {
            return filled(cell, pointMayGroup);
        } else if (kind == ActionType.Code.CONDITION && !object.isEmpty() && !snippet.endsWith("?")) {
            Matcher operator = OPERATOR.matcher(snippet);
            if (operator.matches()) {
                String sign = operator.group(2).equals("=") ? "==" : operator.group(2);
                return operator.group(1) + " " + sign + " " + compared(operator.group(1), cell, pointMayGroup);
            } else if (!DrlText.bare(snippet).matches("(?s).*[<>=].*")) {
                return snippet + " == " + compared(snippet, cell, pointMayGroup);
            }
        }
        return cell.matches(NO) ? "" : snippet.replaceFirst("\\?$", "");
    }

    private String filled(String cell, boolean pointMayGroup) {
        int count = PARAMETER
                .matcher(snippet)
                .results()
                .filter(found -> !found.group(2).equals("param"))
                .mapToInt(found -> Integer.parseInt(found.group(2)))
                .max()
                .orElse(0);
        List<String> values = count == 0 ? List.of() : DroolsParsers.splitAtCommas(cell);
        if (count != values.size()) {
            throw new IllegalArgumentException("this column takes " + count + " values with commas between them, and \""
                    + cell + "\" has " + values.size() + "; write decimals with a point here");
        }
        String bare = DrlText.bare(snippet);
        return PARAMETER.matcher(snippet).replaceAll(found -> {
            String value = found.group(2).equals("param") ? cell : values.get(Integer.parseInt(found.group(2)) - 1);
            return Matcher.quoteReplacement(argument(found, bare, value, pointMayGroup));
        });
    }

    private static String argument(MatchResult place, String bare, String value, boolean pointMayGroup) {
        String owner = place.group(1) == null ? "" : place.group(1) + ".";
        if (bare.charAt(place.start()) == ' ') {
            return owner + DrlText.escape(unquoted(value));
        } else if (!owner.isEmpty()) {
            return ProductTypes.find(place.group(1))
                    .filter(ProductTypes::isConstant)
                    .map(type -> constant(type, value))
                    .orElse(owner + value);
        } else if (bare.substring(0, place.start()).matches("(?s).*\\bin\\s*\\(\\s*")) {
            return straightened(value);
        }
        return number(value, pointMayGroup)
                .orElse(value.matches("(?i)true|false") ? Names.fold(value) : straightened(value));
    }

    /** Drools would compare everything with text. This goes by the property's type, where that can be seen. */
    private String compared(String property, String cell, boolean pointMayGroup) {
        Class<?> type = typeOf(property);
        if (type == boolean.class) {
            return String.valueOf(isYes(cell));
        } else if (ProductTypes.isConstant(type)) {
            return constant(type, cell);
        } else if (type.isPrimitive()) {
            return number(cell, pointMayGroup)
                    .orElseThrow(() -> new IllegalArgumentException("\"" + cell + "\" is not a number"));
        }
        String text = '"' + DrlText.escape(unquoted(cell)) + '"';
        if (type == String.class) {
            return text;
        }
        return number(cell, pointMayGroup).orElse(cell.matches("(?i)true|false") ? Names.fold(cell) : text);
    }

    private Class<?> typeOf(String property) {
        String pattern = object.replaceFirst("(?s)\\s*\\(.*", "").replaceFirst(".*[\\s:]", "");
        Optional<Class<?>> type = ProductTypes.find(pattern);
        for (String step : DrlText.bare(property).replaceFirst(".*:", "").split("\\.", -1)) {
            String name = step.replaceFirst("\\(.*", "").strip();
            type = type.flatMap(owner -> step.contains("(")
                            ? List.of(owner.getMethods()).stream()
                                    .filter(method -> method.getName().equals(name))
                                    .findFirst()
                            : Optional.ofNullable(name.isEmpty() ? null : DroolsTypes.accessor(owner, name)))
                    .map(Method::getReturnType);
        }
        return type.orElse(Object.class);
    }

    private static Optional<String> number(String cell, boolean pointMayGroup) {
        if (cell.matches("[-\\d.,\\h]+%")) {
            throw new IllegalArgumentException(
                    "\"" + cell + "\" is formatted as a percentage; write the plain number that the code expects");
        }
        return Numerals.literal(cell, pointMayGroup);
    }

    private static String constant(Class<?> type, String cell) {
        return DrlText.constant(type, unquoted(cell).replace(type.getSimpleName() + ".", ""));
    }

    /** Replaces the curly quotes that a spreadsheet puts in with straight ones. */
    static String straightened(String code) {
        return code.contains("\"") && DrlText.bare(code).chars().noneMatch(c -> DrlText.CURLY_QUOTES.indexOf(c) >= 0)
                ? code
                : code.replaceAll("[" + DrlText.CURLY_QUOTES + "]", "\"");
    }

    private static String unquoted(String cell) {
        String quote = "\"" + DrlText.CURLY_QUOTES;
        return cell.replaceFirst("^[" + quote + "]([^" + quote + "]*)[" + quote + "]$", "$1");
    }
}
