package dev.brawl.drools.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.RuleBook;
import dev.brawl.model.Models;
import dev.brawl.support.TextFiles;
import dev.brawl.testing.TestFiles;
import dev.brawl.world.RuleException;
import dev.brawl.world.Snapshot;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scripts that are broken, hostile, or saved in odd ways. */
class ScriptInputTest {
    private static final RuleBook BOOK = RuleBook.builder().build();
    private static final String MODEL =
            "name ogre\ntype enemy\nhealth 9\nonspawnscript data/spawn.c\nanim idle\nframe none\n";

    @TempDir
    Path outside;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#include "data/spawn.c"`                              | 1 | includes itself
            `#include "../secret.c"`                               | 1 | is outside the module
            `#include "data/link.c"`                               | 1 | is outside the module
            `#include "data/none.c"`                               | 1 | does not exist
            `#include <data/models.txt>`                           | 1 | in quotes
            `#if`                                                  | 1 | Bad token
            void main() {~ int a = ; }                           | 2 | syntax: unexpected ";"
            void main() {~ b = 1; }                              | 2 | "b" is not declared
            void main() {~ kilentity(0); }                       | 2 | did you mean "killentity"?
            void main() {~ java.lang.System.exit(0); }           | 2 | syntax: unexpected "."
            void main() {~ getentityproperty(0, "colour"); }     | 2 | the property "colour" of getentityproperty
            void main() {~ setglobalvar(0, openborconstant("NO_SUCH")); } | 2 | the constant "NO_SUCH"
            `#define A(x) x x x x x x x x~A(A(A(A(A(A(A(A(A(A(1))))))))))` | 2 | past the limit
            `#define P(x) x##x~#define Q(x) P(x)~#define R(x) Q(Q(Q(Q(Q(Q(x))))))~R(R(R(R(R(R(1))))))` | 4 | past the limit
            """)
    void aFaultIsAWarningAtItsLineAndFailsTheRule(String script, int line, String message) throws IOException {
        TextFiles.replace(outside.resolve("secret.c"), "void main() {}");
        Path module = module(script.replace('~', '\n'));
        Files.createSymbolicLink(module.resolve("data/link.c"), outside.resolve("secret.c"));
        Models models = Models.read(module);

        assertThat(BOOK.withScripts(models).warnings())
                .anySatisfy(warning -> assertThat(warning.toString()).contains("spawn.c:" + line + ":", message));
        try (World world = BOOK.newWorld(models)) {
            assertThatThrownBy(() -> world.spawn("ogre", 100, 0, 200))
                    .isInstanceOf(RuleException.class)
                    .hasMessageContaining(message);
        }
    }

    @Test
    void aBrokenFunctionSpoilsNoOther() {
        assertThat(varsAfter("void unused() { ) }\nvoid main() { setentityvar(getlocalvar(\"self\"), \"a\", 1); }"))
                .containsEntry("a", 1);
    }

    @Test
    void textsCommentsAndNamesStayWhatTheyAre() {
        String text = "\\\"); System.exit(1); // \\\\u0022 end rule modify(x) {} insert(a) $self #{1} /* \\n";
        Map<String, Object> vars = varsAfter("""
                // \\u000a System.exit(1); it's the "end
                /* end
                   \\u002a/ then */
                int update(int class, int end) { int world = class, e = end; return world + e; } // rule
                void Entity(void drools) { setentityvar(drools, "sum", update(1, 2)); }
                void main() {
                    void Facing = getlocalvar("self"); // \\u000d end
                    Entity(Facing);
                    int Ending = 0, StrictMath = 90;
                    changeentityproperty(Facing, "takeaction", NULL());
                    setentityvar(Facing, "sine", sin(StrictMath + Ending));
                    if (getentityproperty(Facing, "direction") == 1) setentityvar(Facing, "text", "%s");
                }
                """.formatted(text));

        assertThat(vars)
                .containsEntry("sum", 3)
                .containsEntry("sine", 1.0)
                .containsEntry(
                        "text", "\"); System.exit(1); // \\u0022 end rule modify(x) {} insert(a) $self #{1} /* \n");
    }

    @Test
    void aByteOrderMarkAndOtherLineEndsChangeNothing() {
        String script =
                "#include \"data/one.h\"\n#define TWO \\\n 2\nvoid main() {\n\tsetentityvar(getlocalvar(\"self\"), \"a\", ONE + TWO); // sum\n}";
        TextFiles.replace(outside.resolve("game/data/one.h"), "\uFEFF#define ONE 1");
        for (String saved : List.of(
                "\uFEFF" + script, script.replace("\n", "\r\n"), script.replace('\n', '\r'), script + "\u001a")) {
            assertThat(varsAfter(saved)).containsEntry("a", 3);
        }
    }

    @Test
    void aFunctionThatNeverEndsIsStoppedAsAPacksIs() {
        assertThatThrownBy(() ->
                        varsAfter("int down(int n) { return down(n + 1); } void main() { setglobalvar(0, down(0)); }"))
                .hasMessageContaining("1,000 deep");
        assertThatThrownBy(() -> varsAfter("void main() { setglobalvar(0, array(2000000000)); }"))
                .hasMessageContaining("at most 1,000,000");
    }

    @Test
    void scriptsInAJarAreReadWithTheirModels() throws IOException {
        Path jar = TestFiles.zip(
                outside.resolve("game.jar"),
                "game/data/models.txt",
                "load ogre data/ogre.txt",
                "game/data/ogre.txt",
                MODEL,
                "game/data/spawn.c",
                "void main() { setglobalvar(\"ran\", 1); }");
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()});
                World world = BOOK.newWorld(Models.readResources(loader, "game/data/models.txt"))) {
            world.spawn("ogre", 100, 0, 200);
            assertThat(world.number("ran")).isEqualTo(1);
        }
    }

    @Test
    void aSaveKeepsEveryKindOfVariableAndAChangedModel() {
        Models models = Models.parse("""
                name ogre
                type enemy
                health 90
                takedamagescript @script
                int runs;
                void main() {
                    void self = getlocalvar("self");
                    if (!getlocalvar("list")) {
                        setlocalvar("list", array(2));
                        setglobalvar("same", getlocalvar("list"));
                        setentityvar(self, "three", 3.0);
                        changeentityproperty(self, "maxmp", 40);
                        runs = 0;
                    }
                    runs++;
                    set(getlocalvar("list"), "last", self);
                    add(getlocalvar("list"), 0, getlocalvar("damage"));
                    setentityvar(self, "seen", "" + runs + get(getglobalvar("same"), 0) + get(getglobalvar("same"), 1)
                        + get(getglobalvar("same"), "last") + getentityvar(self, "three") / 2 + getentityproperty(self, "maxmp"));
                }
                @end_script
                anim idle
                frame none
                """);
        try (World world = BOOK.newWorld(models);
                World later = BOOK.newWorld(models)) {
            world.spawn(Spawn.of("ogre").id("o").at(100, 0, 200)).damage(null, 5);
            Snapshot snapshot = world.snapshot();
            world.find("o").damage(null, 6);
            world.restore(snapshot);
            world.snapshot().save(outside.resolve("save"));
            later.restore(outside.resolve("save"));

            for (World each : List.of(world, later)) {
                each.find("o").damage(null, 7);
                assertThat(each.find("o").text("seen")).isEqualTo("275#o1.50000040");
            }
        }
    }

    private Map<String, Object> varsAfter(String script) {
        try (World world = BOOK.newWorld(Models.read(module(script)))) {
            return world.spawn("ogre", 100, 0, 200).getVars();
        }
    }

    private Path module(String script) {
        Path module = outside.resolve("game");
        TextFiles.replace(module.resolve("data/models.txt"), "load ogre data/ogre.txt");
        TextFiles.replace(module.resolve("data/ogre.txt"), MODEL);
        TextFiles.replace(module.resolve("data/spawn.c"), script);
        return module;
    }
}
