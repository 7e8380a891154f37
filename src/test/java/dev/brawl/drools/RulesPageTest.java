package dev.brawl.drools;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.support.TextFiles;
import dev.brawl.world.Entity;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RulesPageTest {
    @Test
    void theExamplesDoWhatThePageSays() {
        String drl = Pattern.compile("(?s)```drl\\R(.*?)```")
                .matcher(TextFiles.read(Path.of("docs/rules.md")) + TextFiles.read(Path.of("docs/drl.md")))
                .results()
                .map(block -> block.group(1))
                .collect(joining());
        Fight fight = new Fight(Fight.bookOf(drl));
        Entity boss = fight.spawn("boss");
        Entity first = fight.spawn("imp", "first", boss);
        Entity second = fight.spawn("imp", "second", boss);
        first.damage(boss, 100);
        boss.damage(first, 30);
        second.damage(boss, 1);
        second.damage(boss, 100);
        assertThat(first.number("rage")).isZero();
        assertThat(second.number("rage")).isEqualTo(1);
        assertThat(fight.cues).containsExactly("shake hard", "shake hard", "shake soft", "shake hard", "open-gate");
    }
}
