package dev.brawl.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.model.Attack;
import dev.brawl.model.Models;
import dev.brawl.support.TextFiles;
import dev.brawl.testing.Jvm;
import dev.brawl.world.DamageCommand;
import dev.brawl.world.Entity;
import dev.brawl.world.Recording;
import dev.brawl.world.RuleException;
import dev.brawl.world.Snapshot;
import dev.brawl.world.World;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game whose packs are compiled runs in a folder of its own, with only the jars that docs/embedding.md lists. */
class FewJarsTest {
    private static final String PACK = """
            declare Defeat force : int end
            declare Open end
            declare Blow @role(event) @expires(1s) end
            query defeats Defeat() end
            rule "Record" when DamageApplied($force : force, model matches "th.*") then insert(new Defeat($force)); insert(new Blow()); end
            rule "Gate" when accumulate(Defeat($force : force); $sum : sum($force); $sum > 3) then insertLogical(new Open()); end
            rule "Open" when Open() then world.add("open", 1); end
            rule "Fail" when DamageApplied(force == 13) then throw new IllegalStateException("unlucky"); end
            """;

    public static final class Game {
        public static void main(String[] arguments) {
            RuleBook book = RuleBook.builder()
                    .pack(Path.of("packs.jar"))
                    .pack("encounter")
                    .build();
            try (World world = book.newWorld(Models.read(Path.of("thug.txt")))) {
                Recording recording = world.record();
                Entity thug = world.spawn("thug", 100, 0, 200);
                Snapshot start = world.snapshot();
                world.session().insert(new DamageCommand(thug, thug, Attack.of(5)));
                world.advance(Duration.ofSeconds(2));
                try {
                    thug.damage(null, 13);
                } catch (RuleException e) {
                    System.out.print(e.getRule().name() + " ");
                }
                world.restore(world.snapshot().toBytes());
                book.reload(world);
                recording.save(Path.of("bug.yaml"));
                System.out.print(world.number("open") + " "
                        + world.session().getQueryResults("defeats").size() + " "
                        + world.fingerprint().length() + " " + (world.checksum() != start.checksum()) + " "
                        + start.differencesTo(world.snapshot()).isEmpty());
            }
        }
    }

    @Test
    void thoseJarsAreEnough(@TempDir Path folder) throws Exception {
        String page = TextFiles.read(Path.of("docs/embedding.md"));
        String table = page.substring(page.indexOf("| Group | Jars |")).split("\n\n", 2)[0];
        List<String> names = Pattern.compile("`([a-z0-9-]+)`")
                .matcher(table)
                .results()
                .map(name -> name.group(1))
                .toList();
        List<String> jars = new ArrayList<>();
        for (String entry : GameProcess.CLASS_PATH.split(File.pathSeparator, -1)) {
            Path jar = Path.of(entry).getFileName();
            if (names.contains(jar.toString().replaceFirst("-\\d[\\d.]*\\.jar$", ""))) {
                jars.add(Files.copy(Path.of(entry), folder.resolve(jar)).toString());
            }
        }
        assertThat(jars).hasSameSizeAs(names);
        FileUtils.copyDirectory(new File("target/classes"), folder.toFile());
        String game = Game.class.getName().replace('.', '/') + ".class";
        FileUtils.copyFile(
                new File("target/test-classes", game), folder.resolve(game).toFile());
        RuleBook.builder().packText("defeats", PACK).compileTo(folder.resolve("packs.jar"));
        TextFiles.replace(folder.resolve("thug.txt"), "name thug\ntype enemy\nhealth 50\nanim idle\nframe none\n");

        assertThat(GameProcess.run(Jvm.HOME, folder, String.join(File.pathSeparator, jars), Game.class.getName()))
                .isEqualTo("Fail 2 2 32 true false");
    }
}
