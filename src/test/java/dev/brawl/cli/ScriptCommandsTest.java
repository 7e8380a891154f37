package dev.brawl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.model.Models;
import dev.brawl.support.TextFiles;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptCommandsTest {
    private static final String COUNTS_HITS = """
            // Counts the blows.
            void main() {
                void self = getlocalvar("self");
                int hits = getentityvar(self, "hits");
                setentityvar(self, "hits", hits ? hits + 1 : 1); // the first is empty
            }
            """;

    @TempDir
    Path folder;

    @Test
    void aPortedPackTakesThePlaceOfItsModelsScriptsAndNoOthers() {
        module(COUNTS_HITS);
        assertThat(Invocation.of("port", folder, "ogre", "-o", folder.resolve("pack"))
                        .status())
                .isZero();
        Path ported = folder.resolve("pack/scripts/hurt.drl");
        assertThat(ported).content().contains("// Counts the blows.", "// the first is empty", "model == \"ogre\"");
        TextFiles.replace(ported, TextFiles.read(ported).replace("\"hits\", ", "\"blows\", "));

        Invocation run = test("packs: [pack]", "{ogre: {vars: {hits: null, blows: 1}}, imp: {vars: {hits: 1}}}");

        assertThat(run.status()).as(run.out()).isZero();
    }

    @Test
    void scriptsCanBeSwitchedOff() {
        module(COUNTS_HITS);
        assertThat(test("scripts: false", "{ogre: {vars: {}}}").status()).isZero();
        assertThat(test("scripts: true", "{ogre: {vars: {}}}").status()).isEqualTo(1);
    }

    @Test
    void portKeepsAnEditedFileAndWritesNothingIfThatWouldHaveToChange() {
        module(COUNTS_HITS);
        Path pack = folder.resolve("pack");
        Path ported = pack.resolve("scripts/hurt.drl");
        Invocation.of("port", folder, "-o", pack);
        String edited = TextFiles.read(ported) + "// Mine.\n";
        TextFiles.replace(ported, edited);

        assertThat(Invocation.of("port", folder, "-o", pack).out()).contains("hurt.drl: kept");
        String header = TextFiles.read(pack.resolve("ported.drl"));
        Invocation refused = Invocation.of("port", folder, "imp", "-o", pack);

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("hurt.drl", "has been edited");
        assertThat(ported).hasContent(edited);
        assertThat(pack.resolve("ported.drl")).hasContent(header);
    }

    @Test
    void aCompiledModuleRunsItsScriptsOnce() {
        module(COUNTS_HITS);
        Path jar = folder.resolve("scripts.jar");
        assertThat(Invocation.of("compile", folder, "-o", jar).out()).contains("1 rule of scripts");
        Models models = Models.read(folder);
        RuleBook book = RuleBook.builder().pack(jar).build();

        assertThat(book.withScripts(models)).isSameAs(book);
        try (World world = book.newWorld(models)) {
            Entity ogre = world.spawn("ogre", 100, 0, 200);
            ogre.damage(null, 1);
            assertThat(ogre.number("hits")).isEqualTo(1);
        }
    }

    @Test
    void whatIsNotSupportedIsAWarningAndThenAnErrorAtItsLine() {
        module("""
                void peek(void who) {
                    if (getentityproperty(who, "name") == "Imp")
                        openfilestream("data/secret.txt");
                }
                void main() { peek(getlocalvar("self")); }
                """);

        assertThat(Invocation.of("check", folder).out())
                .contains("hurt.c:3: warning: \"openfilestream\" is not supported");
        assertThat(Invocation.of("port", folder, "-o", folder.resolve("pack")).out())
                .contains("1 place could not be translated");
        assertThat(test("", "{}").out())
                .contains("hurt.c:3: rule \"takedamagescript in hurt.c\"", "DamageApplied of imp", "is not supported");
    }

    @Test
    void coverageAndWhyNameTheScript() {
        module(COUNTS_HITS);
        test("", "{}");
        assertThat(Invocation.of("test", folder.resolve("fight.yaml"), "--coverage", "--packs-only")
                        .out())
                .containsPattern("scripts.*100");
        assertThat(Invocation.of("run", folder.resolve("fight.yaml"), "--why", "takedamagescript in hurt.c")
                        .out())
                .contains("hurt.c:2");
    }

    private void module(String script) {
        TextFiles.replace(folder.resolve("data/models.txt"), "load Ogre data/ogre.txt\nload Imp data/imp.txt\n");
        for (String name : List.of("ogre", "imp")) {
            TextFiles.replace(
                    folder.resolve("data/" + name + ".txt"),
                    "name " + name
                            + "\ntype enemy\nhealth 50\ntakedamagescript data\\Scripts\\Hurt.c\nanim idle\nframe none\n");
        }
        TextFiles.replace(folder.resolve("data/scripts/hurt.c"), script);
    }

    private Invocation test(String heading, String entities) {
        TextFiles.replace(folder.resolve("fight.yaml"), """
                scenario: Each is hit once
                %s
                models: [data/models.txt]
                steps:
                  - spawn: {id: ogre, model: ogre, x: 100, z: 200}
                  - spawn: {id: imp, model: imp, x: 200, z: 200}
                  - damage: {target: ogre, force: 1}
                  - damage: {target: imp, force: 1}
                  - expect: {%s}
                """.formatted(
                        heading, entities.equals("{}") ? "invariants: true" : "entities: " + entities));
        return Invocation.of("test", folder.resolve("fight.yaml"));
    }
}
