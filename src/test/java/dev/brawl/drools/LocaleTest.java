package dev.brawl.drools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import com.github.javaparser.StaticJavaParser;
import dev.brawl.RuleBook;
import dev.brawl.model.BadInputException;
import dev.brawl.testing.Jvm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;

/** Libraries read the locale once, as they load, so this needs a process of its own. */
class LocaleTest {
    @Test
    void aPackCompilesInTurkishAndAsciiAndChangesNothingThatTheGameShares(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("items.drl"), """
                \uFEFFdeclare Item size : int label : String = "é" end
                rule "Find" when Spawned(model in ("GARÇON", "IMP")) then insert(new Item()); end
                function int half(int whole) { int[] parts = {whole / 2}; return parts[0]; }
                rule "Cast" when Spawned(model == "imp", $self : self, (int) self.x > 1)
                then int x = half((int) -$self.getX()); world.cue("ınt", x); end
                rule "Tell" when Item($size : size, $label : label) then world.cue("ça", $size, $label); end
                """);
        ProcessBuilder java = Jvm.command("-Duser.language=tr", "-Dfile.encoding=US-ASCII", LocaleTest.class.getName());
        java.environment().put("LC_ALL", "C");
        String output = Jvm.run(java, folder, folder.resolve(".cache")).printed();
        assertThat(output)
                .contains("[ça 0 é, ınt -50, ça 0 é]", "need Java to run with -Dfile.encoding=UTF-8", "changed: []");
    }

    public static void main(String[] arguments) {
        Set<String> before = sharedState();
        Fight fight = new Fight(RuleBook.builder().pack(Path.of("items.drl")).build());
        fight.spawn("garçon");
        fight.spawn("imp");
        System.out.writeBytes(fight.cues.toString().getBytes(UTF_8));
        try {
            Fight.bookOf("declare Größe end");
        } catch (BadInputException e) {
            System.out.println(e.getMessage());
        }
        System.out.println("changed: "
                + sharedState().stream().filter(each -> !before.contains(each)).toList());
    }

    /** What a game that uses the same libraries would notice. */
    private static Set<String> sharedState() {
        // The JDK sets user.timezone when anyone first asks for the zone.
        Set<String> state = new HashSet<>(Set.of("zone " + ZoneId.systemDefault()));
        System.getProperties().forEach((name, value) -> state.add(name + "=" + value));
        state.add("locale " + Locale.getDefault());
        state.add("JavaParser prints " + StaticJavaParser.parseStatement("int i;"));
        state.add(
                "JavaParser reads " + StaticJavaParser.getParserConfiguration().getLanguageLevel());
        state.add("log level " + ((Logger) LoggerFactory.getLogger("org.drools")).getEffectiveLevel());
        state.add("context loader " + Thread.currentThread().getContextClassLoader());
        return state;
    }
}
