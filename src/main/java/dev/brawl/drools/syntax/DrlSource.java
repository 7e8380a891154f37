package dev.brawl.drools.syntax;

import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.drools.pack.Translation;
import dev.brawl.drools.sentence.SentenceDictionary;
import dev.brawl.drools.sentence.SentenceFile;
import dev.brawl.drools.table.PropertyTypes;
import dev.brawl.drools.table.TableFile;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.drools.drl.ast.descr.BaseDescr;

/**
 * A rule file as DRL. Everything after this sees only DRL, and reports through {@code lineMap}.
 *
 * @param file what the designer wrote
 * @param drl the same as DRL
 * @param lineMap from a line of the DRL to the designer's line, both from 1
 * @param breaks where the lines of the DRL end
 * @param written the designer's lines
 */
public record DrlSource(
        RuleFile file, String drl, IntUnaryOperator lineMap, List<Integer> breaks, List<String> written) {

    private DrlSource(RuleFile file, String drl, IntUnaryOperator lineMap) {
        this(file, drl, lineMap, breaksIn(drl), file.text().lines().toList());
    }

    /** For a look at the file alone: a table's cells are read without the types that its pack declares. */
    static DrlSource of(RuleFile file, SentenceDictionary language, PackProblems problems) {
        return of(file, language, PropertyTypes.ofProduct(), problems);
    }

    /** Throws a {@link BadInputException}, with the file's name inside the pack, if it cannot be translated. */
    static DrlSource of(RuleFile file, SentenceDictionary language, PropertyTypes types, PackProblems problems) {
        Translation script = file.translation();
        if (script != null) {
            return translated(file, script);
        }
        return switch (PackSource.extensionOf(file.name())) {
            case ".dslr" -> translated(file, SentenceFile.translate(file, language, problems::add));
            case ".drl.csv", ".drl.xlsx" -> translated(file, TableFile.translate(file, types, problems::add));
            default -> new DrlSource(file, file.text(), IntUnaryOperator.identity());
        };
    }

    /** The types that a pack's tables can name. A first translation, without them, shows what it declares. */
    static PropertyTypes typesOf(PackSource pack, SentenceDictionary language, ClassLoader loader) {
        return new PropertyTypes(
                () -> pack.ruleFiles().stream().map(file -> of(file, language, new PackProblems(pack)).drl), loader);
    }

    private static DrlSource translated(RuleFile file, Translation translation) {
        return new DrlSource(file, translation.drl(), translation::origin);
    }

    /** The designer's line for a line of the DRL; 0 if it is unknown. */
    public int line(int drlLine) {
        return drlLine < 1 ? 0 : lineMap.applyAsInt(drlLine);
    }

    /** The DRL of a rule or a declaration. */
    public String textOf(BaseDescr part) {
        return StringUtils.substring(drl, Math.max(0, part.getStartCharacter()), part.getEndCharacter());
    }

    /** The designer's column, from 1, for one of the parser's, which count from 0; 0 in a translated file. */
    int column(int drlColumn) {
        return drl.equals(file.text()) ? Math.max(0, drlColumn + 1) : 0;
    }

    /** An error at the designer's line for this line of the DRL. */
    public Problem error(int drlLine, String message) {
        return Problem.error(file.name(), line(drlLine), message);
    }

    /** The line of the DRL that holds this character. */
    int drlLineAt(int offset) {
        int found = Collections.binarySearch(breaks, offset);
        return found < 0 ? -found : found + 1;
    }

    private static List<Integer> breaksIn(String text) {
        return IntStream.range(0, text.length())
                .filter(at -> text.charAt(at) == '\n')
                .boxed()
                .toList();
    }
}
