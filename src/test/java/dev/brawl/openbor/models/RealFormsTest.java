package dev.brawl.openbor.models;

import static dev.brawl.openbor.models.ModelLines.animation;
import static dev.brawl.openbor.models.ModelLines.attack;
import static dev.brawl.openbor.models.ModelLines.model;
import static dev.brawl.openbor.models.ModelLines.problems;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.model.Animation;
import dev.brawl.model.AttackType;
import dev.brawl.model.BadInputException;
import dev.brawl.model.DeathConfig;
import dev.brawl.model.EntityType;
import dev.brawl.model.Frame;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.model.Reaction;
import dev.brawl.model.Spawns;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Model files as modules really write them. */
class RealFormsTest {
    private static final String CLEAN = """
      name thug
      type enemy
      health 30
      anim attack1
      delay 5
      offset 10 60
      bbox 0 0 20 60
      burn 15 10 20 8 7 1
      frame a.gif
      """;

    @TempDir
    Path folder;

    @Test
    void lineEndsTabsCaseAndByteOrderMarkChangeNothing() {
        Model clean = Models.parse(CLEAN).get("thug");
        String upper = CLEAN.toUpperCase(Locale.ROOT);
        for (String text : List.of(
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace('\n', '\r'),
                CLEAN.replace(" ", "\t \t"),
                CLEAN.strip(),
                "\uFEFF" + CLEAN,
                upper,
                CLEAN + "\u001a\0\0")) {
            Models models = Models.parse(text);
            assertThat(models.problems()).isEmpty();
            assertThat(models.get("thug"))
                    .usingRecursiveComparison()
                    .ignoringFieldsMatchingRegexes("scripts.spelling", ".*sprites")
                    .isEqualTo(clean);
        }
    }

    @Test
    void aTurkishLocaleChangesNothing() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            Model item = model("TYPE ITEM;defense pit 2;ANIM IDLE;FRAME NONE");
            assertThat(item.getType()).isEqualTo(EntityType.ITEM);
            assertThat(item.has("IDLE")).isTrue();
            assertThat(item.defense(AttackType.PIT).getFactor()).isEqualTo(2);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aStrayByteAfterANumberIsDropped() throws IOException {
        Path file = Files.write(
                folder.resolve("a.txt"), "name thug\nhealth 30\u00e7\nmp 4".getBytes(StandardCharsets.ISO_8859_1));
        Models models = Models.read(file);
        assertThat(models.problems()).isEmpty();
        assertThat(models.get("thug"))
                .extracting(Model::getHealth, Model::getMp)
                .containsExactly(30, 4);
    }

