package dev.brawl.openbor.models;

import static dev.brawl.openbor.models.ModelLines.attack;
import static dev.brawl.openbor.models.ModelLines.model;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.model.Animation;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Box;
import dev.brawl.model.ByAttackType;
import dev.brawl.model.EntityType;
import dev.brawl.model.Frame;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.support.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.recursive.comparison.ComparingProperties;
import org.junit.jupiter.api.Test;

/** Checks docs/models.md against the reader. */
class ModelsPageTest {
    private final String page = TextFiles.read(Path.of("docs/models.md"));

    @Test
    void theTwoExamplesAreOneModel() {
        Frame standing = Frame.of(20).body(Box.of(-10, 0, 20, 60));
        Model thug = Model.builder()
                .name("thug")
                .type(EntityType.ENEMY)
                .health(50)
                .defense(AttackType.BURN, defense -> defense.withFactor(2))
                .animation(Animation.looping("idle", standing))
                .animation(Animation.of("attack1", standing.attack(Box.of(10, 40, 30, 10), Attack.of(8))))
                .build();
        Models read = Models.parse(between("```text", "```"));

        assertThat(Path.of("src/test/java/dev/brawl/openbor/models/ModelsPageTest.java"))
                .content()
                .containsIgnoringWhitespaces(between("```java", "```"));
        assertThat(read.problems()).isEmpty();
        assertThat(thug)
                .usingRecursiveComparison()
                .withIntrospectionStrategy(ComparingProperties.COMPARING_PROPERTIES)
                .withEqualsForType(Object::equals, ByAttackType.class)
                .withEqualsForType(Object::equals, AttackType.class)
                .ignoringFieldsMatchingRegexes("(.*\\.)?(file|line|launchGiven|sprites)")
                .isEqualTo(read.get("thug"));
    }

    @Test
    void theTableOfTypeNumbersIsRight() {
        assertThat(Pattern.compile("\\| (\\d+) \\| `(\\w+)` \\| `(\\w+)` \\|")
                        .matcher(page)
                        .results())
                .hasSize(12)
                .allSatisfy(row -> {
                    String number = row.group(1);
                    assertThat(attack("attack.damage.type " + number).getType().name())
                            .isEqualTo(row.group(2));
                    assertThat(attack("attack" + number + " 0 0 5 5").getType().name())
                            .isEqualTo(row.group(2));
                    assertThat(model("smartbomb 9 " + number)
                                    .getSmartbomb()
                                    .getAttack()
                                    .getType()
                                    .name())
                            .isEqualTo(row.group(3));
                });
    }

    @Test
    void everyListedCommandExists() {
        List<String> listed = page.substring(page.indexOf("## Commands that are read"))
                .lines()
                .filter(line -> line.startsWith("| "))
                .flatMap(line -> Pattern.compile("`([^`<]+)(<n>)?`")
                        .matcher(line.split("\\|")[2])
                        .results())
                .map(match -> match.group(1).replace(".", "\\.").replace("*", ".*"))
                .toList();
        assertThat(listed)
                .isNotEmpty()
                .allSatisfy(pattern -> assertThat(CommandTable.ALL.names()).anyMatch(name -> name.matches(pattern)));
    }

    private String between(String opening, String closing) {
        int start = page.indexOf(opening) + opening.length();
        return page.substring(start, page.indexOf(closing, start));
    }
}
