package dev.brawl.drools.table;

import dev.brawl.base.Names;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.drools.decisiontable.parser.ActionType;

/** Column headings. Drools goes by the first letter alone, and would take "Comment" for CONDITION. */
final class ColumnHeading {
    private ColumnHeading() {}

    static Optional<ActionType.Code> of(String cell) {
        String word = cell.toUpperCase(Locale.ROOT).replace('\u0130', 'I').replaceFirst("\\s*\\d{1,3}$", "");
        return Optional.ofNullable(
                switch (word) {
                    case "NOTE", "NOTES", "COMMENT", "COMMENTS", "REMARK", "REMARKS" -> ActionType.Code.DESCRIPTION;
                    case "SALIENCE" -> ActionType.Code.SALIENCE;
                    default -> ActionType.getTag2code().get(word.replaceAll("[ _]", "-"));
                });
    }

    /** The heading that this is a misspelling of. */
    static Optional<ActionType.Code> nearest(String cell) {
        LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
        return Arrays.stream(ActionType.Code.values())
                .filter(kind -> kind.getColHeader().length() > 5)
                .filter(kind -> distance.apply(Names.fold(cell), Names.fold(kind.getColHeader())) <= 2)
                .findFirst();
    }

    static String unknown(String cell) {
        return "\"" + cell + "\" is no column heading; "
                + nearest(cell)
                        .map(kind -> "did you mean \"" + kind.getColHeader() + "\"?")
                        .orElse("a column with code is headed CONDITION or ACTION");
    }
}
