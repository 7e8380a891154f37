package dev.brawl.scenario.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.brawl.scenario.Fixture;
import dev.brawl.scenario.expect.Expectation;
import dev.brawl.scenario.format.Key;
import dev.brawl.scenario.format.ParsedScenario;
import dev.brawl.scenario.format.ScenarioFiles;
import dev.brawl.scenario.format.ScenarioSource;
import dev.brawl.scenario.format.StageKeys;
import dev.brawl.support.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;

class ScenarioSchemaTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Schema SCHEMA =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(ScenarioSchema.json());

    @Test
    void thePublishedFileIsCurrent() {
        assertThat(TextFiles.read(Path.of("docs/scenario.schema.json")).equals(ScenarioSchema.json()))
                .as("run ./brawl schema > docs/scenario.schema.json")
                .isTrue();
    }

    @Test
    void everyScenarioInTheRepositoryIsValid() {
        List<ScenarioSource> sources = ScenarioFiles.find(List.of(Path.of("."))).stream()
                .flatMap(file -> ScenarioSource.split(file, TextFiles.read(file)).stream())
                .toList();
        assertThat(sources).hasSizeGreaterThan(400);
        sources.forEach(source -> assertThat(errors(source.text()))
                .as("%s:%d", source.file(), source.line())
                .isEmpty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "- damge: {target: thug, force: 1}",
                "- damage: {target: thug}",
                "- damage: {target: thug, force: lots}",
                "- {wait: 1, timeOver: {}}",
                "- expect: {}",
                "- expect: {events: [{event: Spawned, force: 1}]}",
                "- expect: {entities: {thug: {helth: 1}}}"
            })
    void aMistakeIsInvalid(String step) {
        assertThat(errors(Fixture.withSteps("- wait: 1"))).isEmpty();
        assertThat(errors(Fixture.withSteps(step))).isNotEmpty();
    }

    @Test
    void theManualNamesEveryKey() {
        String page = TextFiles.read(Path.of("docs/scenarios.md"));
        // The page leaves the keys of an entity's state to the reference's setters.
        String reference = TextFiles.read(Path.of("docs/reference.md"));
        Stream<String> arguments = Stream.concat(
                        Stream.of(StageKeys.KEYS),
                        StepKinds.ALL.values().stream().map(StepKinds.Kind::signature))
                .flatMap(signature -> Stream.concat(
                        Stream.of(signature.name()), signature.keys().stream().map(Key::name)));
        assertThat(Stream.of(arguments, ParsedScenario.KEYS.stream(), Expectation.KEYS.stream())
                        .flatMap(keys -> keys))
                .filteredOn(key -> !page.contains("`" + key + "`"))
                .filteredOn(key -> !reference.contains("`set" + StringUtils.capitalize(key) + "("))
                .isEmpty();
    }

    private static List<?> errors(String yaml) {
        Object value =
                new Load(LoadSettings.builder().setSchema(new CoreSchema()).build()).loadFromString(yaml);
        return SCHEMA.validate(JSON.valueToTree(value));
    }
}
