package dev.brawl.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.testing.TestFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A folder with a model and a pack, for scenarios written in a test. */
public final class Fixture {
    /** Three lines, so that the first step is on line 4. It starts every scenario here. */
    public static final String HEAD = "scenario: A test\nmodels: [thug.txt]\nsteps:\n";

    public static final String SPAWN = "  - spawn: {id: thug, model: thug, x: 100, z: 200}\n";

    private static final String MODEL = """
            name thug
            type enemy
            health 100
            anim idle
              loop 1
              delay 20
              frame none
            anim pain
              loop 0
              delay 10
              frame none
            """;

    private static final String PACK = """
            rule "Count hits"
            when
                DamageApplied($self : self, $force : force)
            then
                $self.add("hits", 1);
                $self.cue("ouch", $force);
            end

            rule "Throw at 13"
            when
                DamageApplied(force == 13)
            then
                throw new IllegalStateException("unlucky");
            end

            rule "Spin at 66"
            when
                DamageApplied($self : self, force == 66)
            then
                while ($self.exists()) {
                    $self.getHealth();
                }
            end
            """;

    private final Path folder;

    public Fixture(Path folder) {
        this.folder = folder;
        write("thug.txt", MODEL);
        write("pack.drl", PACK);
    }

    public Path write(String name, String text) {
        return TestFiles.write(folder, name, text);
    }

    public Suite suite(String text) {
        return Suite.builder().path(write("test.yaml", text)).build();
    }

    public List<ScenarioResult> testAll(String text) {
        List<ScenarioResult> results = new ArrayList<>();
        suite(text).test(results::add);
        return results;
    }

    public ScenarioResult test(String text) {
        List<ScenarioResult> results = testAll(text);
        assertThat(results).hasSize(1);
        return results.get(0);
    }

    /** The scenario that spawns the thug under the pack, and then takes these steps from line 5. */
    public static String withSteps(String steps) {
        return HEAD + SPAWN + steps.indent(2) + "packs: [pack.drl]\n";
    }
}
