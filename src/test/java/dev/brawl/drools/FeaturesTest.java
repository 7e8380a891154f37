package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.support.TextFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The features of Drools' language reference, one rule for each. */
class FeaturesTest {
    @Test
    void eachRuleReportsWhatItsCommentSays() {
        List<String> expected = new ArrayList<>();
        TextFiles.resource(getClass(), "features.drl")
                .lines()
                .filter(line -> line.contains(" end // "))
                .forEach(line -> Stream.of(line.split(" end // ", -1)[1].split(" ", -1))
                        .filter(value -> !value.equals("-"))
                        .forEach(value -> expected.add(line.split(" ", -1)[1] + " " + value)));
        Fight fight = new Fight(Fight.book("features"));
        fight.world.tick();
        assertThat(fight.cues).hasSizeGreaterThan(100).containsExactlyInAnyOrderElementsOf(expected);
    }
}
