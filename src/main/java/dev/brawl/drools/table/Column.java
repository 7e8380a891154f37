package dev.brawl.drools.table;

import dev.brawl.base.Names;
import dev.brawl.drools.bridge.compiler.DrlTokens;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import dev.brawl.drools.pack.DrlText;
import dev.brawl.drools.pack.Numerals;
import dev.brawl.drools.pack.ProductTypes;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One column of a table, which turns a cell into code: text stays text, and a number means the same in any country. */
final class Column {
    /** Not a character, so no cell holds it. */
    private static final String ESCAPED_COMMA = "\uFDD0";

    private static final Pattern PARAMETER = Pattern.compile("(?:\\b([A-Z]\\w+)\\.)?\\$(param|[1-9]\\d?)\\b");
    private static final Pattern FOR_ALL = Pattern.compile("forall\\(([^{}]*)\\)\\{([^{}]+)}");
    /** Inside a {@code forall}, a dollar sign that starts no variable stands for each value. */
    private static final Pattern EACH = Pattern.compile("(?:\\b([A-Z]\\w+)\\.)?\\$(?![a-zA-Z])");

    private static final Pattern OPERATOR = Pattern.compile("(?s)(.*?)\\s*([<>]=?|[=!]?="
            + "|\\b(?:not\\s+)?(?:contains|matches|soundslike|str\\[(?:starts|ends)With]))$");
    private static final Pattern YES = Pattern.compile("(?i)true|yes|y|x|on|1");
    private static final Pattern NO = Pattern.compile("(?i)false|no|n|off|-");

    /** Its place in the sheet. */
    final int index;

    final ColumnKind kind;

    /** Its pattern, or what its action is called on. */
    final String object;

    /** Whether it adds to the pattern of the column before it. */
    final boolean continues;

    /** The code that its cells go into. */
    private final String snippet;

    private final boolean pointMayGroup;
    private final Function<String, String> translation;

    Column(int index, ColumnKind kind, String object, boolean continues, String snippet, Reading reading) {
        this.index = index;
        this.kind = kind;
        this.object = object;
        this.continues = continues;
        this.snippet = snippet;
        this.pointMayGroup = reading.pointMayGroup();
        this.translation = translation(reading.types());
    }

    /**
     * How the cells of a file are read.
     *
     * @param pointMayGroup whether the file comes from a country that writes a thousand as 1.000
     */
    record Reading(PropertyTypes types, boolean pointMayGroup) {}

    static boolean isYes(String cell) {
        boolean yes = YES.matcher(cell).matches();
        if (!yes && !NO.matcher(cell).matches() && !cell.equals("0")) {
            throw new IllegalArgumentException("\"" + cell + "\" is neither yes nor no");
        }
        return yes;
    }

    /**
     * The code for a cell; nothing for a "no" under a snippet that takes no value.
     *
     * @throws IllegalArgumentException if the cell does not fit the snippet
     */
    String code(String cell) {
        if (snippet.isEmpty()) {
            throw new IllegalArgumentException("this column has no code in the third row below RuleTable");
        }
        return translation.apply(cell);
    }

    private Function<String, String> translation(PropertyTypes types) {
        if (FOR_ALL.matcher(snippet).find()) {
            return this::repeated;
        } else if (PARAMETER.matcher(snippet).find()) {
            return this::filled;
        } else if (kind == ColumnKind.CONDITION && !object.isEmpty() && !snippet.endsWith("?")) {
            Matcher operator = OPERATOR.matcher(snippet);
            boolean written = operator.matches();
            if (written || DrlTokens.words(snippet).stream().noneMatch(word -> word.matches("[<>]=?|[=!]?="))) {
                String property = written ? operator.group(1) : snippet;
                String sign = written && !operator.group(2).equals("=") ? operator.group(2) : "==";
                Class<?> type = types.of(object, property);
                return cell -> property + " " + sign + " " + compared(type, sign, cell);
            }
        }
        return cell -> NO.matcher(cell).matches() ? "" : snippet.replaceFirst("\\?$", "");
    }

    /** The values of a cell. As in Drools, a comma after a backslash belongs to its value. */
    private static List<String> valuesOf(String cell) {
        return DroolsParsers.splitAtCommas(cell.replace("\\,", ESCAPED_COMMA)).stream()
                .map(value -> value.replace(ESCAPED_COMMA, ","))
                .toList();
    }

