package dev.brawl.rollback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.RuleBook;
import dev.brawl.event.DamageApplied;
import dev.brawl.event.HitIncoming;
import dev.brawl.event.Spawned;
import dev.brawl.model.Attack;
import dev.brawl.model.Models;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.support.TextFiles;
import dev.brawl.world.Basemap;
import dev.brawl.world.Entity;
import dev.brawl.world.Pit;
import dev.brawl.world.Recording;
import dev.brawl.world.RuleException;
import dev.brawl.world.Snapshot;
import dev.brawl.world.Spawn;
import dev.brawl.world.Wall;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
    private static final Duration FRAME = Duration.ofNanos(16_666_667);
    private static final String PACK = """
            declare Grudge holder : Entity  blows : Deque end
            rule "Start" when then world.add("starts", 1); end
            rule "Meet" when Spawned($self : self) then insert(new Grudge($self, new ArrayDeque())); end
            rule "Remember" when DamageApplied($self : self, $force : force) Grudge(holder == $self, $blows : blows)
            then $blows.push(world.random(1, 9 + 0 / ($force - 13))); $self.set("blows", $blows.size()); end
            rule "Weather" when DamageApplied($self : self) $weather : String() then $self.set($weather, true); end
            """;
    private static final RuleBook BOOK =
            RuleBook.builder().packText("grudges", PACK).pack("encounter").build();
    private static final WorldSettings STAGE = WorldSettings.builder()
            .seed(-5)
            .width(900)
            .gravity(-0.13f)
            .pit(new Pit(700, 190, 30.5, 20, 1, 2, 3, 4))
            .wall(new Wall(800, 232, 20, 72, 50, 0, 0, 1))
            .basemap(new Basemap(300, 160, 50, 72, 0, 12, 30))
            .build();

    private final Random random = new Random(3);
    private World world = BOOK.newWorld(Replaying.MODELS, STAGE);

    @TempDir
    private Path folder;

    private Recording start() {
        world.spawn(Spawn.of("hero").id("hero").at(100, 0, 200));
        world.spawn("thug", 130, 0, 200);
        return world.record();
    }

    private void play(int frames) {
        for (int i = 0; i < frames; i++) {
            for (Entity fighter : world.getEntities()) {
                fighter.walk(random.nextInt(-1, 2) * random.nextDouble(), 0);
                if (fighter.isIdling() && world.chance(0.05)) {
                    fighter.attack("attack1");
                }
            }
            world.advance(FRAME);
        }
    }

    @Test
    void theLastTenSecondsReplayFromTheMiddleOfAFight() {
        Recording recording = start();
        play(2000);

        String text = Replaying.assertExact(world, recording, folder);

        assertThat(world.find("thug#1").number("blows")).isPositive();
        assertThat(text)
                .contains(
                        "  - walk: {entity: hero, x: ",
                        "packs: [\"bug report.files/pack-1/grudges/grudges.drl\", encounter]");
        assertThat(text.lines()
                        .filter(line -> line.contains("- wait:"))
                        .mapToInt(line -> Integer.parseInt(line.substring(10)))
                        .sum())
                .isBetween(2000, 2200);
    }

    @Test
    void aRollbackLeavesOnlyTheRunThatStood() {
        Recording recording = start();
        for (int i = 0; i < 100; i++) {
            Snapshot before = world.snapshot();
            world.find("hero").set("mistaken", true);
            play(8);
            world.restore(before);
            play(3);
        }

        assertThat(Replaying.assertExact(world, recording, folder)).doesNotContain("mistaken", "state-");
    }

    @Test
    void statesInARowAreStoredAsOneAndCrowdOutNothing() {
        Recording recording = start();
        Entity hero = world.find("hero");
        hero.jump();
        for (int i = 0; i < 500; i++) {
            hero.set("bag", new ArrayList<>(List.of(i)));
        }

        assertThat(Replaying.assertExact(world, recording, folder))
                .contains("jump: {entity: hero}", "state-1.save")
                .doesNotContain("state-2.save");
    }

    @Test
    void aStateThatIsStillToBeStoredFollowsARollback() {
        Recording recording = start();
        Entity hero = world.find("hero");
        hero.set("bag", new ArrayList<>(List.of("key")));
        Snapshot before = world.snapshot();
        hero.set("bag", new ArrayList<>(List.of("mistaken")));
        world.restore(before);
        play(2);

        assertThat(Replaying.assertExact(world, recording, folder))
                .contains("state-1.save")
                .doesNotContain("state-2.save");
    }

    @Test
    void whatNoCommandSaysIsStoredAsAState() {
        Recording recording = start();
        Entity hero = world.find("hero");
        world.on(HitIncoming.class, hit -> hit.setForce(2));
        world.on(DamageApplied.class, hit -> world.add("heard", 1));
        world.on(Spawned.class, spawned -> spawned.getSelf().attach("sprite"));
        world.hit(world.spawn("thug", 90, 0, 200), hero, Attack.of(20));
        world.tick();
        hero.set("bag", new ArrayList<>(List.of("key")));
        world.tick();
        assertThatThrownBy(() -> hero.animate("none")).isInstanceOf(IllegalArgumentException.class);
        play(5);
        world.restore(world.snapshot().toBytes());
        world.tick();

        assertThat(Replaying.assertExact(world, recording, folder)).contains("state-4.save");
    }

    @Test
    void theGamesPlainFactsAreReplayed() {
        Recording recording = start();
        world.session().insert("rain");
        world.find("hero").damage(null, 1);
        recording.save(folder.resolve("rain.yaml"));

        assertThat(TextFiles.read(folder.resolve("rain.yaml"))).contains("rain: true");
        List<ScenarioResult> results = new ArrayList<>();
        Suite.builder().paths(List.of(folder)).build().test(results::add);
        assertThat(results).singleElement().matches(ScenarioResult::isPassed);
    }

    @Test
    void aRuleThatFailsFailsInTheReplay() {
        Recording recording = start();
        assertThatThrownBy(() -> world.find("hero").damage(null, 13)).isInstanceOf(RuleException.class);
        play(2);

        assertThat(Replaying.assertExact(world, recording, folder))
                .contains("expect: {error: \"rule \\\"Remember\\\"\"}");
    }

    @Test
    void packsAndModelsThatHaveFilesAreNamed() {
        Path pack = folder.resolve("rules/grudges.drl");
        TextFiles.replace(pack, PACK);
        world = RuleBook.builder().pack(pack).build().newWorld(Models.read(Path.of("scenarios/models/pet.txt")));
        Recording recording = world.record();
        world.spawn("pet", 100, 0, 200).damage(null, 1);

        assertThat(Replaying.assertExact(world, recording, folder))
                .contains("[\"rules/grudges.drl\"]", "models/pet.txt");
    }

    @Test
    void modelsWithScriptsAreCopiedWithThem() {
        String model =
                "name thug\ntype enemy\nhealth 50\nonspawnscript @script\nvoid main() { setglobalvar(\"seen\", 4); }\n@end_script\nanim idle\nframe none";
        world = BOOK.newWorld(Models.parse(model));
        Recording recording = world.record();
        int before = world.getVars().size();
        world.spawn("thug", 100, 0, 200);

        assertThat(world.getVars()).hasSizeGreaterThan(before);
        Replaying.assertExact(world, recording, folder);
    }

    @Test
    void aBusyGameKeepsNoMoreThanAScenarioCanHold() {
        Recording recording = start();
        for (int i = 0; i < 60_000; i++) {
            world.find("hero").moveTo(100 + i % 7, 0, 200);
        }

        assertThat(Replaying.assertExact(world, recording, folder).lines()).hasSizeBetween(10_000, 20_100);
    }

    @Test
    void aReloadStartsItAgainAndClosingEndsIt() {
        Recording recording = start();
        play(10);
        RuleBook.builder().build().reload(world);
        world.tick();

        assertThat(Replaying.assertExact(world, recording, folder)).doesNotContain("walk:", "packs:");
        recording.close();
        assertThatThrownBy(() -> recording.save(folder.resolve("late.yaml"))).hasMessageContaining("has ended");
    }
}
