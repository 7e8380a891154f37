package dev.brawl.openbor.models;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.model.Frame;
import dev.brawl.model.ModelText;
import dev.brawl.model.Models;
import dev.brawl.model.Problem;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MangledModelTest {
    private static final String VALID = """
      name thug
      type enemy
      defense burn 0.5 3
      onkillscript @script
      void main() {}
      @end_script
      anim attack1
      delay 5
      offset 10 60
      bbox 0 0 20 60
      attack3 15 10 20 8 7 1
      child_spawn_model "imp one"
      frame none
      """;

    @Property(seed = "7", tries = 300)
    void anyCommandsWithAnyArgumentsGiveAModelOrAnError(@ForAll("lines") List<String> lines) {
        assertReadsOrExplains(VALID + String.join("\n", lines) + "\nframe none");
    }

    @Property(seed = "11", tries = 300)
    void damagedTextGivesAModelOrAnError(@ForAll Random random) {
        StringBuilder text = new StringBuilder(VALID);
        String noise = "\n\r\t #\"'\\@-.%e09\0\uFFFD\u0130";
        for (int edits = 1 + random.nextInt(12); edits > 0; edits--) {
            int at = random.nextInt(text.length());
            String inserted = String.valueOf(noise.charAt(random.nextInt(noise.length())));
            text.replace(at, at + random.nextInt(6), inserted);
        }
        assertReadsOrExplains(text.toString());
    }

    @Provide
    Arbitrary<List<String>> lines() {
        Arbitrary<String> commands =
                Arbitraries.of(CommandTable.ALL.names().stream().sorted().toList());
        Arbitrary<List<String>> arguments = Arbitraries.of(
                        "0",
                        "1",
                        "2",
                        "-1",
                        "0.5",
                        "99999999999",
                        "-99999999999",
                        "1e99",
                        "all",
                        "none",
                        "this",
                        "burn",
                        "idle",
                        "player",
                        "-",
                        "\"",
                        "%")
                .list()
                .ofMaxSize(10);
        return Combinators.combine(commands, arguments)
                .as((command, words) -> command + " " + String.join(" ", words))
                .list()
                .ofMaxSize(20);
    }

    private static void assertReadsOrExplains(String text) {
        Models models = Models.parse(ModelText.of(text, "thug.txt", 1));
        assertThat(models.all().isEmpty()).isEqualTo(models.problems().stream().anyMatch(Problem::isError));
        assertThat(models.problems())
                .allSatisfy(problem -> assertThat((long) problem.line())
                        .isBetween(1L, text.lines().count()));
        assertThat(models.all().stream().flatMap(model -> model.getAnimations().values().stream()))
                .allSatisfy(animation -> assertThat(animation.getFrames())
                        .isNotEmpty()
                        .allMatch(frame -> frame.getDuration() >= Frame.FOREVER));
    }
}
