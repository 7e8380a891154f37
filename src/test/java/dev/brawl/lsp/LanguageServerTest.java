package dev.brawl.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.brawl.RuleBook;
import dev.brawl.check.Check;
import dev.brawl.model.Models;
import dev.brawl.model.Problem;
import dev.brawl.support.TextFiles;
import dev.brawl.world.World;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One session with the server, on a module, a pack and a scenario. In the tables, {@code ¶} is a line break. */
class LanguageServerTest {
    private static final String DRL = "my pack/rage.drl";
    private static final String SENTENCES = "my pack/boss.dslr";
    private static final String SCENARIO = "fight.yaml";
    private static final String MODEL = "mod/data/chars/Ogre.txt";

    private static final Map<String, String> SAVED = Map.of(
            "mod/data/models.txt",
            "load Ogre data\\chars\\ogre.txt\nknow imp data/chars/imp.txt\nknow runt data/chars/runt.txt\n",
            MODEL,
            "# A boss\nname Ogre\ntype none\nhealth 50\nanim idle\nframe none\nanim follow1\n@cmd roar\nframe none\n",
            "mod/data/chars/imp.txt",
            "name imp\ntype none\nanim idle\nframe none\nanim walk\nframe none\n",
            "mod/data/chars/runt.txt",
            "subclass imp\nname runt\n",
            "my pack/words.dsl",
            "[then]enrage {Entity}={Entity}.set(\"rage\", 1);\n",
            DRL,
            """
            // Rage 😡
            declare Grudge
                foe : Entity
            end
            rule "Rage builds"
            when
                DamageApplied(model == "ogre", $self : self, $lost : healthLost > 0)
            then
                $self.add("rage", $lost); /* so far */
            end
            """,
            SENTENCES,
            "rule \"Last stand\"\nWhen an \"ogre\" takes lethal damage\nthen set its health to 1\n  and enrage it\nend\n",
            SCENARIO,
            """
            scenario: Rage
            packs: [my pack]
            models:
              - mod
              - |
                name dummy
                type none
            steps:
              - spawn: {id: ann, model: ogre}
              - expect:
                  notFired: [Rage builds]
            """);

    private static final Map<String, String> FILES =
            Map.of("drl", DRL, "dslr", SENTENCES, "yaml", SCENARIO, "txt", MODEL);

    @TempDir
    static Path root;

    private static Editor editor;

    @BeforeAll
    static void start() throws IOException {
        root = root.toRealPath();
        SAVED.forEach((file, text) -> TextFiles.replace(root.resolve(file), text));
        TextFiles.replace(root.resolve("broken/a.drl"), "rule \"A\" when Landed() then world world.kill(); end");
        TextFiles.replace(root.resolve("broken/b.yaml"), "scenario: [");
        TextFiles.replace(root.resolve("odd/a.drl"), "rule \"A\" when Landed() then world.after(); world.set(); end");
        editor = new Editor(root);
    }

    @AfterEach
    void close() {
        editor.closeAll();
    }

    @AfterAll
    static void stop() {
        assertThat(editor.quit()).isZero();
    }

