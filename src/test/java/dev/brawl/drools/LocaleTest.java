package dev.brawl.drools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.model.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Libraries read the locale once, as they load, so this needs a process of its own. */
class LocaleTest {
    @Test
    void aPackCompilesInTurkishAndAsciiFromAnotherFolder(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("items.drl"), """
                \uFEFFdeclare Item size : int label : String = "é" end
                rule "Find" when Spawned(model in ("GARÇON", "IMP")) then insert(new Item()); end
                rule "Tell" when Item($size : size, $label : label) then world.cue("ça", $size, $label); end
                """);
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Duser.language=tr",
                        "-Dfile.encoding=US-ASCII",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LocaleTest.class.getName())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        java.environment().put("LC_ALL", "C");
        String output = new String(java.start().getInputStream().readAllBytes(), UTF_8);
        assertThat(output).contains("[ça 0 é, ça 0 é]", "need Java to run with -Dfile.encoding=UTF-8");
    }

    public static void main(String[] arguments) {
        Fight fight = new Fight(RuleBook.builder().pack(Path.of("items.drl")).build());
        fight.spawn("garçon");
        fight.spawn("imp");
        System.out.writeBytes(fight.cues.toString().getBytes(UTF_8));
        try {
            Fight.bookOf("declare Größe end");
        } catch (BadInputException e) {
            System.out.println(e.getMessage());
        }
    }
}
