package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.support.TextFiles;
import dev.brawl.world.Entity;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Everyday DRL to which Drools, or a short cut of the dispatcher, could give a wrong answer without a word. */
class IdiomsTest {
    private static final RuleBook BOOK = Fight.book("idioms");

    static Stream<Arguments> idioms() {

        return Pattern.compile("(?m)^// (\\w+) => (.*)")
                .matcher(TextFiles.resource(IdiomsTest.class, "idioms.drl"))
                .results()
                .map(test -> Arguments.of(test.group(1), test.group(2)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("idioms")
    void itMeansWhatItSays(String timer, String cues) {
        Fight fight = new Fight(BOOK);
        Entity hero = fight.spawn("hero");
        for (int i = 0; i < 3; i++) {
            Entity child = fight.spawn("imp", "abc".substring(i, i + 1), hero);
            child.setHealth(10 + 10 * i);
            child.moveTo(100.1 + i, 0, 200);
        }
        hero.setOpponent(fight.spawn("boss"));
        hero.set("kind", "Boss");

        assertThat(String.join(", ", fight.signal(hero, timer))).isEqualTo(cues);
    }
}
