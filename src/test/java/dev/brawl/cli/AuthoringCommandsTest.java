package dev.brawl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.report.RuleListing;
import dev.brawl.support.TextFiles;
import dev.brawl.world.RuleSlot;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuthoringCommandsTest {
    @TempDir
    Path folder;

    @Test
    void aNewPackPassesAndDrawsNoWarningUnderAnyName() {
        Path pack = folder.resolve("it's no: [#1] $x & y");
        assertThat(Invocation.of("new", pack).out()).contains("it'\\''s no: [#1] $x & y'");
        assertThat(Invocation.of("test", pack).lines()).containsExactly("1 passed, 0 failed");
        assertThat(Invocation.of("check", "--strict", pack))
                .returns(0, Invocation::status)
                .returns(List.of("1 models, 1 rules, 1 scenarios: 0 errors, 0 warnings"), Invocation::lines);
    }

    @Test
    void newOverwritesNothing() {
        TextFiles.replace(folder.resolve("rules.drl"), "mine");
        for (Path taken : List.of(folder, folder.resolve("rules.drl"))) {
            Invocation refused = Invocation.of("new", taken);
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).contains("already exists");
        }
        assertThat(folder.toFile().list()).containsExactly("rules.drl");
        assertThat(folder.resolve("rules.drl")).hasContent("mine");
    }

    @Test
    void warningsFailOnlyAStrictCheck() {
        TextFiles.replace(folder.resolve("a.txt"), "name a\ntype enemy\nhealth 9\n");
        assertThat(Invocation.of("check", folder).status()).isZero();
        assertThat(Invocation.of("check", "--strict", folder).status()).isEqualTo(1);
        TextFiles.replace(folder.resolve("b.txt"), "name b\ntype none\nanim dance\n");
        assertThat(Invocation.of("check", folder).status()).isEqualTo(2);
    }

    @Test
    void rulesAreListedInFiringOrder() {
        assertThat(Invocation.of("rules", "last-stand", "--pack", "damage-cap", "--filter", "damageapplied")
                        .out())
                .containsSubsequence(
                        "DamageApplied\n",
                        "\"Damage beyond the cap is given back\"  rules/packs/damage-cap/damage-cap.drl:5  salience 300",
                        "\"Last stand\"",
                        "\"No health means death\"  rules/native/reaction.drl:")
                .doesNotContain("Spawned");
        assertThat(Invocation.of("rules", "--source", "Last stnad", "last-stand")
                        .err())
                .contains("did you mean \"Last stand\"?");
        assertThat(Invocation.of("rules", "--source", "armor").out())
                .isEqualTo(TextFiles.read(Path.of("rules/packs/armor/armor.drl")));
        assertThat(Invocation.of("rules", "--shipped").lines()).hasSize(27);
    }

    @Test
    void eachPrintedNativeRuleReplacesItself() {
        List<RuleSlot> natives = RuleBook.builder().build().slots().stream()
                .filter(slot -> !slot.events().isEmpty())
                .toList();
        Path pack = folder.resolve("all.drl");
        TextFiles.replace(pack, natives.stream().map(RuleListing::source).collect(Collectors.joining("\n")));
        assertThat(Invocation.of("rules", pack).out())
                .contains("group \"pain animation\"  replaces \"Pain falls back on pain\"")
                .contains(natives.stream()
                        .map(slot -> "replaces \"" + slot.rule().name() + "\"")
                        .toList());
    }
}
