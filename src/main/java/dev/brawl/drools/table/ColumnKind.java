package dev.brawl.drools.table;

import dev.brawl.base.Names;
import dev.brawl.drools.pack.DrlText;
import dev.brawl.drools.pack.Numerals;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** What a column holds, with its other headings. Drools reads only the first letter, and takes "Comment" for C. */
enum ColumnKind {
    CONDITION("C"),
    ACTION("A"),
    METADATA("@"),
    NAME("N"),
    DESCRIPTION("I NOTE NOTES COMMENT COMMENTS REMARK REMARKS"),
    PRIORITY("P SALIENCE"),
    DURATION("D"),
    TIMER("T"),
    ENABLED("B"),
    CALENDARS("E"),
    NO_LOOP("U UNLOOP"),
    LOCK_ON_ACTIVE("L"),
    AUTO_FOCUS("F"),
    ACTIVATION_GROUP("X XORGROUP XOR"),
    AGENDA_GROUP("G"),
    RULEFLOW_GROUP("R"),
    DATE_EFFECTIVE("V"),
    DATE_EXPIRES("Z");

    private final String headings;

    ColumnKind(String others) {
        this.headings = name().replace("_", "") + " " + others;
    }

    static Optional<ColumnKind> of(String cell) {
        String word = cell.toUpperCase(Locale.ROOT).replace('\u0130', 'I').replaceAll("[-_\\s]|\\d{1,3}$", "");
        return Arrays.stream(values())
                .filter(kind -> (" " + kind.headings + " ").contains(" " + word + " "))
                .findFirst();
    }

    /** The heading that this is a misspelling of. */
    static Optional<ColumnKind> nearest(String cell) {
        LevenshteinDistance distance = new LevenshteinDistance(2);
        return Arrays.stream(values())
                .filter(kind -> kind.heading().length() > 5)
                .filter(kind -> distance.apply(Names.fold(cell), Names.fold(kind.heading())) >= 0)
                .findFirst();
    }

    static String unknown(String cell) {
        return "\"" + cell + "\" is no column heading; "
                + nearest(cell)
                        .map(kind -> "did you mean \"" + kind.heading() + "\"?")
                        .orElse("a column with code is headed CONDITION or ACTION");
    }

    String heading() {
        return name().replace('_', '-');
    }

    boolean isAttribute() {
        return !List.of(CONDITION, ACTION, METADATA, NAME, DESCRIPTION).contains(this);
    }

    /**
     * The line of DRL that gives this attribute the cell's value.
     *
     * @throws IllegalArgumentException if the cell holds no such value
     */
    String attribute(String cell) {
        String keyword = Names.fold(heading()) + " ";
        boolean bracketed = cell.startsWith("(") && cell.endsWith(")");
        return switch (this) {
            case PRIORITY -> "salience " + (bracketed ? cell : whole(cell));
            case DURATION -> keyword + whole(cell);
            case TIMER -> keyword + (bracketed ? cell : "(" + cell + ")");
            case ENABLED, NO_LOOP, LOCK_ON_ACTIVE, AUTO_FOCUS -> keyword + Column.isYes(cell);
            default -> keyword + '"' + DrlText.escape(Column.unquoted(cell).replaceAll("\\s+", " ")) + '"';
        };
    }

    private static String whole(String cell) {
        return Numerals.literal(cell, true)
                .map(number -> number.replaceFirst("\\.0+$", ""))
                .filter(number -> number.matches("-?\\d+"))
                .orElseThrow(() -> new IllegalArgumentException("\"" + cell + "\" is not a whole number"));
    }
}
