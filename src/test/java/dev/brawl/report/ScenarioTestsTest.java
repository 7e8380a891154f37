package dev.brawl.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.scenario.Fixture;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScenarioTestsTest {
    @TempDir
    Path folder;

    @Test
    void eachScenarioIsATestThatFailsWithItsReason() throws Throwable {
        new Fixture(folder)
                .write(
                        "a.yaml",
                        Fixture.withSteps("- expect: {world: {tick: 0}}") + "---\n"
                                + Fixture.withSteps("- expect: {world: {tick: 1}}") + "---\n"
                                + Fixture.withSteps("- wiat: 1"));
        List<DynamicTest> tests = ScenarioTests.in(folder)
                .flatMap(file -> ((DynamicContainer) file).getChildren())
                .map(DynamicTest.class::cast)
                .toList();
        assertThat(tests).extracting(DynamicTest::getDisplayName).containsExactly("A test", "A test", "A test");
        tests.get(0).getExecutable().execute();
        assertThatThrownBy(tests.get(1).getExecutable()::execute).hasMessageContaining("a.yaml:12: world.tick");
        assertThatThrownBy(tests.get(2).getExecutable()::execute).hasMessageContaining("did you mean \"wait\"");
    }

    @Test
    void aFolderWithoutScenariosFails() {
        assertThatThrownBy(() -> ScenarioTests.in(folder)).hasMessageContaining("no scenario");
    }
}
