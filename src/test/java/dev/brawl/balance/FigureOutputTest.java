package dev.brawl.balance;

import static dev.brawl.balance.Dojo.move;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.cli.Invocation;
import dev.brawl.support.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FigureOutputTest extends BalanceTest {

    @Test
    void namesStayTextInASpreadsheetAndInAScenario() {
        dojo.hero(move("attack1", 10, 6, 50, "10"));
        List.of("=1+1", "007", "a,b", "no", "k'").forEach(name -> dojo.enemy(name, 10));
        Path csv = dojo.folder.resolve("table.csv");

        dojo.play("balance", "--move", "attack1", "--csv", csv);
        dojo.play("moves", "--csv", dojo.folder.resolve("moves.csv"));

        assertThat(TextFiles.read(csv))
                .startsWith("attacker,move,target,damage,hits,seconds,")
                .contains(",'=1+1,10,1,0.050,", ",'007,", ",\"a,b\",", ",k',");
        assertThat(TextFiles.read(dojo.folder.resolve("moves.csv")))
                .contains("hero,attack1,10,6,50,10,-16,-40,50,false,0");
    }

    @Test
    void anUnknownNameGetsTheNearest() {
        dojo.hero(move("attack1", 10, 6, 14, "10")).enemy("thug", 10);

        assertThat(refusal("moves", "hreo")).contains("did you mean \"hero\"");
        assertThat(refusal("balance", "--target", "thgu")).contains("did you mean \"thug\"");
        assertThat(refusal("combos", "--move", "atack1")).contains("did you mean \"attack1\"");
        assertThat(dojo.play("balance", "HERO", "--move", "ATTACK", "--target", "Thug")
                        .rows())
                .hasSize(1);
    }

    @Test
    void badOptionsAreRefused() {
        dojo.hero(move("attack1", 10, 6, 14, "10"));

        for (String values : List.of("armor", "=1", "armor=", "armor=5..1", "armor=1..999999", "armor=1..5:0")) {
            assertThat(refusal("balance", "--vary", values)).contains("--vary");
        }
        assertThat(refusal("balance", "--seeds", 0)).contains("--seeds");
        assertThat(refusal("combos", "--depth", 1)).contains("--depth");
    }

    @Test
    void anOutputReplacesAnEarlierOneButNoInput() {
        dojo.hero(move("attack1", 10, 6, 14, "10"));
        Path csv = dojo.write("old.csv", "attacker,move\n");

        assertThat(Invocation.of("balance", dojo.folder, "--csv", csv).status()).isZero();
        assertThat(refusal("balance", "--csv", dojo.write("table.csv", "RuleTable Bosses\n")))
                .contains("would be lost");
        assertThat(refusal("balance", "--json", dojo.folder.resolve("data/models.txt")))
                .contains("would be lost");
        assertThat(refusal("balance", "--scenarios", dojo.write("mine.yaml", "scenario: Mine\n")))
                .contains("would be lost");
        assertThat(refusal("balance", "--csv", dojo.folder.resolve("new"), "--json", dojo.folder.resolve("new")))
                .contains("same file");
    }

    private String refusal(String command, Object... options) {
        Invocation result = Invocation.of(Stream.concat(Stream.of(command, dojo.folder), Stream.of(options))
                .toArray());
        assertThat(result.status()).isEqualTo(2);
        return result.err();
    }
}
