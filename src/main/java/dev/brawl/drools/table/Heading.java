package dev.brawl.drools.table;

import dev.brawl.model.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.drools.decisiontable.parser.ActionType;

/** Column headings. Drools goes by the first letter alone, and would take "Comment" for CONDITION. */
final class Heading {
    private Heading() {}

    static Optional<ActionType.Code> of(String cell) {
        String word = cell.toUpperCase(Locale.ROOT).replace('\u0130', 'I').replaceFirst("\\s*\\d{1,3}$", "");
        return Optional.ofNullable(
                switch (word) {
                    case "NOTE", "NOTES", "COMMENT", "COMMENTS" -> ActionType.Code.DESCRIPTION;
                    case "SALIENCE" -> ActionType.Code.SALIENCE;
                    default -> ActionType.getTag2code().get(word.replaceAll("[ _]", "-"));
                });
    }

    static String unknown(String cell) {
        List<String> headings = Arrays.stream(ActionType.Code.values())
                .map(ActionType.Code::getColHeader)
                .toList();
        String hint = Names.hint(cell, headings);
        return "\"" + cell + "\" is no column heading"
                + (hint.isEmpty() ? "; the row below RuleTable holds CONDITION, ACTION, NAME or NOTES" : hint);
    }
}
