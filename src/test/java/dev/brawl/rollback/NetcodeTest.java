package dev.brawl.rollback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.RuleBook;
import dev.brawl.drools.Fight;
import dev.brawl.model.AttackType;
import dev.brawl.model.Models;
import dev.brawl.model.PlayerKey;
import dev.brawl.report.Style;
import dev.brawl.report.TraceTree;
import dev.brawl.scenario.TraceRecorder;
import dev.brawl.support.TextFiles;
import dev.brawl.testing.IdleHost;
import dev.brawl.world.Entity;
import dev.brawl.world.Restoration;
import dev.brawl.world.RuleProfile;
import dev.brawl.world.Snapshot;
import dev.brawl.world.Subscription;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NetcodeTest {
    private static final String PACK = """
            declare Tally n : int  notes : List end
            rule "Start" when then insert(new Tally(0, new ArrayList())); end
            rule "Ouch" when DamageApplied($self : self, $force : force) then $self.cue("ouch", $force); end
            rule "Count" when TimerFired(name == "count") $t : Tally() then $t.setN($t.getN() + 1); end
            rule "Note" when TimerFired(name == "note") Tally($notes : notes) then $notes.add("seen"); end
            """;
    private static final RuleBook BOOK = Fight.bookOf(PACK);

    private final Fight fight = new Fight(BOOK);
    private final World world = fight.world;
    private final Entity hero = fight.spawn("hero");

    static Stream<Map.Entry<String, Consumer<Entity>>> changes() {
        return Map.<String, Consumer<Entity>>of(
                "hero.health: 100 -> 99", hero -> hero.setHealth(99),
                "hero.vars.rage: none -> 2", hero -> hero.set("rage", 2),
                "world.dice: 0L ->", hero -> hero.getWorld().random(1, 2),
                "timers[0]: none -> \"rest\" of hero at tick 9", hero -> hero.after(9, "rest"),
                "world.spareNanos: 0L -> 7L", hero -> hero.getWorld().advance(Duration.ofNanos(7)),
                "hero.keysHeld", hero -> hero.setKeys(PlayerKey.UP),
                "hero.offenses.own.BURN.factor: none -> 2.0", hero -> hero.setOffense(AttackType.BURN, 2),
                "entity imp#1: none -> exists", hero -> hero.spawn("imp"),
                "hero.GRAVITY: true -> false", hero -> hero.setGravity(false))
                .entrySet()
                .stream();
    }

    @ParameterizedTest
    @MethodSource("changes")
    void eachChangeShowsInTheChecksumAndTheDifference(Map.Entry<String, Consumer<Entity>> change) {
        Snapshot before = world.snapshot();
        change.getValue().accept(hero);

        assertThat(world.checksum()).isNotEqualTo(before.checksum());
        assertThat(before.differencesTo(world.snapshot())).anyMatch(line -> line.startsWith(change.getKey()));
        world.restore(before);
        assertThat(world.checksum()).isEqualTo(before.checksum());
        assertThat(before.differencesTo(world.snapshot())).isEmpty();
    }

    @Test
    void aFactsFieldsAndWhatTheyHoldShowToo() {
        Snapshot start = world.snapshot();
        fight.signal(hero, "count");
        Snapshot counted = world.snapshot();
        world.restore(start);
        fight.signal(hero, "note");

        assertThat(world.checksum()).isNotEqualTo(counted.checksum());
        assertThat(counted.differencesTo(world.snapshot()))
                .containsExactly("facts[0].n: 1 -> 0", "facts[0].notes[0]: none -> \"seen\"");
    }

    @Test
    void attachmentsAndTheGamesOwnFactsDoNotCount() {
        long before = world.checksum();
        hero.attach("sprite");
        world.session().insert(new Object());

        assertThat(world.checksum()).isEqualTo(before);
    }

    @Test
    void aListenerCanTellWhatItHasHeardBefore() {
        List<String> heard = new ArrayList<>();
        world.onCue(cue -> heard.add(cue.values().get(0) + (world.repeated() ? " again" : "")));
        hero.damage(null, 1);
        Snapshot snapshot = world.snapshot();
        hero.damage(null, 1);
        world.tick();
        hero.damage(null, 2);
        world.tick();

        world.restore(snapshot);
        assertThat(world.replaying()).isTrue();
        hero.damage(null, 1);
        hero.damage(null, 1);
        world.tick();
        hero.damage(null, 3);
        world.tick();
        assertThat(world.replaying()).isFalse();
        hero.damage(null, 2);

        assertThat(heard).containsExactly("1", "1", "2", "1 again", "1", "3", "2");
    }

    @Test
    void aLoadIsNoReplay() {
        byte[] save = world.snapshot().toBytes();
        world.tick();
        world.restore(save);

        assertThat(world.replaying()).isFalse();
    }

    @Test
    void aRestoreSaysWhoHasGoneAndWhoIsBack() {
        List<Restoration> told = new ArrayList<>();
        world.onRestore(told::add);
        fight.spawn("twin");
        Snapshot snapshot = world.snapshot();
        Entity late = hero.spawn("imp");
        hero.kill();

        world.restore(snapshot);

        assertThat(told).containsExactly(new Restoration(List.of(late), List.of(hero)));
    }

    @Test
    void theGamesOwnStateIsCarried() {
        byte[] wave = {1};
        Subscription carrying = world.carry("wave", () -> wave, bytes -> wave[0] = bytes[0]);
        Snapshot snapshot = world.snapshot();
        wave[0] = 2;
        assertThat(snapshot.differencesTo(world.snapshot())).containsExactly("carried.wave: 01 -> 02");
        assertThat(world.checksum()).isNotEqualTo(snapshot.checksum());

        world.restore(snapshot.toBytes());
        assertThat(wave).containsExactly(1);
        assertThatThrownBy(() -> world.carry("wave", () -> wave, bytes -> {})).hasMessageContaining("already");
        carrying.cancel();
        wave[0] = 3;
        world.restore(snapshot);
        assertThat(wave).containsExactly(3);
    }

    @Test
    void theFingerprintFollowsWhatDecidesAFightAndNotWhereItLies(@TempDir Path folder) {
        String model = "name imp\nhealth 9\nanim idle\ndelay 5\nframe none\n";
        TextFiles.replace(folder.resolve("test.drl"), "\uFEFF" + PACK.replace("\n", "\r\n"));
        TextFiles.replace(folder.resolve("imp.txt"), "# An imp.\r\n" + model);
        RuleBook.builder().packText("test", PACK).compileTo(folder.resolve("test.jar"));
        Models imp = Models.parse(model);
        String usual = BOOK.newWorld(imp).fingerprint();

        assertThat(Stream.of("test.drl", "test.jar").map(folder::resolve))
                .map(pack -> RuleBook.builder()
                        .pack(pack)
                        .build()
                        .newWorld(Models.read(folder.resolve("imp.txt")))
                        .fingerprint())
                .containsOnly(usual);
        assertThat(List.of(
                        usual,
                        Fight.bookOf(PACK.replace("+ 1", "+ 2")).newWorld(imp).fingerprint(),
                        BOOK.newWorld(Models.parse(model.replace("5", "6"))).fingerprint(),
                        BOOK.newWorld(imp, WorldSettings.builder().seed(1).build())
                                .fingerprint(),
                        BOOK.newWorld(imp, WorldSettings.builder().lives(1).build())
                                .fingerprint(),
                        BOOK.newHostedWorld(imp, new IdleHost()).fingerprint()))
                .doesNotHaveDuplicates();
    }

    @Test
    void aProfileCountsEachRulesFirings() {
        RuleProfile profile = new RuleProfile();
        world.trace(profile);
        hero.damage(null, 1);
        hero.damage(null, 1);

        assertThat(profile.costs())
                .filteredOn(cost -> cost.rule().name().equals("Ouch"))
                .singleElement()
                .matches(cost -> cost.firings() == 2 && cost.time().toNanos() > 0);
        assertThat(profile.toString()).containsPattern("2 +[0-9.]+  Ouch \\(test\\)");
    }

    @Test
    void aTraceOfALiveWorldNeedsNothingButTrace() {
        TraceRecorder recorder = new TraceRecorder();
        world.trace(recorder);
        hero.damage(null, 5);

        assertThat(new TraceTree(recorder.trace(), Style.PLAIN, false).lines())
                .anyMatch(line -> line.contains("health: 100 -> 95"));
    }
}