    private String repeated(String cell) {
        List<String> values = valuesOf(cell);
        return FOR_ALL.matcher(snippet)
                .replaceAll(loop -> Matcher.quoteReplacement(values.stream()
                        .map(value -> EACH.matcher(loop.group(2))
                                .replaceAll(place -> argument(place, loop.start(2) + place.start(), value)))
                        .collect(Collectors.joining(" " + loop.group(1) + " "))));
    }

    private String filled(String cell) {
        int count = PARAMETER
                .matcher(snippet)
                .results()
                .filter(found -> !found.group(2).equals("param"))
                .mapToInt(found -> Integer.parseInt(found.group(2)))
                .max()
                .orElse(0);
        List<String> values = count == 0 ? List.of() : valuesOf(cell);
        if (count != values.size()) {
            throw new IllegalArgumentException("this column takes " + count + " values with commas between them, and \""
                    + cell + "\" has " + values.size() + "; write decimals with a point here");
        }
        return PARAMETER.matcher(snippet).replaceAll(found -> {
            String value = found.group(2).equals("param") ? cell : values.get(Integer.parseInt(found.group(2)) - 1);
            return argument(found, found.start(), value);
        });
    }

    /** The replacement for one place in the snippet, whose first group may name the type of a constant. */
    private String argument(MatchResult place, int at, String value) {
        String owner = place.group(1) == null ? "" : place.group(1) + ".";
        String code;
        if (DrlTokens.isQuoted(snippet, at)) {
            String text = DrlText.escape(unquoted(value));
            code = owner + (snippet.contains("\"") ? text : text.replace("'", "\\'"));
        } else if (!owner.isEmpty()) {
            code = ProductTypes.find(place.group(1))
                    .filter(ProductTypes::isConstant)
                    .map(type -> constant(type, value))
                    .orElse(owner + value);
        } else if (snippet.substring(0, at).matches("(?s).*\\b(not)?in\\s*\\(\\s*")) {
            code = valuesOf(straightened(value)).stream()
                    .map(this::literalOrCode)
                    .collect(Collectors.joining(", "));
        } else {
            code = literalOrCode(value);
        }
        return Matcher.quoteReplacement(code);
    }

    private String literalOrCode(String value) {
        return literal(value).orElseGet(() -> straightened(value));
    }

    /** Drools would compare everything with text. This goes by the property's type, where that can be seen. */
    private String compared(Class<?> type, String sign, String cell) {
        if (type == boolean.class) {
            return String.valueOf(isYes(cell));
        } else if (ProductTypes.isConstant(type)) {
            return constant(type, cell);
        } else if ((type.isPrimitive() && type != char.class) || Number.class.isAssignableFrom(type)) {
            return number(cell).orElseThrow(() -> new IllegalArgumentException("\"" + cell + "\" is not a number"));
        }
        String text = '"' + DrlText.escape(unquoted(cell)) + '"';
        boolean losesZeros = cell.matches("0\\d+") && !sign.matches("[<>]=?");
        return type == String.class || type == char.class || losesZeros
                ? text
                : literal(cell).orElse(text);
    }

    private Optional<String> literal(String cell) {
        return cell.matches("(?i)true|false") ? Optional.of(Names.fold(cell)) : number(cell);
    }

    private Optional<String> number(String cell) {
        if (cell.matches("[-\\d.,\\h]+%")) {
            throw new IllegalArgumentException(
                    "\"" + cell + "\" is formatted as a percentage; write the plain number that the code expects");
        }
        return Numerals.literal(cell, pointMayGroup);
    }

    /** A game's own enum is named in full, since the pack may not have imported it. */
    private static String constant(Class<?> type, String cell) {
        String name = type.getSimpleName();
        String code = DrlText.constant(type, unquoted(cell).replace(name + ".", ""));
        return ProductTypes.PACKAGES.contains(type.getPackageName()) && !type.isMemberClass()
                ? code
                : type.getCanonicalName() + code.substring(name.length());
    }

    /** Replaces the curly quotes that a spreadsheet puts in with straight ones, unless they are inside a string. */
    static String straightened(String code) {
        char[] letters = code.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            if (DrlText.CURLY_QUOTES.indexOf(letters[i]) >= 0 && !DrlTokens.isQuoted(code, i)) {
                letters[i] = '"';
            }
        }
        return new String(letters);
    }

    static String unquoted(String cell) {
        String quote = "\"" + DrlText.CURLY_QUOTES;
        return cell.replaceFirst("^[" + quote + "]([^" + quote + "]*)[" + quote + "]$", "$1");
    }
}