    @Test
    void aNameInAnOlderEncodingIsReported() throws IOException {
        Path file = Files.write(folder.resolve("a.txt"), "name gar\u00e7on".getBytes(StandardCharsets.ISO_8859_1));
        assertThat(problems(Models.read(file))).singleElement().asString().contains("save this file as UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
    void utf16IsNamedAsTheCause(String charset) throws IOException {
        Path file = Files.write(folder.resolve("a.txt"), CLEAN.getBytes(charset));
        assertThat(problems(Models.read(file)))
                .containsExactly(file + ":1: error: this file is UTF-16 text; save it as UTF-8");
    }

    @Test
    void aHashGluedToAValueStartsAComment() {
        Model model = model("health 12#30;anim idle#follow1;frame none");
        assertThat(model.getHealth()).isEqualTo(12);
        assertThat(model.getAnimations()).containsOnlyKeys("idle");
    }

    @Test
    void quotesKeepSpacesAndHashesOnlyAtTheStartOfAnArgument() {
        Spawns spawns =
                model("knife \"big #1 knife\" ignored;rider K' # his bike").getSpawns();
        assertThat(spawns.getKnife()).isEqualTo("\"big #1 knife\"");
        assertThat(spawns.getRider()).isEqualTo("k'");
    }

    @Test
    void aScriptsLinesAreNotCommandsAndTheFirstScriptIsRemembered() {
        Model model = model(
                "health 5;onkillscript @script;health 99 # \";@end_script;didhitscript data/hit.c;anim idle;@script;"
                        + "if (frame == 1) {;frame none;}@END_SCRIPT;@script f() @end_script;@cmd dash 1 \"a b\";frame none");
        assertThat(model.getHealth()).isEqualTo(5);
        assertThat(model.animation("idle").getFrameCount()).isEqualTo(1);
        assertThat(model.animation("idle").getLine()).isEqualTo(6);
        assertThat(model.getScriptLine()).isEqualTo(2);
        assertThat(model("health 5").hasScripts()).isFalse();
    }

    @Test
    void anUnclosedScriptIsAnError() {
        assertThat(problems("anim idle;@script;frame none"))
                .containsExactly("thug.txt:2: error: this @script has no @end_script");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
          100000000000000000000000 | 2147483647  | 2147483647
          -99999999999             | -2147483648 | -2147483648
          10x                      | 10          | 10
          1.9                      | 1           | 1.9
          -1.9                     | -1          | -1.9
          +3                       | 3           | 3
          50%                      | 50          | 0.5
          1e2                      | 1           | 100
          1e999                    | 1           | 2147483647
          010                      | 10          | 10
          """)
    void aNumberIsItsLongestValidPrefix(String text, int integer, float decimal) {
        Model model = model("health " + text + ";jumpheight " + text);
        assertThat(model.getHealth()).isEqualTo(integer);
        assertThat(model.getJumpHeight()).isEqualTo(decimal);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"abc | 0 | is not a number", ".5 | 0 | put a 0 before the point", "1,5 | 1 | up to its comma"})
    void aNumberThatIsMisreadGetsAWarning(String text, float value, String message) {
        Models models = ModelLines.parse("jumpheight " + text);
        assertThat(models.get("thug").getJumpHeight()).isEqualTo(value);
        assertThat(problems(models))
                .singleElement()
                .asString()
                .startsWith("thug.txt:1: warning")
                .contains(message);
    }

    @Test
    void speedsMayStartWithAPointAndIgnorePercent() {
        assertThat(model("speedf .5").getSpeed()).isEqualTo(0.5f);
        assertThat(model("antigravity 50%").getAntigravity()).isEqualTo(0.5f);
    }

    @Test
    void junkAfterDigitsAndADecimalDelayAreCut() {
        Animation idle = animation("loop 0frees;delay 7.9;frame none");
        assertThat(idle.isLoop()).isFalse();
        assertThat(idle.frame(0).getDuration()).isEqualTo(14);
    }

    @Test
    void missingNumbersAreZero() {
        Frame frame = animation("bbox 0 0 9 9;attack 0 0 9 9 5;frame a;attack 0;bbox 0;frame b")
                .frame(1);
        assertThat(frame.getAttackBoxes()).isEmpty();
        assertThat(frame.getBodyBoxes()).isEmpty();
        assertThat(model("falldie 1;falldie").getDeath()).isEqualTo(DeathConfig.DEFAULT);
    }

    @Test
    void aLineThatMeansNothingIsAWarning() {
        assertThat(problems("offense 1;bbox 0 0 5 5;hostile"))
                .containsExactly(
                        "thug.txt:1: warning: unknown attack type \"1\"",
                        "thug.txt:2: warning: \"bbox\" does nothing before the first \"anim\" line",
                        "thug.txt:3: warning: \"hostile\" does nothing without a type");
    }

    @Test
    void numberedTypesAndAnimationsHaveNoLimit() {
        AttackType type = attack("attack92 0 0 5 5 1").getType();
        assertThat(type).isSameAs(AttackType.of("ATK_NORMAL92"));
        Model model = model("defense normal92 0.5;anim pain92;frame none;anim fall96;frame none");
        assertThat(model.has(type.animation(Reaction.PAIN, false))).isTrue();
        assertThat(model.defense(type).apply(10)).isEqualTo(5);
        assertThat(model.animation("fall96").getBounceFactor()).isEqualTo(4);
    }

    @Test
    void commandsForTheHostAreAcceptedSilently() {
        assertThat(problems(
                        "icon a.gif;diesound a.wav;com d f a freespecial;aiattack always;anim idle;drawmethod alpha 1"))
                .isEmpty();
    }

    @Test
    void anUnknownCommandIsAWarningAndAnUnknownAnimationAnError() {
        Models models = Models.parse("name odd\nagression 5\nanim nosuchthing\nframe none\nanim pian2", "name fine");
        assertThat(problems(models))
                .satisfiesExactly(
                        first -> assertThat(first)
                                .isEqualTo(
                                        "model text 1:2: warning: unknown command \"agression\"; did you mean \"aggression\"?"),
                        second -> assertThat(second)
                                .startsWith(
                                        "model text 1:3: error: unknown animation \"nosuchthing\"; the nearest is \""),
                        third -> assertThat(third).endsWith("the nearest is \"pain2\""));
        assertThat(models.names()).containsExactly("fine");
        assertThatThrownBy(() -> models.get("odd"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("nosuchthing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"frame none", "loop 1", "range 0 9", "@cmd f", "type enemmy", "subtype bike", "anim"})
    void whatOpenborRefusesIsAnError(String line) {
        assertThat(problems(line)).singleElement().asString().startsWith("thug.txt:1: error: ");
    }

    @Test
    void theLastAnimationOfANameWinsAndAnEmptyOneIsMissing() {
        Model model =
                model("anim pain;frame a;anim pain1;frame a;frame b;anim fall;frame a;anim fall;anim rise;health 7");
        assertThat(model.getAnimations()).containsOnlyKeys("pain");
        assertThat(model.animation("pain").getFrameCount()).isEqualTo(2);
        assertThat(model.getHealth()).isEqualTo(7);
    }

    @Test
    void healthTypeAndIdleAreOptional() {
        assertThat(model(""))
                .extracting(Model::getHealth, Model::getType, Model::getAnimations)
                .containsExactly(0, EntityType.NONE, Map.of());
    }

    @Test
    void listedNamesInAnOlderEncodingStayApart() throws IOException {
        Files.writeString(folder.resolve("a.txt"), "type enemy\nhealth 1");
        Files.writeString(folder.resolve("b.txt"), "type enemy\nhealth 2");
        Path list = Files.writeString(
                folder.resolve("models.txt"), "load b\u00e4r a.txt\nload b\u00f6r b.txt", StandardCharsets.ISO_8859_1);
        Models models = Models.read(list);
        assertThat(models.get("b\uFFFDe4r").getHealth()).isEqualTo(1);
        assertThat(models.get("b\uFFFDf6r").getHealth()).isEqualTo(2);
        assertThat(problems(models))
                .hasSize(2)
                .allSatisfy(
                        problem -> assertThat(problem).startsWith(list + ":").contains("not UTF-8"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"data/chars/", "DATA\\Chars\\", "./data/chars/", "chars/"})
    void theFolderOfTheListStandsForData(String prefix) throws IOException {
        Path chars = Files.createDirectory(folder.resolve("chars"));
        Files.writeString(chars.resolve("a.txt"), "type enemy\n@include " + prefix + "shared.txt");
        Files.writeString(chars.resolve("shared.txt"), "health 7");
        Files.writeString(folder.resolve("models.txt"), "load thug " + prefix + "a.txt");
        assertThat(Models.read(folder).requireNoErrors().get("thug").getHealth())
                .isEqualTo(7);
    }
}
