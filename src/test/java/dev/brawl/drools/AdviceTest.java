package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.RuleBook;
import dev.brawl.model.Problem;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Errors and warnings speak of what the designer wrote, and their hints mend it. */
class AdviceTest {
    @ParameterizedTest
    @ValueSource(strings = {"$b.setSiz(1);", "modify($b) { setSiz(1) }"})
    void aHintIsAboutTheDeclaredTypeAndNotItsNamesakeInTheProduct(String command) {
        assertThat(errors("test", "declare Box size : int end\nrule R when $b : Box() then " + command + " end"))
                .singleElement()
                .asString()
                .contains("did you mean \"setSize\"?");
    }

    @Test
    void theErrorsOfOneRuleComeTogether() {
        assertThat(errors("test", """
                rule "Both" when DamageApplied($self : self, $odd : forse, $force : force)
                then
                    $self.setHelth($force);
                    $self.setHealth($odd);
                end
                rule "Refused by Drools" when Spawned($self : self, tick == "soon")
                then
                    $self.kil();
                end
                """)).extracting(Problem::line).containsExactly(1, 3, 6, 8);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"$n * 2 | (int) ($n * 2)", "1.5 * $n | (int) (1.5 * $n)", "$n | $n.intValue()"})
    void aNumberThatIsTooWideIsShownWithItsCast(String written, String mended) {
        String pack =
                "rule R when Spawned($s : self) accumulate(Entity(); $n : count()) then $s.damage(null, Attack.of(%s)); end";
        assertThat(errors("test", pack.formatted(written)))
                .singleElement()
                .asString()
                .contains("of(" + mended + ")");
        assertThat(new Fight(Fight.bookOf(pack.formatted(mended))).spawn("hero").getHealth())
                .isLessThan(100);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "subtract 2 from its \"meter\" | add -2 to its \"meter\"",
                "reduce its \"meter\" by 2 | add -2 to its \"meter\"",
                "heal it by 50% of the damage | \"the damage\" is not known at the moment that this rule is about; here you can write \"the drop\" or \"the force\"",
                "remove the attacker | \"the attacker\" is not known",
            })
    void aSentenceIsAnsweredInSentences(String command, String hint) {
        assertThat(errors("test.dslr", "rule \"R\"\nWhen a player lands a hit\nthen " + command + "\nend\n"))
                .singleElement()
                .asString()
                .contains(hint)
                .doesNotContain("healthLost", "HitLanded");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "HitAttempted($f : force) | $h.setForce($f * 2); | 1",
                "HitAttempted($r : role) | var hit = $h; hit.cancel(); // role | 1",
                "HitAttempted(model == \"role\") | modify($h) { setDrop(1) } | 1",
                "HitAttempted() | soften($h); | 1",
                "HitAttempted() | world.cue(\"$h.absorb()\"); | 0",
                "HitAttempted(role == Role.RECIPIENT) | $h.absorb(); | 0",
                "HitAttempted($r : role) | if ($r == Role.CONFERRER) $h.absorb(); | 0",
                "HitAttempted() eval($h.getRole() == Role.CONFERRER) | $h.absorb(); | 0",
                "HitIncoming() | $h.absorb(); | 0",
            })
    void aRuleThatChangesAHitOnBothSidesIsPointedOut(String condition, String command, int warnings) {
        String pack = "function void soften(HitAttempted any) { any.setForce(1); }\nrule R when $h : %s then %s\nend";
        assertThat(Fight.bookOf(pack.formatted(condition, command)).warnings())
                .hasSize(warnings)
                .allMatch(warning -> warning.line() == 2 && warning.message().contains("HitIncoming"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Spawned() | toString();",
                "Spawned() | execute(1);",
                "Spawned() | id++;",
                "Spawned(nothing() > 0) | ;",
                "Spawned() | update($nothing);",
                "Spawned() | nobody().kill();",
                "Spawned() | ((Calendar) null).setLenient(true);",
                "Spawned(nobody().getHealth() > test()) | nobody().kill();",
                "Spawned() Number() from accumulate(Entity($h : health), init(int t = 0;), action(t += no($h);), result(t)) | ;",
            })
    void noErrorShowsAGeneratedName(String conditions, String commands) {
        String functions =
                "function Entity nobody() { return null; } function void nothing() {} function int test() { return 1; }\n";
        assertThatThrownBy(() -> new Fight(
                                Fight.bookOf(functions + "rule R when " + conditions + " then " + commands + " end"))
                        .spawn("hero"))
                .hasMessageStartingWith("test.drl:2")
                .message()
                .doesNotContain(
                        "Merged",
                        "Rules",
                        "RAccumulate",
                        "brawl$",
                        "org.drools",
                        "<local",
                        "execute()",
                        "order(",
                        "field id");
    }

    private static List<Problem> errors(String name, String text) {
        return Fight.problemsOf(() -> RuleBook.builder().packText(name, text).build());
    }
}
