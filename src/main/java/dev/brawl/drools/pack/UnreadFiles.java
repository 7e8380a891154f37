package dev.brawl.drools.pack;

import dev.brawl.base.Names;
import dev.brawl.support.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipInputStream;

/** Finds the files in a pack's folder that look like rules, but would not be read. */
final class UnreadFiles {
    private static final String SHEET = "\\.(csv|tsv|xls[xmb]?|xlt[xm]?|f?ods|numbers)";
    private static final Pattern SPREADSHEET = Pattern.compile("(?i)(\\.drl)?" + SHEET + "$");
    private static final Pattern RULES = Pattern.compile(
            "(?i)\\.(drl" + SHEET + "|(drl|dslr?|drl\\.csv)\\.(txt|rtf|docx?|odt)|gdst|rdrl|rdslr|drt|drlx|xdrl|dmn)$");

    private UnreadFiles() {}

    static boolean isSpreadsheet(String name) {
        return SPREADSHEET.matcher(name).find();
    }

    /** Whether the name alone says that the file holds rules. */
    static boolean isNamedAsRules(String name) {
        return RULES.matcher(name).find();
    }

    /** The table that was saved from this spreadsheet, which the designer keeps beside it. */
    static Optional<String> exportOf(String name, Collection<String> names) {
        String stem = SPREADSHEET.matcher(name).replaceFirst("");
        if (stem.equals(name) || PackSource.extensionOf(name).equals(".drl.csv")) {
            return Optional.empty();
        }
        return names.stream()
                .filter(other -> !other.equals(name))
                .filter(other ->
                        other.equalsIgnoreCase(stem + ".drl.csv") || other.equalsIgnoreCase(stem + Workbook.EXTENSION))
                .findFirst();
    }

    /** Looks at the bytes, zipped or not, and in any encoding. */
    static boolean holdsTable(byte[] bytes) {
        int room = 2 * TextFiles.MAX_BYTES;
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes), StandardCharsets.ISO_8859_1)) {
            while (room > 0 && zip.getNextEntry() != null) {
                byte[] part = zip.readNBytes(Math.min(room, TextFiles.MAX_BYTES));
                if (mentionsTable(part)) {
                    return true;
                }
                // The rest of a larger part would have to be unpacked to reach the next.
                room -= part.length < TextFiles.MAX_BYTES ? part.length : room;
            }
        } catch (IOException | IllegalArgumentException e) {
            return false;
        }
        return mentionsTable(bytes);
    }

    /** What to do about a file that is not read. */
    static String advice(String name) {
        String folded = Names.fold(name);
        if (folded.endsWith(".csv") || folded.endsWith(".xlsx")) {
            return "holds a RuleTable, and would be ignored; end its name in .drl" + folded.replaceFirst(".*\\.", ".");
        }
        return isSpreadsheet(name)
                ? "is a table in a format that is not read; save it as .drl.xlsx or .drl.csv"
                : "looks like rules, and would be ignored; save it as plain .drl, .dslr or .dsl, or move it away";
    }

    private static boolean mentionsTable(byte[] bytes) {
        return Names.fold(new String(bytes, StandardCharsets.ISO_8859_1).replace("\0", ""))
                .contains("ruletable");
    }
}
