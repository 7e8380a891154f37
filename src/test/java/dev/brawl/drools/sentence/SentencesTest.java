package dev.brawl.drools.sentence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.drools.Fight;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.event.ForNativeRules;
import dev.brawl.event.HitAttempted;
import dev.brawl.model.Attack;
import dev.brawl.model.Problem;
import dev.brawl.world.Entity;
import dev.brawl.world.EntityProperties;
import dev.brawl.world.Footing;
import dev.brawl.world.MoveProperties;
import dev.brawl.world.Moves;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.Spawn;
import dev.brawl.world.Timers;
import dev.brawl.world.Variables;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SentencesTest {
    private static final String LAST_STAND =
            "rule \"A\"\nWhen a boss takes lethal damage\nthen set its health to 1\nend";
    private static final String ON_HIT = "an enemy is about to be hit\n";

    @Test
    void aBossIsOneByItsFlagOrItsModel() {
        Fight fight = new Fight(book(LAST_STAND));
        List<Entity> all = List.of(
                fight.spawn("boss"),
                fight.world.spawn(Spawn.of("imp").at(50, 0, 200).boss()),
                fight.spawn("imp"));
        all.forEach(entity -> entity.damage(null, 500));
        assertThat(all).extracting(Entity::getHealth).containsExactly(1, 1, -400);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "RULE \"A\"\nWHEN A BOSS TAKES LETHAL DAMAGE\nTHEN SET ITS HEALTH TO 1\nEND",
                "rule \"A\"\nwhen\n\tA boss  takes lethal damage, // why\nthen\n  Set its health to 01.\nend\n",
                "\uFEFFrule \u201CA\u201D\r\nWhen a boss takes lethal damage\r\n\r\nThen set its health to 1\r\nEnd",
                "rule \"A\" When a boss takes lethal damage / then set its health to 1 end"
            })
    void layoutLetterCaseAndLocaleChangeNothing(String text) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(drl(text)).isEqualToIgnoringWhitespace(drl(LAST_STAND));
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void conditionsJoinsAndTextKeepTheirMeaning() {
        String text = "when it and then {Text} $self // # /* \\ zq0qz end";
        Fight fight = new Fight(book("""
                rule "Share"
                when a "Boss" takes damage and it is not marked "calm"
                    for each child of it
                    and that one's health is above 50% of that one's max health
                    and the damage is at least 10
                then deal 25% of the damage damage to that one
                    and cue "TEXT" with its health
                    remove its parent
                end
                rule "Parry"
                when an enemy is about to be hit
                    the attacker is a boss
                then set the force to 3 and spawn an "imp" as its child
                    set the new one's health to 7
                end""".replace("TEXT", text)));
        Entity boss = fight.spawn("boss");
        Entity strong = fight.spawn("imp", "strong", boss);
        Entity weak = fight.spawn("imp", "weak", boss);
        weak.setHealth(50);
        boss.damage(null, 9);
        boss.damage(null, 40);
        assertThat(List.of(strong.getHealth(), weak.getHealth())).containsExactly(90, 50);
        assertThat(fight.cues).contains(text + " 51");
        fight.world.hit(boss, weak, Attack.of(30));
        assertThat(weak.getHealth()).isEqualTo(47);
        assertThat(weak.getChildren()).extracting(Entity::getHealth).containsExactly(7);
    }

    @Test
    void aBackslashIsTextInASentenceAndAnEscapeInJava() {
        assertThat(drl("rule A\nwhen anyone spawns\nthen cue \"a\\n\"\n> $self.cue(\"b\\n\");\nend"))
                .contains("cue(\"a\\\\n\")", "cue(\"b\\n\")");
    }

    @Test
    void aPackAddsSentencesInDroolsFormat(@TempDir Path pack) throws IOException {
        Files.writeString(pack.resolve("game.dsl"), """
                # Ours
                [when]is under=<
                [when]{Who} is stung=DamageApplied({Who})
                [when]- its {field:\\w+} {test} {n:\\d+} now=$self.{field} {test} {n}
                [then]enrage {Entity}=mark {Entity} "angry"
                [THEN]shout "{words}"=$self.cue("{words}");
                """);
        Files.writeString(pack.resolve("game.dslr"), """
                expander game.dsl
                rule "Sting" when a boss is stung
                - its health is under 95 now
                then Enrage it and shout "it is under attack"
                end""");
        for (Path path : List.of(pack, pack.resolve("game.dslr"))) {
            Fight fight = new Fight(RuleBook.builder().pack(path).build());
            Entity boss = fight.spawn("boss");
            boss.damage(null, 1);
            assertThat(boss.has("angry")).isFalse();
            boss.damage(null, 10);
            assertThat(boss.has("angry")).isTrue();
            assertThat(fight.cues).contains("it is under attack");
        }
        Files.writeString(
                pack.resolve("more.dsl"), "\n[then]no meaning\n[when]a ( b=X()\n[then]echo=world.cue(\"{words}\");\n");
        assertThat(Fight.problemsOf(RuleBook.builder().pack(pack)::build))
                .extracting(Problem::line)
                .containsExactly(2, 3, 4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "a boss takes lethal damag | remove it | 2 | the nearest is: a boss takes lethal damage",
                "a boss takes letal damage | remove it | 2 | the nearest is: a boss takes lethal damage",
                "a thug takes damage | remove it | 2 | the nearest is: a \"thug\" takes damage",
                "an enemy dies | remove it | 2 | the nearest is: an enemy runs out of health",
                "a boss spawns | set its helth to 5 | 3 | the nearest is: set its health to 5",
                "a boss spawns | freeze it 30 ticks | 3 | the nearest is: freeze it for 30 ticks",
                "a boss spawns | deal 5 brun damage to it | 3 | deal 5 burn damage to it",
                "a boss spawns | deal 5 shok damage to it | 3 | did you mean \"SHOCK\"?",
                "a boss spawns | set its health to 1,000 | 3 | thousands separator",
                "a boss spawns and hp is under 10 | remove it | 2 | the nearest is: its health is below 10",
                "a boss spawns | make it invincible | 3 | the nearest is: make it invincible for 2 seconds",
                "a boss spawns | play sound \"boom\" | 3 | the nearest is: cue \"boom\"",
                "a boss spawns | cancel the hit | 3 | only before it lands",
                "a boss spawns | heal it by the first argument | 3 | reaches the command",
                "a boss spawns | remove the foe | 3 | find its nearest foe",
                "a boss spawns | remove that one | 3 | for each",
                "a boss spawns | $self.kill(); | 3 | start it with >",
                "a boss spawns | it is dead | 3 | belongs before",
                "it is dead | remove it | 2 | starts with what happens",
                "a boss spawns and a boss flinches | remove it | 2 | one event"
            })
    void aMistakeIsOnItsOwnLineWithTheFix(String when, String then, int line, String message) {
        List<Problem> problems = new ArrayList<>();
        translate("rule \"A\"\nwhen " + when + "\nthen " + then + "\nend", problems);
        assertThat(problems).singleElement().satisfies(problem -> {
            assertThat(problem.line()).isEqualTo(line);
            assertThat(problem.message()).contains(message);
        });
    }

    @Test
    void aCommentThatIsNeverClosedIsRefusedWhereItOpens() {
        List<Problem> problems = new ArrayList<>();
        translate(LAST_STAND + "\n/* open".repeat(20_000), problems);
        assertThat(problems).singleElement().asString().contains("test.dslr:5", "no closing */");
    }

    @Test
    void everySentenceCompilesAndEveryEventAndCommandHasOne() {
        StringBuilder text = new StringBuilder();
        List<String> conditions = new ArrayList<>();
        for (Sentence sentence : sentences(RulePart.WHEN)) {
            String example = sentence.example();
            if (sentence.key.matches("(\\{Who}|the (world's )?timer).*") || example.startsWith("for each")) {
                String event = example.startsWith("for each") ? ON_HIT : "";
                text.append("rule " + text.length() + "\nwhen " + event + example + "\nthen\nend\n");
            } else if (example.startsWith("the first argument")) {
                text.append("rule " + text.length() + "\nwhen anyone reaches the command \"a\"\n" + example
                        + "\nthen\nend\n");
            } else if (example.startsWith("the trigger")) {
                text.append("rule " + text.length() + "\nwhen anyone is removed\n" + example + "\nthen\nend\n");
            } else {
                conditions.add(example);
            }
        }
        String commands =
                sentences(RulePart.THEN).stream().map(Sentence::example).collect(Collectors.joining("\n"));
        text.append("rule All\nwhen " + ON_HIT + "for each boss\n" + String.join("\n", conditions));
        text.append("\nthen\n" + commands + "\nend\n");
        assertThat(book(text.toString()).rules().stream().filter(rule -> !rule.isNative()))
                .extracting(RuleInfo::event)
                .contains(
                        ("Spawned HitIncoming HitOutgoing DamageApplied HealthAtZero PainSelected FallStarted HitBlocked"
                                        + " HitLanded RemovalStarted TimerFired AnimationFinished Landed ScoreAwarded LifeLost"
                                        + " Obstructed InPit Moved")
                                .split(" "));
        String drl = drl(text.toString());
        assertThat(Stream.of(
                                Entity.class,
                                Moves.class,
                                EntityProperties.class,
                                MoveProperties.class,
                                Footing.class,
                                Variables.class,
                                Timers.class,
                                HitAttempted.class)
                        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                        .filter(method ->
                                method.getDeclaringClass() == Entity.class || method.getReturnType() == void.class)
                        .filter(method -> !method.isSynthetic() && !method.isAnnotationPresent(ForNativeRules.class))
                        .map(Method::getName)
                        .filter(name -> !drl.contains("." + name + "(") && !Phrases.SWITCHES.containsValue(name)))
                .as("commands with no sentence, which serve the host and scripts")
                .containsExactlyInAnyOrder("attach", "setExactly");
    }

    @Test
    void thePageListsExactlyTheSentencesAndPhrases() throws IOException {
        String page = Files.readString(Path.of("docs/sentences.md"));
        Stream<String> listed = page.substring(page.indexOf("### Events"))
                .lines()
                .filter(line -> line.matches("[^#`].*"))
                .map(line -> line.replaceAll(" \\[(.*?)]", "(| $1)"));
        assertThat(listed.flatMap(SentencesTest::choices))
                .containsExactlyInAnyOrderElementsOf(SentenceDictionary.Shipped.SENTENCES.stream()
                        .map(sentence -> sentence.key.replaceAll("\\d}", "}"))
                        .toList());
        Stream.of(Phrases.KEEPERS, Phrases.KINDS, Phrases.STATS, Phrases.AMOUNTS, Phrases.STATES, Phrases.COMPARISONS)
                .flatMap(table -> table.keySet().stream())
                .forEach(phrase -> assertThat(page).contains("`" + phrase + "`"));
    }

    @Test
    void aVariableThatIsFalseOrZeroIsNoMark() {
        Fight fight = new Fight(RuleBook.builder().packText("marks.dslr", """
                rule "Yes" when the timer "t" of anyone fires and it is marked "wet" then cue "yes" end
                rule "No" when the timer "t" of anyone fires and it is not marked "wet" then cue "no" end
                """).build());
        Entity imp = fight.spawn("imp");
        assertThat(fight.signal(imp, "t")).containsExactly("no");
        for (Object value : List.of(true, false, 2, 0, "soaked", 0.0, 0.5)) {
            imp.set("wet", value);
            assertThat(fight.signal(imp, "t"))
                    .containsExactly(List.of(false, 0, 0.0).contains(value) ? "no" : "yes");
        }
    }

    @Test
    void aDefinitionHasDroolsPatternsFunctionsAndContinuedLines(@TempDir Path pack) throws IOException {
        Files.writeString(pack.resolve("game.dsl"), """
                [condition][][Tt]he (bell|gong) rings( twice)?=TimerFired(name == "t")
                [consequence][Sound]yell {word:[a-z]{2,3}}, for ${price} when {heat}=
                    # Each function once.
                    if (true) \\{ world.cue("{word!uc} {word!ucfirst}", {price!num}, {heat!hot?2/warm?1/0}); \\}
                """);
        Files.writeString(pack.resolve("game.dslr"), """
                rule "Bell" when the gong rings
                then yell hey, for $1,200.50 when warm
                > world.cue("" + '#' + '"');
                end""");
        Fight fight = new Fight(RuleBook.builder().pack(pack).build());
        assertThat(fight.signal(fight.spawn("imp"), "t")).containsExactly("HEY Hey 1200.5 1", "#\"");
    }

    @Test
    void aVariableKeepsItsFractionAndItsSize() {
        Fight fight = new Fight(RuleBook.builder().packText("sizes.dslr", """
                rule "Sizes" when the timer "t" of anyone fires and its "heat" is above 1
                and its "gold" is above 4000000000
                then set its "copy" to its "heat" and add its "gold" to its "gold" and cue "gold" with its "gold"
                and move it to its "heat", 0, 50% of its "odd" end
                """).build());
        Entity imp = fight.spawn("imp");
        imp.set("heat", 1.5);
        imp.set("odd", 401);
        imp.set("gold", 5_000_000_000L);
        assertThat(fight.signal(imp, "t")).containsExactly("gold 10000000000");
        assertThat(imp.decimal("copy")).isEqualTo(1.5);
        assertThat(List.of(imp.getX(), imp.getZ())).containsExactly(1.5f, 200f);
    }

    /** Each way to read a line in which {@code (a|b)} is a choice. */
    private static Stream<String> choices(String line) {
        String[] parts = line.split("[()]", 3);
        return parts.length == 1
                ? Stream.of(line)
                : Stream.of(parts[1].split("\\|")).flatMap(choice -> choices(parts[0] + choice + parts[2]));
    }

    private static List<Sentence> sentences(RulePart part) {
        return new SentenceDictionary(List.of(), problem -> {}).sentences(part);
    }

    private static RuleBook book(String text) {
        return RuleBook.builder().packText("test.dslr", text).build();
    }

    private static String drl(String text) {
        List<Problem> problems = new ArrayList<>();
        String drl = translate(text, problems);
        assertThat(problems).isEmpty();
        return drl;
    }

    private static String translate(String text, List<Problem> problems) {
        return SentenceFile.translate(
                        new RuleFile("test.dslr", text),
                        new SentenceDictionary(List.of(), problems::add),
                        problems::add)
                .drl();
    }
}
