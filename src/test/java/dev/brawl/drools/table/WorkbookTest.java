package dev.brawl.drools.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.RuleBook;
import dev.brawl.drools.Fight;
import dev.brawl.model.BadInputException;
import dev.brawl.testing.TestFiles;
import dev.brawl.world.Entity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The two workbooks beside this class were saved by LibreOffice. The others are written here, as scripts write them. */
class WorkbookTest {
    private static final String SAVED = "dev/brawl/drools/table/saved.drl.xlsx";
    private static final String HEAD = row("RuleTable T")
            + row("CONDITION", "ACTION")
            + row("TimerFired", "world")
            + row("name", "cue(\"$param\")")
            + row("Timer", "Cue");

    @TempDir
    Path folder;

    @Test
    void cellsAreReadAsTheyAreShownAndSheetsInTheirOrder() {
        Fight fight = new Fight(RuleBook.builder().packResource(SAVED).build());
        assertThat(fight.signal(fight.spawn("imp"), "numbers"))
                .containsExactly(
                        "007",
                        "0.3",
                        "1.24",
                        "1500",
                        "50%",
                        "40",
                        "br\u00fbl\u00e9",
                        "TRUE",
                        "two\nlines \u2190",
                        "a last");
    }

    @Test
    void aMergedPatternIsOneAndAMergedValueIsInEachCell() {
        Fight fight = new Fight(RuleBook.builder().packResource(SAVED).build());
        Entity imp = fight.spawn("imp");
        fight.spawn("boss").setHealth(10);
        assertThat(fight.signal(imp, "merged")).isEmpty();
        imp.setHealth(10);
        assertThat(fight.signal(imp, "merged")).containsExactly("a 5000000000", "b 5000000000");
    }

    @Test
    void anErrorNamesItsSheetAndCell() {
        var builder = RuleBook.builder().packResource("dev/brawl/drools/table/bad.drl.xlsx");
        assertThat(Fight.problemsOf(builder::build))
                .extracting(problem -> problem.file().replaceFirst(".*xlsx", "") + " " + problem.message())
                .satisfiesExactly(
                        error -> assertThat(error).isEqualTo("[One] cell B6: its formula gives #DIV/0!"),
                        error -> assertThat(error).startsWith("[One] cell B7: the spreadsheet has made a date"),
                        error -> assertThat(error).isEqualTo("[One] cell A8: \"ten\" is not a number"),
                        error -> assertThat(error).startsWith("[One] cell B9: \"50%\" is formatted"),
                        error -> assertThat(error).startsWith("[Two] cell B7: \"lots\" is not bound"));
    }

    @Test
    void aWorkbookWithoutStylesOrAddressesIsReadAndItsLockFilesAreNot() throws IOException {
        write("t.drl.xlsx", HEAD + row("go", "one_x000D_\ntwo"));
        Files.writeString(folder.resolve("~$t.drl.xlsx"), "Ada");
        Files.writeString(folder.resolve(".~lock.t.drl.xlsx#"), "Ada");
        Files.writeString(folder.resolve("prices.xls"), "no rules");
        Fight fight = new Fight(RuleBook.builder().pack(folder).build());
        assertThat(fight.signal(fight.spawn("imp"), "go")).containsExactly("one\ntwo");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <row><c><f>1+1</f><v/></c></row>                   | 1       | cell A6: this formula has no value yet
            <row><c r="ZZZZZZ6"><v>1</v></c></row>             | 1       | is damaged
            <row><c t="s"><v>2000000000</v></c></row>          | 1       | is damaged
            <row><c>                                           | 1       | is damaged
            <row><c><v>1E999999999</v></c></row>               | 1       | cell A6: its formula gives #NUM!
            <row><c r="XFD9"/></row>                           | 2000    | limit of 20,000,000 cells
            <row><c><v>1</v></c></row>                         | 2000000 | limit of 32 MB when unpacked
            """)
    void aBadWorkbookIsRefused(String rows, int times, String message) throws IOException {
        write("t.drl.xlsx", HEAD + rows.repeat(times));
        assertRefused(message);
    }

    @ParameterizedTest
    @CsvSource({
        "t.xlsx, end its name in .drl.xlsx",
        "t.ods, save it as .drl.xlsx",
        "T.XLSM, save it as .drl.xlsx",
        "t.drl.xls, save it as .drl.xlsx",
        "t.drl.txt, looks like rules",
        "t.gdst, looks like rules"
    })
    void aFileThatLooksLikeRulesIsNeverSkipped(String name, String message) throws IOException {
        Files.writeString(folder.resolve("a.drl"), "rule a when Spawned() then end");
        write(name, HEAD);
        assertRefused(message);
    }

    @Test
    void theSpreadsheetThatATableWasSavedFromMayStayBesideIt() throws IOException {
        write("t.drl.xlsx", HEAD + row("go", "old"));
        Files.writeString(
                folder.resolve("t.drl.csv"),
                "RuleTable T\nCONDITION,ACTION\nTimerFired,world\nname,cue(\"$param\")\nTimer,Cue\ngo,new");
        RuleBook book = RuleBook.builder().pack(folder).build();
        assertThat(book.warnings()).singleElement().asString().contains("t.drl.xlsx: warning: is not read");
        Fight fight = new Fight(book);
        assertThat(fight.signal(fight.spawn("imp"), "go")).containsExactly("new");
    }

    private void assertRefused(String message) {
        assertThatThrownBy(() -> RuleBook.builder().pack(folder).build())
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private static String row(String... cells) {
        String open = "<c t='inlineStr'><is><t>";
        return "<row>" + open + String.join("</t></is></c>" + open, cells) + "</t></is></c></row>";
    }

    private void write(String name, String rows) throws IOException {
        String relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        TestFiles.zip(
                folder.resolve(name),
                "[Content_Types].xml",
                "<Types/>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='a' Target='a.xml'/></Relationships>",
                "xl/workbook.xml",
                "<workbook xmlns:r='" + relationships + "'><sheets><sheet name='A' r:id='a'/></sheets></workbook>",
                "xl/a.xml",
                "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
    }
}
