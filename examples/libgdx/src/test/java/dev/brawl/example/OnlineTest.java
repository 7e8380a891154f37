package dev.brawl.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.event.HitLanded;
import dev.brawl.report.ScenarioTests;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Two peers, each with a book and a world of its own, over a line that is up to eight frames late. */
class OnlineTest {
    private static final int MINUTE = 3600;

    private final Random random = new Random(1);
    private final List<Peer> peers = List.of(new Peer(book(), true), new Peer(book(), false));
    private final List<List<Controls>> sent = List.of(new ArrayList<>(), new ArrayList<>());
    private final int[] received = new int[2];
    private final IntSummaryStatistics replayed = new IntSummaryStatistics();

    private static RuleBook book() {
        return RuleBook.builder().pack(Path.of("packs/boss.drl")).build();
    }

    @Test
    void theirChecksumsAreEqualForAMinute() {
        assertThat(peers.get(0).round.world.fingerprint())
                .isEqualTo(peers.get(1).round.world.fingerprint());

        play(MINUTE + Peer.WINDOW);

        Round unbroken = new Round(book());
        List<Integer> hits = new ArrayList<>();
        unbroken.world.on(HitLanded.class, hit -> hits.add(hit.getTick()));
        List<Long> expected = new ArrayList<>();
        for (int frame = 0; frame < MINUTE; frame++) {
            expected.add(unbroken.world.checksum());
            unbroken.update(sent.get(0).get(frame), sent.get(1).get(frame), Peer.FRAME);
        }
        assertThat(peers)
                .allSatisfy(
                        peer -> assertThat(peer.checksums().subList(0, MINUTE)).isEqualTo(expected));
        assertThat(replayed.getMax()).isEqualTo(Peer.WINDOW);
        assertThat(replayed.getSum()).isGreaterThan(MINUTE);
        assertThat(hits).hasSizeGreaterThan(20);
    }

    @TestFactory
    Stream<DynamicNode> theLastTenSecondsAreAScenarioThatPasses(@TempDir Path folder) {
        BugReports bugs = new BugReports(peers.get(0).round.world, folder);
        play(MINUTE / 4);

        assertThat(bugs.save()).startsWith("Saved").endsWith("bug-1.yaml");
        return ScenarioTests.in(folder);
    }

    private void play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            for (int side = 0; side < 2; side++) {
                // The line stalls, and then delivers all that it holds.
                if (frame - received[side] >= Peer.WINDOW || random.nextInt(6) == 0) {
                    sent.get(1 - side).subList(received[side], frame).forEach(peers.get(side)::receive);
                    received[side] = frame;
                }
                Controls controls =
                        frame > 0 && random.nextInt(4) > 0 ? sent.get(side).get(frame - 1) : mash();
                sent.get(side).add(controls);
                replayed.accept(peers.get(side).advance(controls));
            }
        }
    }

    private Controls mash() {
        return new Controls(
                random.nextInt(-1, 2),
                random.nextInt(-1, 2),
                random.nextInt(3) == 0,
                random.nextInt(20) == 0,
                random.nextInt(40) == 0);
    }
}
