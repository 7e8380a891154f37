package dev.brawl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.world.RuleInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each mistake is made in a pack that works, in an empty folder, and its message must hold what undoes it. */
class NewDesignerTest {
    private static final String PACK = """
            rule "Burn heals"
            when
                DamageApplied(model == "imp", $self : self, attackType == AttackType.BURN, force > 5)
            then
                $self.setHealth($self.getHealth() + 1);
                $self.cue("healed");
            end

            rule "Vanish"
            when
                FallStarted($self : self, attacker != null)
            then
                $self.kill();
            end
            """;
    private static final String SCENARIO = """
            scenario: Fire heals an imp
            packs: [imp.drl]
            models: ["name imp\\ntype enemy\\nhealth 50"]
            steps:
              - spawn: {id: imp, model: imp, x: 100, z: 200}
              - damage: {target: imp, force: 10, type: burn}
              - expect: {entities: {imp: {health: 41}}}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "FallStarted | PainSelected | 11 | attacker | has no \"attacker\" (it has attackType, model, reset",
                "DamageApplied | takedamage | 3 | takedamage | the event DamageApplied",
                "force > 5 | damage > 5 | 3 | damage | OpenBOR's damage is \"force\"",
                "AttackType.BURN | ATK_BURN | 3 | ATK_BURN | with its type: AttackType.BURN",
                "model == | model = | 3 | = \"imp | write == to compare",
                "\"imp\" | \u201Cimp\u201D | 3 | \u201C | type a straight \"",
                "$self.getHealth() | $self.health | 5 | health + | write $self.getHealth()",
                "+ 1); | + 1) | 5 | `` | a \";\" is missing",
                "$self.kill() | killentity($self) | 13 | killentity | write $self.kill()",
                "\"healed\");\\nend | \"healed\"); | 1 | rule | has no \"end\"",
                "5)\\nthen | 5) | 4 | $self | \"then\" is missing",
                "setHealth | setHelth | 5 | setHelth | did you mean \"setHealth\"?",
                "$self.cue | $slef.cue | 6 | $slef | did you mean \"$self\"?",
                "+ 1) | * 1.5) | 5 | setHealth | write setHealth(health: whole number)",
                "$self.kill() | kill() | 13 | kill | $self.kill(...)",
                "\"imp\" | imp | 3 | imp | put it in quotes",
                "AttackType.BURN | burn | 3 | burn | with its type: AttackType.BURN",
                "force > 5 | force > 5 drop > 0 | 3 | drop | a comma is missing",
                "force > 5 | lethal | 3 | lethal | write self.health <= 0"
            })
    void aMistakeGetsItsLineACaretAndItsFix(String right, String wrong, int line, String marked, String fix)
            throws IOException {
        String pack = PACK.replace(right.replace("\\n", "\n"), wrong);
        Invocation result = brawl(pack, "compile", folder.resolve("imp.drl"), "-o", folder.resolve("imp.jar"));
        List<String> lines = result.err().lines().toList();
        assertThat(result.status()).isEqualTo(2);
        assertThat(lines).hasSize(3);
        assertThat(lines.get(0)).contains("imp.drl:" + line + ":", fix).doesNotContain("dev.brawl", "pack_", "Merged");
        assertThat(lines.get(1).strip())
                .isEqualTo(pack.lines().toList().get(line - 1).strip());
        assertThat(lines.get(1).substring(lines.get(2).indexOf('^'))).startsWith(marked);
        assertThat(folder.resolve("imp.jar")).doesNotExist();
    }

    @Test
    void aMisspeltModelIsFoundByAskingWhy() throws IOException {
        Invocation result = brawl(PACK.replace("\"imp\"", "\"inp\""), "run", folder, "--why", "burn heals");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).contains("imp.drl:3: model == \"inp\" is false", "model is \"imp\"");
    }

    @Test
    void aTableSavedUnderAPlainNameIsNotPassedOver() throws IOException {
        Files.writeString(folder.resolve("armour.csv"), "RuleTable Armour\n");
        assertThat(brawl(PACK, "compile", folder, "-o", folder.resolve("imp.jar"))
                        .err())
                .contains("armour.csv", "end its name in .drl.csv");
    }

    @Test
    void aMisspeltRuleGetsTheNearest() throws IOException {
        Invocation result = brawl(PACK, "run", folder, "--why", "Burn heels");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("did you mean \"Burn heals\"?");
    }

    @Test
    void thePackWithNoMistakePassesAndCompilesToAJar() throws IOException {
        Path jar = folder.resolve("out/imp.jar");
        assertThat(brawl(PACK, "test", folder).status()).isZero();
        assertThat(brawl(PACK, "compile", folder.resolve("imp.drl"), "-o", jar).out())
                .contains("2 rules of imp");
        assertThat(RuleBook.builder().pack(jar).build().rules())
                .extracting(RuleInfo::name)
                .contains("Vanish");
        Path source = folder.resolve("imp.drl");
        assertThat(brawl(PACK, "compile", source, "-o", source).status()).isEqualTo(2);
        assertThat(source).hasContent(PACK);
    }

    private Invocation brawl(String pack, Object... arguments) throws IOException {
        Files.writeString(folder.resolve("imp.drl"), pack);
        Files.writeString(folder.resolve("imp.yaml"), SCENARIO);
        return Invocation.of(arguments);
    }
}
