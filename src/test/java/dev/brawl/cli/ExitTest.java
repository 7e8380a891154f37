package dev.brawl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.drools.Fight;
import dev.brawl.testing.Jvm;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No rule can end the process so that a suite seems to pass. */
public class ExitTest {
    /** A method of the game's. */
    public static void quit(boolean atOnce) {
        if (atOnce) {
            Runtime.getRuntime().halt(0);
        }
        System.exit(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\nrule R when Spawned() then System.exit(0); end",
                "\nrule R when Spawned() then var r = Runtime.getRuntime(); r.halt(0); end",
                "\nrule R when Spawned() then List.of(0).forEach(System::exit); end",
                "import static java.lang.System.exit;\nrule R when Spawned() then exit(0); end",
                "rule R when Spawned(quit()) then end\nfunction boolean quit() { Runtime.getRuntime().exit(0); return true; }",
                "\nrule R when Spawned() then java.lang.invoke.MethodHandles.lookup().bind(Runtime.getRuntime(), \"halt\", null); end",
                "\nrule R when Spawned() then System.class.getMethod(\"ex\" + \"it\", int.class).invoke(null, 0); end",
                "\nrule R when Spawned() then java.lang.invoke.MethodHandles.lookup().unreflect(Runtime.class.getMethod(\"halt\", int.class)).bindTo(Runtime.getRuntime()).invoke(0); end",
            })
    void aPackThatExitsIsRefusedOrFails(String drl) {
        assertThatThrownBy(() -> new Fight(Fight.bookOf(drl)).spawn("hero"))
                .hasMessageStartingWith("test.drl:2")
                .hasMessageContaining("a rule cannot end the process");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dev.brawl.cli.ExitTest.quit(false);",
                "dev.brawl.cli.ExitTest.quit(true);",
                "new java.beans.Statement(Runtime.getRuntime(), \"halt\", new Object[] {0}).execute();",
                "new java.beans.Statement(Runtime.getRuntime(), \"halt\", new Object[] {90}).execute();",
            })
    void anExitThatThePackCannotBeKeptFromFailsTheCommand(String exit, @TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("p.drl"), "rule R when Spawned() then " + exit + " end");
        Files.writeString(folder.resolve("s.yaml"), """
                scenario: Quits
                packs: [p.drl]
                models: ["name a\\nhealth 9"]
                steps:
                  - spawn: {id: a, model: a, x: 100, z: 200}
                  - expect: {world: {tick: 0}}
                """);

        Jvm.Ended test = Jvm.run(
                Jvm.command(Brawl.class.getName(), "test", folder.toString()), folder, folder.resolve(".cache"));
        assertThat(test.printed()).contains("ended the process");
        assertThat(test.status()).isEqualTo(2);
    }
}
