package dev.brawl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.scenario.Suite;
import dev.brawl.scenario.format.PackName;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.support.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What holds for the native rules as a whole. */
class NativeRulesTest {
    @Test
    void everyRuleThatWasEverReleasedCanStillBeReplacedOnItsEvent() {
        List<String> released = TextFiles.read(Path.of("src/test/resources/dev/brawl/drools/replaceable.txt"))
                .lines()
                .filter(line -> !line.startsWith("#"))
                .toList();
        String pack = released.stream()
                .map(line -> line.split(" ", 2))
                .map(rule -> "rule \"%2$s\" @Replaces(\"%2$s\") when %1$s() then end\n".formatted((Object[]) rule))
                .collect(Collectors.joining());

        assertThat(RuleBook.builder().packText("all", pack).build().slots())
                .filteredOn(slot -> !slot.replaces().isEmpty())
                .hasSameSizeAs(released);
    }

    /** The engine leaves out some events that only the native rules would get. That must never change a result. */
    @Test
    void theScenariosPassWithEveryEventRaised(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("all.drl"), "rule \"Want all\" when DecisionEvent(tick < 0) then end");
        List<ScenarioResult> results = new ArrayList<>();

        Suite.builder()
                .paths(List.of(
                        Path.of("scenarios/conformance"), Path.of("scenarios/recorded"), Path.of("scenarios/native")))
                .loader(new ScenarioLoader(List.of(PackName.find("all.drl", folder)), RuleBook::builder))
                .build()
                .test(results::add);

        assertThat(results).hasSizeGreaterThan(800);
        assertThat(results)
                .filteredOn(result -> !result.isPassed())
                .extracting(ScenarioResult::getTitle)
                .isEmpty();
    }

    @Test
    void noRuleIsEmptyOrTakesPrecedenceBySettlingOrSalience() {
        assertThat(RuleBook.builder().build().rules())
                .isNotEmpty()
                .allSatisfy(rule -> assertThat(rule.source())
                        .doesNotContain("settle()", "salience")
                        .doesNotContainPattern("then\\s+end"));
    }
}
