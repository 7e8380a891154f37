package dev.brawl.drools;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.model.Problem;
import dev.brawl.world.Entity;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Rules that differ only in their values share generated code, and each must still act and fail as itself. */
public class AlikeRulesTest {
    /** What a game's class might hold. */
    public static final AtomicInteger LEVEL = new AtomicInteger();

    @Test
    void eachKeepsItsNumbersTextsAndSalience() {
        // The last two numbers, and one text, look like the compiler's placeholders for values.
        List<String> numbers = List.of("0", "7", "999999999", "918273000", "918273001");
        List<String> texts = List.of("", "$1 \\\\ \\\"7\\\"", "a.b 5", "918273000", "'");
        String pack = "declare Box n : int big : long label : String seen : int end\n"
                + IntStream.range(0, numbers.size())
                        .mapToObj(i -> """
                                rule "Put \\"%1$d\\"" salience 99 when then insert(new Box(%2$s, %2$s, "%3$s", 0)); end
                                rule See%1$d salience -%1$d when $b : Box(n == %2$s, big == %2$s, label == "%3$s", seen == 0)
                                then modify($b) { setSeen(%1$d + 1) } world.cue("%3$s", $b.getN(), $b.getSeen(), '1'); end
                                """.formatted(i, numbers.get(i), texts.get(i)))
                        .collect(joining());
        Fight fight = new Fight(Fight.bookOf(pack));
        fight.world.tick();
        assertThat(fight.cues)
                .containsExactly(
                        " 0 1 1",
                        "$1 \\ \"7\" 7 2 1",
                        "a.b 5 999999999 3 1",
                        "918273000 918273000 4 1",
                        "' 918273001 5 1");
    }

    @Test
    void moreThanFitIntoOneClassFireInOrder() {
        Fight fight = new Fight(Fight.bookOf(IntStream.range(0, 400)
                .mapToObj(i ->
                        "rule R%1$d when Spawned(model == \"%2$s\", self.health * 3 > %1$d) then world.cue(\"%1$d\"); end\n"
                                .formatted(i, i % 2 == 0 ? "hero" : "imp"))
                .collect(joining())));
        fight.spawn("imp");
        assertThat(fight.cues)
                .isEqualTo(
                        IntStream.range(0, 150).mapToObj(i -> "" + (2 * i + 1)).toList());
    }

    @Test
    void aFailureIsAtTheLineOfTheRuleThatFails() {
        String pack = Stream.of("hero", "imp")
                .map(model ->
                        "rule %1$s when Spawned(model == \"%1$s\", $s : self)\nInteger() from 1 / $s.mp\nthen end\n"
                                .formatted(model))
                .collect(joining());
        assertThatThrownBy(() -> new Fight(Fight.bookOf(pack)).spawn("imp"))
                .hasMessageStartingWith("test.drl:5: rule \"imp\"");
    }

    @Test
    void aCallThatFailsInAConditionIsBlamedOnItsOwnRule() {
        String pack = Stream.of("hero", "imp")
                .map("rule %1$s when DamageApplied(model == \"%1$s\", world.random(2, 1) == 1) then end\n"::formatted)
                .collect(joining());
        Fight fight = new Fight(Fight.bookOf(pack));
        Entity boss = fight.spawn("boss");
        assertThatThrownBy(() -> fight.spawn("imp").damage(boss, 1)).hasMessageStartingWith("test.drl:2: rule \"imp\"");
    }

    @Test
    void anErrorIsAtTheLineOfEachRuleThatHasIt() {
        String pack = "declare Box n : int end\n"
                + "rule A when Spawned() then insert(new Box(\"a\")); end\n"
                + "rule B when Spawned() then insert(new Box(\"b\")); end\n";
        assertThat(linesOfErrors(pack)).containsExactly(2, 3);
    }

    @Test
    void anErrorInAConditionThatRulesShareIsAtEachOfThem() {
        String pack = """
                function int size(String text) { return 1; }
                rule A when Spawned(size(self.health) > 1) then end
                rule B when Spawned() then world.cue("brawl-place 99*/"); end
                rule C when Spawned(size(self.health) > 1) then end
                rule D when Spawned() then world.cue("brawl-place 99*/", nothing); end
                """;
        assertThat(linesOfErrors(pack)).containsExactly(2, 4, 5);
    }

    @Test
    void aPackThatTakesSeveralRunsOfTheJavaCompilerHasAllItsErrors() {
        String text = "x".repeat(40_000);
        String pack = IntStream.rangeClosed(1, 30)
                .mapToObj(i -> "rule R%d when Spawned() then world.cue(\"%s\", f(@)); end\n".formatted(i, text))
                .collect(joining());
        String last =
                "rule Last when Spawned($s : self) then $s.add(\"n\", f(@)); end\nfunction int f(int n) { return #; }";
        assertThat(linesOfErrors(
                        pack.replace("@", "1") + last.replace("@", "no").replace("#", "no")))
                .containsExactly(31, 32);
        assertThat(linesOfErrors(
                        pack.replace("@", "no") + last.replace("@", "no").replace("#", "n")))
                .hasSize(31);
        Fight fight = new Fight(Fight.bookOf((pack + last).replace("@", "7").replace("#", "n")));
        assertThat(fight.spawn("imp").number("n")).isEqualTo(7);
        assertThat(fight.cues).hasSize(30);
    }

    @Test
    void eachKeepsTheValuesInsideItsAccumulateCollectAndForall() {
        Fight fight = new Fight(
                Fight.bookOf(IntStream.of(99, 100, 5).mapToObj("""
                        rule Sum%1$d @Tag(1) when Spawned()
                            accumulate(Entity(health > %1$d, $h : health); $n : sum($h + %1$d); $n > %1$d)
                        then world.cue("sum", $n); end
                        rule List%1$d when Spawned() $all : List() from collect(Entity(health > %1$d))
                        then world.cue("list", $all.size()); end
                        rule All%1$d when Spawned() forall(Entity(health > %1$d)) then world.cue("all", %1$d); end
                        """::formatted).collect(joining())));
        fight.spawn("imp");
        assertThat(fight.cues).containsExactly("sum 199", "list 1", "all 99", "list 0", "sum 105", "list 1", "all 5");
    }

    @Test
    void aConditionWithNoVariableIsWorkedOutInTheWorldAndNotAtLoad() {
        LEVEL.set(0);
        Fight fight = new Fight(Fight.bookOf("""
                import dev.brawl.drools.AlikeRulesTest
                rule A when Spawned() eval(AlikeRulesTest.LEVEL.get() > 1) then world.cue("hard"); end
                rule B when Spawned() $n : Integer() from AlikeRulesTest.LEVEL.get() then world.cue("level", $n); end
                """));
        LEVEL.set(2);
        fight.spawn("hero");
        assertThat(fight.cues).containsExactly("hard", "level 2");
    }

    private static List<Integer> linesOfErrors(String pack) {
        return Fight.problemsOf(() -> Fight.bookOf(pack)).stream()
                .map(Problem::line)
                .toList();
    }
}