    @Test
    void soundFilesAndFilesOfOthersHaveNoDiagnostics() {
        SAVED.forEach((file, text) ->
                assertThat(editor.diagnostics(file, text)).as(file).isEmpty());
        assertThat(editor.diagnostics(DRL, "\uFEFF" + SAVED.get(DRL).replace("\n", "\r\n")))
                .isEmpty();
        assertThat(editor.diagnostics("ci.yaml", "jobs: [")).isEmpty();
        assertThat(editor.diagnostics("mod/data/level.txt", "spawn imp\nname Bob\nhealth 5\nat 0\n"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            drl  | healthLost  | helthLost    | helthLost
            drl  | ogre        | orge         | orge
            drl  | .add(       | .addd(       | addd
            drl  | $lost);     | $lots);      | $lots
            drl  | DamageApplied | DamageAplied | DamageAplied
            dslr | its health  | its helth    | then set its helth to 1
            dslr | ogre        | ogr          | ogr
            dslr | lethal      | lethl        | When an "ogre" takes lethl damage
            yaml | model: ogre | model: ogr   | ogr
            yaml | spawn       | spwan        | spwan
            yaml | Rage builds | Rage bulds   | Rage bulds
            yaml | type none   | tpye none    | tpye
            txt  | health      | helth        | helth
            txt  | follow1     | folow1       | folow1
            """)
    void aSlipIsMarkedAsCheckFindsItAndItsFixUndoesIt(String kind, String right, String wrong, String marked) {
        String file = FILES.get(kind);
        String text = SAVED.get(file).replace(right, wrong);
        List<Diagnostic> found = editor.diagnostics(file, text);
        assertThat(found).isNotEmpty();
        assertThat(Editor.edited(text, new TextEdit(found.get(0).getRange(), marked)))
                .isEqualTo(text);
        assertThat(editor.fixed(file, text)).isEqualTo(SAVED.get(file));
    }

    /** Only what an edit has changed is compiled again, so the first text is checked before the second. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n : int             | m : int             | 3
            int half(int n)     | int half()          | 4
            $x : tick           | $y : tick           | 6
            any.getForce()      | any.setForce(1)     | 9
            rule D              | rule A              | 6
            rule A when Mark    | rule A when Mrak    | 3
            """)
    void anEditIsSeenInTheRulesThatDependOnIt(String before, String after, int line) {
        String text = """
                declare Mark n : int end
                function int half(int n) { return 1; }
                rule A when Mark(n > 1) then end
                rule B when Spawned() then half(2); end
                rule C when Spawned($x : tick) then end
                rule D extends C when then world.cue("" + $x); end
                rule E when Integer(this < world.tick) then end
                function void soften(HitAttempted any) { any.getForce(); }
                rule F when $hit : HitAttempted() then soften($hit); end
                """;
        for (String each : List.of(text, text + "\n")) {
            assertThat(editor.diagnostics(DRL, each))
                    .as("the warning of rule E")
                    .hasSize(1);
        }
        assertThat(editor.diagnostics(DRL, text.replace(before, after)))
                .extracting(found -> found.getRange().getStart().getLine() + 1)
                .contains(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Spawned(helth > 1) then
            Spawned(tick > ) then
            Spawned() then world.nothing();
            Spawned(size(tick) > 1) then
            """)
    void eachErrorStaysUntilItIsMendedInAPackThatWasNeverSound(String broken) {
        String sound = IntStream.range(0, 60)
                .mapToObj(i -> "rule R%d when Spawned(tick > %d) then end\n".formatted(i, broken.hashCode() & 0xffff))
                .collect(Collectors.joining("", "", "function int size(String text) { return 1; }\n"));
        String first = "rule A when " + broken + " end\n";
        String second = "rule B when " + broken + " end\n";
        assertThat(editor.diagnostics(DRL, sound + first + second)).hasSize(2);
        assertThat(editor.diagnostics(DRL, sound + second)).hasSize(1);
        assertThat(editor.diagnostics(DRL, sound)).isEmpty();
    }

    @Test
    void itSaysWhatCheckSaysOfTheSavedFile(@TempDir Path copy) {
        Map<String, String> faulty = Map.of(
                DRL,
                """
                rule "Rage builds" when RemovalStarted($self : self, self.flag("never")) then $self.setHealth(5); end
                rule "Twice" when $hit : HitAttempted() then $hit.setForce($hit.getForce() * 2); end
                """,
                MODEL,
                "name ogre\ntype enemy\nknife nobody\nonspawnscript data/none.c\nanim idle\nframe none\n");
        SAVED.forEach((file, text) -> TextFiles.replace(copy.resolve(file), faulty.getOrDefault(file, text)));
        List<Problem> problems = Check.of(List.of(copy), RuleBook::builder).problems();
        faulty.forEach((file, text) -> assertThat(editor.diagnostics(file, text))
                .hasSizeGreaterThan(1)
                .map(each -> each.getRange().getStart().getLine() + 1 + " " + each.getMessage())
                .containsExactlyInAnyOrderElementsOf(problems.stream()
                        .filter(problem -> Path.of(problem.file()).equals(copy.resolve(file)))
                        .map(problem -> problem.line() + " " + problem.message())
                        .toList()));
    }

    @Test
    void anUnsavedEditReachesTheOtherFiles() {
        assertThat(editor.diagnostics(SCENARIO, SAVED.get(SCENARIO))).isEmpty();
        editor.type(DRL, SAVED.get(DRL).replace("Rage builds", "Rage grows"));
        editor.awaitPublished(SCENARIO, each -> each.toString().contains("unknown rule"));

        editor.type("my pack/words.dsl", "");
        editor.awaitPublished(SENTENCES, each -> each.toString().contains("no sentence reads like this"));
        editor.closeAll();
        editor.awaitPublished(SENTENCES, each -> each.getDiagnostics().isEmpty());
    }

    @Test
    void aNewFileIsCheckedBeforeItIsSavedAndANewModelIsNoticed() {
        assertThat(editor.diagnostics("new.drl", "rule \"New\" when Landed(model == \"troll\") then end"))
                .singleElement()
                .extracting(Diagnostic::getSeverity)
                .isEqualTo(DiagnosticSeverity.Warning);
        editor.created("troll.txt", "name troll\ntype none\n");
        editor.awaitPublished("new.drl", each -> each.getDiagnostics().isEmpty());
    }

    @Test
    void noneOfAPacksCodeRuns() {
        Path mark = root.resolve("ran");
        String touch = "(new java.io.File(\"" + mark.toString().replace('\\', '/') + "\").mkdir() ? 1 : 0)";
        String pack = """
                declare enum Mood CALM(%1$s); level : int end
                declare Note size : int = %1$s end
                function int rank() { return %1$s; }
                rule "A" when Landed(tick > rank()) then rank(); end
                rule "Rage builds" salience (rank()) enabled (rank() >= 0) when Note(size > rank()) then insert(Mood.CALM); end
                """.formatted(touch);
        assertThat(editor.diagnostics(DRL, pack)).isEmpty();
        assertThat(editor.diagnostics(SCENARIO, SAVED.get(SCENARIO))).isEmpty();
        assertThat(mark).doesNotExist();

        String used = "declare enum Mood CALM(%s); level : int end rule A when then insert(Mood.CALM); end";
        RuleBook book =
                RuleBook.builder().packText("used", used.formatted(touch)).build();
        try (World world = book.newWorld(Models.of())) {
            world.cue("start");
        }
        assertThat(mark).exists();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            drl  | rule "A" when¶  Dam‸                                       | DamageApplied | health
            drl  | rule "A" when Landed() not (‸                              | Entity        | self
            drl  | rule "A" when ‸                                            | ContactMade   | self
            drl  | rule "A" when DamageApplied(tick > 0, hea‸                 | healthLost    | health
            drl  | rule "A" when Landed(self.parent.‸                         | maxHealth     | setHealth
            drl  | rule "A" when Landed(self!.‸                               | hasAnimation  | damage
            drl  | rule "A" when Landed(self.‸                                | hasAnimation  | whyIllegal
            drl  | rule "A" when Landed(world.‸                               | tick          | spawn
            drl  | rule "A" when Landed(self.entity("x").definition.‸         | summonKill    | self
            drl  | rule "A" when HitLanded(attackType == AttackType.‸         | BURN          | tick
            drl  | declare G foe : Entity end¶rule "A" when Landed() G(‸      | foe           | self
            drl  | rule "A" when Landed($me : self) then¶ $me.set‸            | setHealth     | health
            drl  | rule "A" when Landed($me : self) then¶ $m‸                 | $me           | self
            drl  | rule "A" when $h : HitIncoming() then $h.‸                 | cancel        | kill
            drl  | rule "A" when $h : HitIncoming() then $h.getSelf().‸       | kill          | cancel
            drl  | rule "A" when Landed() then Entity e = null; e.‸           | kill          | cancel
            drl  | rule "A" when Landed() then world.‸                        | chance        | kill
            drl  | rule "A" when Landed() then Attack.of(max(1, 2)).‸         | launch        | of
            drl  | rule "A" when Landed(model == "o‸                          | ogre          | idle
            drl  | rule "A" when Landed(model in ("imp", "‸"))                | runt          | idle
            drl  | rule "A" when Landed($s : self) then Spawn.of("‸");        | imp           | idle
            drl  | rule "A" when Landed(model == "ogre", $s : self) then $s.play("‸ | follow1 | walk
            drl  | rule "A" when FrameCommand(name == "‸                      | roar          | imp
            drl  | rule "A" @Replaces("A jug‸                                 | A juggle needs juggle points | imp
            dslr | rule "A"¶When an en‸                                       | an enemy spawns | enrage it
            dslr | rule "A"¶When anyone spawns¶then kill it¶ and en‸          | enrage it     | an enemy spawns
            dslr | rule "A"¶When an "‸                                        | ogre          | idle
            dslr | rule "A"¶When anyone starts the animation "‸               | follow1       | ogre
            dslr | rule "A"¶When anyone spawns¶then¶> $self.‸                 | setHealth     | ogre
            txt  | name ogre¶hea‸                                             | health        | ogre
            txt  | name ogre¶anim ‸                                           | freespecial   | health
            txt  | name ogre¶knife ‸                                          | imp           | health
            yaml | scenario: A¶st‸                                            | steps         | spawn
            yaml | scenario: A¶steps:¶- wait: 1¶- ‸                           | spawn         | steps
            yaml | scenario: A¶steps:¶  - spawn: {id: a, ‸                    | facing        | spawn
            yaml | scenario: A¶steps:¶  - spawn: {id: a, model: ‸}            | ogre          | facing
            yaml | scenario: A¶steps:¶  - spawn:¶      id: a¶      facing: ‸  | left          | model
            yaml | scenario: A¶steps:¶  - spawn: {id: ann}¶  - kill: {target: ‸ | ann         | ogre
            yaml | scenario: A¶steps:¶  - expect:¶      events: [Spawned, ‸   | HitLanded     | spawn
            yaml | scenario: A¶steps:¶  - expect: {events: [{event: HitLanded, ‸ | blocked    | trigger
            yaml | scenario: A¶steps:¶  - expect:¶      entities:¶        a: {‸ | health      | spawn
            yaml | scenario: A¶models:¶  - !¶    name a¶    ty‸               | type          | steps
            """)
    void completionOffersWhatFitsThere(String kind, String text, String offered, String withheld) {
        assertThat(editor.completions(FILES.get(kind), text.replace("¶", "\n").replace("- !", "- |")))
                .map(CompletionItem::getLabel)
                .contains(offered)
                .doesNotContain(withheld);
    }

    @Test
    void aCompletionReplacesWhatWasTypedAndACommentHasNone() {
        String typed = "rule \"A\"\nWhen anyone spawns then set its hea";
        assertThat(editor.completions(SENTENCES, typed + "‸"))
                .map(item -> Editor.edited(typed, item.getTextEdit().getLeft()))
                .contains("rule \"A\"\nWhen anyone spawns then set ${1:its} health to ${2:10}");
        assertThat(editor.completions(DRL, "rule \"A\" when // Dam‸")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            drl  | rule "A" when Health‸AtZero(                        | Damage has left no health
            drl  | rule "A" when HitLanded(dr‸op > 1                   | power to knock down
            drl  | rule "A" when DamageApplied(health‸Lost             | with overkill
            drl  | rule "A" when Landed($s : self) then $s.to‸ss(      | Launches it
            drl  | rule "A" when Landed($s : self) then $s.get‸Seal()  | While it is sealed
            drl  | rule "A" when Landed($s : self) then $‸s            | Entity $s
            drl  | @Replaces("A juggle ne‸eds juggle points")          | $contact.reject()
            dslr | rule "A"¶When anyone runs o‸ut of health            | Damage has left no health
            txt  | name a¶subject_to_w‸all 1                           | movement flags
            yaml | scenario: A¶steps:¶  - wa‸it: 5                     | Runs this many ticks
            """)
    void hoverQuotesTheReference(String kind, String text, String expected) {
        assertThat(editor.hover(FILES.get(kind), text.replace("¶", "\n"))).contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            drl  | rule "A" when Landed(model == "OG‸RE"                | name Ogre
            dslr | When an "i‸mp" spawns                                | name imp
            txt  | name a¶knife ru‸nt                                   | name runt
            yaml | scenario: A¶x: {model: og‸re}                        | name Ogre
            yaml | scenario: A¶name ogre # mine¶x: {model: og‸re}       | name ogre # mine
            yaml | scenario: A¶fired: [B, A juggle ‸needs juggle points] | rule "A juggle needs juggle points"
            drl  | @Replaces("A juggle ‸needs juggle points")           | rule "A juggle needs juggle points"
            """)
    void aNameLeadsToItsModelOrNativeRule(String kind, String marked, String line) throws IOException {
        String text = marked.replace("¶", "\n");
        Location place = editor.definition(FILES.get(kind), text).get(0);
        boolean here = place.getUri().equals(editor.uri(FILES.get(kind)));
        String there = here ? text : Files.readString(Path.of(URI.create(place.getUri())));
        assertThat(there.lines().toList().get(place.getRange().getStart().getLine()))
                .isEqualTo(line);
    }

    @Test
    void halfTypedTextBreaksNothing() {
        Random random = new Random(1);
        for (String file : List.of(DRL, SENTENCES, SCENARIO, MODEL)) {
            String whole = SAVED.get(file).replace("😡", "");
            for (int i = 0; i < 25; i++) {
                int at = random.nextInt(whole.length());
                int goesOn = Math.min(whole.length(), at + (i % 2 == 0 ? whole.length() : random.nextInt(20)));
                String text = whole.substring(0, at) + "‸" + whole.substring(goesOn);
                assertThat(editor.diagnostics(file, text).toString()).as(text).doesNotContain("internal error");
                assertThat(editor.completions(file, text)).as(text).isNotNull();
                assertThatCode(() -> editor.hover(file, text)).as(text).doesNotThrowAnyException();
                assertThat(editor.definition(file, text)).as(text).hasSizeLessThan(2);
            }
            assertThat(editor.diagnostics(file, whole)).isEmpty();
        }
    }
}
