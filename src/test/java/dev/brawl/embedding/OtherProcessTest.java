package dev.brawl.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.model.Attack;
import dev.brawl.model.Facing;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Another process has other identity hashes and another order for {@code Set.of}, and may be of another JDK. */
class OtherProcessTest {
    private static final String PACK = """
            declare enum Mood CALM, WILD, SLY; end
            declare Mark who : Entity  mood : Mood  weight : double end
            declare Book all : Set  byMood : Map end
            rule "Start" when then insert(new Book(new HashSet(), new HashMap())); end
            rule "Mark" when DamageApplied($self : self, $force : force) Book($all : all, $byMood : byMood)
            then
                Mark mark = new Mark($self, Mood.values()[$force % 3], 2e23 / (1 + Math.abs($force)));
                insert(mark);
                $all.add(mark);
                $byMood.put(mark.getMood(), Set.of("a", "b", "c", $self));
                world.set("order", $all.iterator().next().toString().substring(0, 20) + $byMood);
            end
            rule "Sum" when accumulate(Mark($who : who, $mood : mood); $whos : collectSet($who), $moods : collectSet($mood))
            then world.set("sets", $whos + " " + $moods); end
            """;

    static final class Peer {
        public static void main(String[] arguments) {
            System.out.print(play(Path.of("middle.save")));
        }

        /** Goes on from the save if there is one, and otherwise plays from the start and makes it. */
        static String play(Path save) {
            try (World world =
                    RuleBook.builder().packText("marks", PACK).build().newWorld(Arena.MODELS)) {
                if (Files.exists(save)) {
                    world.restore(save);
                } else {
                    Stream.of("hero", "thug", "imp").forEach(model -> world.spawn(model, 100, 0, 200));
                    world.set("own", Map.of("a", Set.of(Facing.LEFT, "x", 1), "b", 2, "c", 3));
                    blows(world);
                    world.snapshot().save(save);
                }
                blows(world);
                return String.join(
                        " ",
                        world.fingerprint(),
                        "" + world.checksum(),
                        "" + Arrays.hashCode(world.snapshot().toBytes()));
            }
        }

        private static void blows(World world) {
            for (int i = 0; i < 12; i++) {
                List<Entity> all = world.getEntities();
                all.get(world.random(0, all.size() - 1))
                        .damage(null, Attack.of(world.random(0, 3)).noKill());
                world.advance(Duration.ofMillis(33));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.brawl.embedding.GoodMannersTest#javas")
    void itPlaysAndLoadsAsThisOneDoes(Path java, @TempDir Path here, @TempDir Path there) throws Exception {
        String own = Peer.play(here.resolve("middle.save"));

        assertThat(GameProcess.run(java, there, Peer.class.getName()))
                .as("from the start")
                .isEqualTo(own);
        assertThat(Peer.play(there.resolve("middle.save")))
                .as("from that process's save")
                .isEqualTo(own);
    }
}
