package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.RuleBook;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.support.TextFiles;
import dev.brawl.world.RuleException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoadErrorTest {
    /** Each line of the pack that must be refused ends in a comment with a part of the message. */
    @ParameterizedTest
    @ValueSource(strings = {"mistakes", "declaration-mistakes"})
    void allMistakesComeAtOnceEachAtItsLine(String name) {
        List<Problem> problems = Fight.problemsOf(() -> Fight.book(name));
        List<String> lines =
                TextFiles.resource(getClass(), name + ".drl").lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            int line = i + 1;
            String[] parts = lines.get(i).split("// ");
            var found = assertThat(problems.stream()
                            .filter(problem -> problem.line() == line)
                            .map(Problem::message))
                    .as(lines.get(i));
            if (parts.length == 1) {
                found.isEmpty();
            } else {
                found.singleElement().asString().contains(parts[1]);
            }
        }
        assertThat(problems)
                .allMatch(problem -> problem.line() > 0)
                .allMatch(problem -> problem.file().equals("dev/brawl/drools/" + name + ".drl"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "// nothing yet | test.drl: error: this pack is empty",
                "import no.such.Thing; | test.drl:1:1: error: there is no class no.such.Thing",
                "global Lst seen; | test.drl:1:8: error: no event, type or query is named \"Lst\"",
                "declare Mark target : Entiy end | did you mean \"Entity\"?",
                "declare Spawned end | Spawned is one of the product's own types",
                "rule \"A\" when Spawned(((((((((((tick > 1))))))))))) then end | test.drl:1: error: brackets are nested",
                "rul \"A\" when then end | test.drl:1:1: error: syntax",
                "rule \"A\" extends \"A\" when then end | extends itself",
                "rule A salience (1 / 0) when then end | test.drl:1: error: this rule's salience or enabled cannot be worked out",
                "rule A enabled (1 / 0 > 1) when then end | test.drl:1: error: this rule's salience or enabled",
            })
    void aMistakeOutsideTheRulesIsNamedToo(String drl, String message) {
        assertThatThrownBy(() -> Fight.bookOf(drl))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "declare Mark n : Nothing end | Mark(n > 1) then",
                "declare Mark n : int = nothing() end | Mark(n > 1) then",
                "declare Mark n int end | Mark(n > 1) then",
                "declare enum Side LEFT RIGHT end | Spawned() then world.cue(\"\" + Side.LEFT);",
                "declare A n : Nothing end declare Sub extends A end | Sub(n > 1) then",
                "declare A n : Nothing end function int f(A a) { return 1; } | Spawned(f(null) > 1) then",
                "declare A n : Nothing end query q(A a) a := A() end | q($a;) then $a.getN();",
                "import no.such.Thing; | Thing() then",
                "import no.such.Thing; global Thing it; | Spawned() then it.run();",
                "import static java.lang.Math.mux; | Spawned(mux(1, 2) > 1) then",
                "global Lst seen; | Spawned() then seen.add(1);",
                "global 5 seen; | Spawned() then seen.add(1);",
                "function int half(int n) { return n / ; } | Spawned(half(tick) > 1) then",
                "function int half(int) { return 1; } | Spawned() then half(2);",
                "query low(int n) Entity(health < ) end | Spawned() low(1;) then",
            })
    void aBrokenDeclarationHidesOnlyTheRulesThatUseIt(String declaration, String user) {
        String pack = declaration + "\nrule User when " + user + " end\nrule B when Spawned(tik > 1) then end"
                + "\nrule C when Spawned($self : self) then $self.kil(); end\n";
        assertThat(Fight.problemsOf(() -> Fight.bookOf(pack)))
                .extracting(Problem::line)
                .containsExactly(1, 3, 4);
    }

    @Test
    void theErrorsOfSeveralPacksComeTogether(@TempDir Path folder) throws IOException {
        Files.createDirectory(folder.resolve("bosses"));
        Files.writeString(folder.resolve("notes.txt"), "");
        RuleBook.Builder builder = RuleBook.builder()
                .pack(folder.resolve("bosses"))
                .pack(folder.resolve("boses"))
                .pack(folder.resolve("notes.txt"))
                .pack(folder.resolve("absent.jar"))
                .pack("no-such-pack")
                .packResource("no/such/pack");
        assertThat(Fight.problemsOf(builder::build))
                .extracting(Problem::message)
                .satisfiesExactly(
                        message -> assertThat(message).contains("this pack is empty"),
                        message -> assertThat(message).isEqualTo("no such pack; did you mean \"bosses\"?"),
                        message -> assertThat(message).contains("is not a rule file"),
                        message -> assertThat(message).contains("no such file"),
                        message -> assertThat(message).contains("no pack is named"),
                        message -> assertThat(message).contains("no such pack on the class path"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"salience (1 / $n)", "enabled (1 / $n > 0)"})
    void anAttributeThatThrowsOnAFactFailsItsRule(String attribute) {
        String pack = "rule A when then insert(0); end\nrule B " + attribute + " when Integer($n : intValue) then end";
        assertThatThrownBy(new Fight(Fight.bookOf(pack)).world::tick)
                .isInstanceOf(RuleException.class)
                .hasMessageStartingWith("test.drl:2: rule \"B\"");
    }

    @Test
    void anOrdinaryRuleThatReadsTheWorldGetsAWarning() {
        RuleBook book = Fight.bookOf("rule \"Late\" when Integer(this < world.tick) then end");
        assertThat(book.warnings())
                .singleElement()
                .asString()
                .startsWith("test.drl:1:26: warning: this is tested when a fact changes");
    }
}
