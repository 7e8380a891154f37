package dev.brawl.drools.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.drools.Fight;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Problem;
import dev.brawl.world.Entity;
import dev.brawl.world.RuleInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TablesTest {
    private static final String HEAD = """
            RuleTable Burns
            CONDITION,CONDITION,CONDITION,ACTION,ACTION
            DamageApplied,,,$self,
            model,attackType,force >=,add('heat'~ $param),cue('$param')
            Model,Type,Force,Heat,Cue
            """;
    private static final String CLEAN = csv(HEAD + "boss,burn,10,1.5,hot\n,,,2,any\nimp,,,3\n", ',');

    @Test
    void rowsFireInOrderUnderTheNamesOfTheirConditions() {
        RuleBook book = book(CLEAN + "boss,burn,10,,\"say \"\"hi\"\", \\ $param\"\n");
        assertThat(book.rules().stream().filter(rule -> !rule.isNative()).map(rule -> rule.line() + " " + rule.name()))
                .containsExactly(
                        "6 Burns: boss, burn, 10", "7 Burns: always", "8 Burns: imp", "9 Burns: boss, burn, 10 (2)");
        Fight fight = new Fight(book);
        Entity boss = fight.spawn("boss");
        boss.damage(null, Attack.of(10).type(AttackType.BURN));
        boss.damage(null, Attack.of(9).type(AttackType.BURN));
        assertThat(fight.cues)
                .containsSubsequence("hot", "any", "say \"hi\", \\ $param", "any")
                .containsOnlyOnce("hot");
        assertThat(boss.decimal("heat")).isEqualTo(5.5);
    }

    @Test
    void aGlobalsTypeMayHaveCommas() {
        String variables = "Variables,\"Map<String, List<Entity>> teams, Integer level, Map<Set<Long>, Long> odds\"\n";
        assertThat(drl(variables + CLEAN, new ArrayList<>()).lines())
                .startsWith(
                        "global Map<String, List<Entity>> teams;",
                        "global Integer level;",
                        "global Map<Set<Long>, Long> odds;");
        assertThat(book(variables + CLEAN).warnings()).isEmpty();
    }

    @Test
    void droolsOwnFormsWork() {
        RuleBook book = book("""
                RuleSet,game
                Import,java.util.concurrent.TimeUnit
                Functions,"function int twice(int n) {
                    return 2 * n; }"
                Sequential,true
                Activation-Group,first

                ,RuleTable Mixed
                ,NAME,CONDITION,CONDITION,CONDITION,ACTION,Notes
                ,,$e : DamageApplied($self : self)...,...,Entity
                ,,"force > $1, force < $2","forall(||){model == ""$""}",parent == $self,"$self.cue(""n"", twice($param));"
                ,Name,Range,Models,Has a child,Cue
                mine,"With ""child\""","1, 9","boss, imp",yes,1,a note
                ,Alone,"1, 9",boss,no,2
                """);
        assertThat(book.rules()).extracting(RuleInfo::name).contains("With \"child\"", "Alone");
        Fight fight = new Fight(book);
        Entity boss = fight.spawn("boss");
        boss.damage(null, 5);
        fight.spawn("imp", "imp", boss);
        boss.damage(null, 5);
        boss.damage(null, 9);
        assertThat(fight.cues).filteredOn(cue -> cue.startsWith("n ")).containsExactly("n 4", "n 2");
    }

    /** The world has an imp with 10 health and a boss with 100. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            not Entity,not Entity       | model,model        | imp,hero | 0
            not Entity,                 | model,health >     | imp,50   | 1
            not Entity,not Entity       | model,health >     | imp,50   | 0
            exists Entity,exists Entity | model,health >     | imp,50   | 1
            exists Entity,              | model,health >     | imp,50   | 0
            Entity,Entity               | health >,health >  | 1,1      | 4
            Entity,                     | health >,health >  | 1,1      | 2
            Key,                        | code,count         | 007,010  | 1
            Key,                        | code,count         | 7,10     | 0
            Key,                        | code !=,open       | 7,yes    | 1
            Key,                        | word,weight        | TRUE,1~5 | 1
            Key,                        | inner.code,big     | 1.50,5000000000 | 1
            Key,                        | count in ($param),forall(&&){count > $} | 3~ 010,08~ 09 | 1
            Key,Entity                  | code str[startsWith],model // the small one | 00,imp | 1
            """)
    void conditionsMeanWhatTheyDoInDrools(String patterns, String code, String cells, int firings) {
        Fight fight =
                new Fight(book(csv("""
                Declare,declare Coded code : String end declare Key extends Coded count : int open : Boolean \
                word : String weight : double big : long inner : Coded end
                Functions,rule k when Spawned(model == 'imp') then insert(new Key('007'~ 10~ true~ 'TRUE'~ 1.5~ \
                5000000000L~ new Coded('1.50')))! end
                RuleTable T
                CONDITION,CONDITION,CONDITION,ACTION
                TimerFired,%s,world
                name,%s,cue('$param')
                A,B,C,D
                go,%s,y
                """.formatted(patterns, code, cells), ',').replace(")))!", ")));")));
        Entity imp = fight.spawn("imp");
        imp.setHealth(10);
        fight.spawn("boss");
        assertThat(fight.signal(imp, "go")).hasSize(firings);
    }

    @ParameterizedTest
    @CsvSource({
        "XOR-GROUP, g, g, a",
        "xor group, g, h, a b",
        "ActivationGroup, 007, 7, a b",
        "PRIORITY, 09, 010, b a",
        "ENABLED, 0, 1, b",
        "ACTION, 0, no, a z b",
        "ACTION, FALSE, x, a b z"
    })
    void aThirdColumnIsObeyed(String heading, String first, String second, String cues) {
        Fight fight = new Fight(
                book(csv("""
                RuleTable T
                CONDITION,ACTION,%s
                TimerFired,world,
                name,cue('$param'),%s
                A,B,C
                go,a,%s
                go,b,%s
                """.formatted(heading, heading.equals("ACTION") ? "cue('z')" : "", first, second), ',')));
        assertThat(fight.signal(fight.spawn("imp"), "go")).containsExactly(cues.split(" "));
    }

    static Stream<String> savedForms() {
        String rows = HEAD + "boss,burn,10,1~5,hot\n,,,2,any\nimp,,,3\n";
        return Stream.of(
                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                csv(rows, ';'),
                csv(rows, '\t'),
                csv(rows, ','),
                "sep=;\nBurns, by model\n;;;;\n" + csv(rows, ';'),
                CLEAN.replace("Burns\n", "Burns\nAs agreed in May,,\n")
                        .replace("ACTION\n", "ACTION,Owner\n")
                        .replace("hot\n", "hot,me\n"),
                CLEAN.replace("\n", "\n\n"),
                CLEAN.replace("\n", ",,\n,,,,\n"),
                CLEAN.replace("CONDITION", "condition")
                        .replace("ACTION", "Action")
                        .replace("RuleTable", "RULETABLE"),
                CLEAN.replace("Model,Type,Force,Heat,Cue", ""),
                CLEAN.replace("DamageApplied,,", "DamageApplied,DamageApplied,DamageApplied"),
                CLEAN.replace(",2,", ", 02 ,"));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void aSavedFormMeansTheSameInTurkey(String text) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            List<Problem> problems = new ArrayList<>();
            assertThat(drl(text, problems)).isEqualTo(drl(CLEAN, problems)).contains("add(\"heat\", 1.5)");
            assertThat(problems).isEmpty();
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "boss,burn,10,1~500 | cell D7: 1,500 may have a decimal mark or a thousands separator",
                "boss,burn,10,1,5,hot | cell F7: \"hot\" is in a column with no heading",
                "boss,brun,10,1 | cell B7: unknown attack type \"brun\"; did you mean \"BURN\"?",
                "boss,burn,ten,1 | cell C7: \"ten\" is not a number",
                "boss,burn,1,50% | cell D7: \"50%\" is formatted as a percentage"
            })
    void aBadCellIsNamed(String row, String message) {
        List<Problem> problems = new ArrayList<>();
        drl(csv(HEAD + "\n" + row, ','), problems);
        assertThat(problems).singleElement().asString().startsWith("t.drl.csv:7: error: " + message);
    }

    @Test
    void aMistakeInAColumnIsShownOnceAndOneInARowAtThatRow() {
        String text = CLEAN.replace("cue(", "cuee(") + "boss,,,lots\n";
        assertThat(Fight.problemsOf(() -> book(text)))
                .extracting(problem -> problem.line() + " " + problem.message())
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("4 Entity has no method \"cuee\""),
                        second -> assertThat(second).startsWith("9 \"lots\" is not bound"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CONDITION,ACTION | CONDITON,ACTION | 2: error: cell C2: \"CONDITON\" is no column heading; did you",
                "$param) | $param | 4: error: cell D4: a ) is missing",
                "cue(\"\"$param\"\") | cue(\"\"$param) | 4: error: cell E4: a quote is never closed",
                "force >= | force = $param | 4: error: cell C4: write == to compare",
                "Model,Type,Force | boss,burn,1 | 5: error: cell C5: the row below the code holds the columns' labels",
                "DamageApplied,, | ,,DamageApplied | 3: error: cell A3: the first CONDITION of a pattern needs it",
                "RuleTable Burns | Burns | 2: error: no table here",
                "imp,, | \"imp,, | 8: error: a cell opens with a quote",
                "imp,,,3 | ,,,3,\"two\\nlines\"\\nimp,,,lots | 10: error: row 9: \"lots\" is not bound"
            })
    void aMistakeInTheLayoutNamesItsCause(String right, String wrong, String message) {
        String text = CLEAN.replace(right, wrong.replace("\\n", "\n"));
        assertThat(Fight.problemsOf(() -> book(text)))
                .singleElement()
                .satisfies(problem -> assertThat(problem.line() + ": error: " + problem.message())
                        .startsWith(message));
    }

    @Test
    void aCommaAfterABackslashBelongsToItsValue() {
        Fight fight = new Fight(book("""
                RuleTable Commas
                CONDITION,ACTION
                DamageApplied,world
                "forall(||){model == ""$""}","cue(""$1"", $2)"
                Models,Cue
                "no\\,one, boss","well\\, now, 2"
                """));

        fight.spawn("boss").damage(null, 5);

        assertThat(fight.cues).containsExactly("well, now 2");
    }

    /** In the text, a tilde is a comma inside a cell, and an apostrophe is a quote. */
    private static String csv(String text, char separator) {
        return text.replace(',', separator)
                .replaceAll("[^,;\t\n]*[~'][^,;\t\n]*", "\"$0\"")
                .replace("'", "\"\"")
                .replace('~', ',');
    }

    private static String drl(String text, List<Problem> problems) {
        return TableFile.translate(new RuleFile("t.drl.csv", text), PropertyTypes.ofProduct(), problems::add)
                .drl();
    }

    private static RuleBook book(String text) {
        return RuleBook.builder().packText("t.drl.csv", text).build();
    }
}
