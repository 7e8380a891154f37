package dev.brawl.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.model.Attack;
import dev.brawl.model.BadInputException;
import dev.brawl.testing.Jvm;
import dev.brawl.world.Entity;
import dev.brawl.world.HitCommand;
import dev.brawl.world.World;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GoodMannersTest {
    /** Uses all of the library, and prints one line. */
    static final class Game {
        public static void main(String[] arguments) {
            ThreadMXBean threads = ManagementFactory.getThreadMXBean();
            long before = threads.getTotalStartedThreadCount();
            RuleBook.Builder many = RuleBook.builder().packText("many", rules(12));
            int errors = 0;
            try {
                RuleBook.builder()
                        .packText("broken", "rule a when Spawned() then nonsense(); end")
                        .build();
            } catch (BadInputException e) {
                errors = e.getProblems().size();
            }
            try (World world = Arena.grudges().newWorld(Arena.MODELS)) {
                Entity hero = world.spawn("hero", 100, 0, 200);
                Entity thug = world.spawn("thug", 130, 0, 200);
                world.session().insert(new HitCommand(hero, thug, Attack.of(10)));
                world.session().fireAllRules();
                world.advance(Duration.ofSeconds(1));
                world.restore(world.snapshot().toBytes());
                many.build().reload(world);
                world.spawn("imp", 0, 0, 200);
                System.out.print("errors " + errors + ", health "
                        + world.find("thug#1").getHealth() + ", firings " + world.number("firings") + ", threads "
                        + (threads.getTotalStartedThreadCount() - before));
            }
        }

        /** Drools builds more than ten rules in parallel, unless told not to. */
        private static String rules(int count) {
            return IntStream.range(0, count)
                    .mapToObj(i -> "rule r" + i + " when Spawned() then world.add(\"firings\", 1); end\n")
                    .collect(Collectors.joining());
        }
    }

    /** This Java, and each from 17 on that is installed beside it. */
    static Set<Path> javas() throws IOException {
        Set<Path> homes = new TreeSet<>(Set.of(Jvm.HOME.toRealPath()));
        try (Stream<Path> siblings = Files.list(Jvm.HOME.getParent())) {
            for (Path home : siblings.toList()) {
                Path release = home.resolve("release");
                if (Files.isRegularFile(release)
                        && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(1[7-9]|[2-9]\\d).*")) {
                    homes.add(home.toRealPath());
                }
            }
        }
        return homes;
    }

    @ParameterizedTest
    @MethodSource("javas")
    void itPrintsNothingStartsNoThreadAndWritesNoFile(Path java, @TempDir Path folder) throws Exception {
        assertThat(GameProcess.run(java, folder, Game.class.getName()))
                .isEqualTo("errors 1, health 50, firings 12, threads 0");
        assertThat(folder).isEmptyDirectory();
    }
}
