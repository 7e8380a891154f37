package dev.brawl.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.event.DamageApplied;
import dev.brawl.event.HookEvent;
import dev.brawl.event.Spawned;
import dev.brawl.model.Animation;
import dev.brawl.model.Attack;
import dev.brawl.model.Box;
import dev.brawl.model.EntityType;
import dev.brawl.model.Frame;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.world.Cue;
import dev.brawl.world.Entity;
import dev.brawl.world.Spawn;
import dev.brawl.world.Subscription;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorldApiTest {
    @AutoClose
    private final World world = Arena.NATIVE.newWorld(Arena.MODELS);

    private final List<String> heard = new ArrayList<>();

    @Test
    void modelsBuiltInCodeFight() {
        Frame still = Frame.of(10).body(Box.of(-10, 0, 20, 60));
        Frame punch = still.attack(Box.of(10, 40, 30, 10), Attack.of(8));
        Models models = Models.of(Stream.of(EntityType.PLAYER, EntityType.ENEMY)
                .map(type -> Model.builder()
                        .name(type.name())
                        .type(type)
                        .health(8)
                        .animation(Animation.looping("idle", still))
                        .animation(Animation.of("attack1", still, punch))
                        .build())
                .toList());
        try (World coded = Arena.NATIVE.newWorld(models)) {
            Entity player = coded.spawn("player", 100, 0, 200);
            coded.spawn("enemy", 130, 0, 200);
            player.attack("attack1");
            coded.advance(Duration.ofSeconds(5));
            assertThat(coded.getEntities()).containsExactly(player);
            assertThat(player.isIdling()).isTrue();
        }
    }

    @Test
    void aModuleLoadsFromInsideAJar(@TempDir Path folder) throws IOException {
        Path jar = folder.resolve("my game.jar");
        try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            Files.createDirectories(zip.getPath("data/chars"));
            Files.writeString(zip.getPath("data/models.txt"), "load ogre data/chars/Ogre.txt\n");
            Files.writeString(zip.getPath("data/chars/ogre.txt"), "name ogre\ntype enemy\n" + Arena.FIGHTER);
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null);
                World loaded = Arena.NATIVE.newWorld(Models.readResources(loader, "data/models.txt"))) {
            assertThat(loaded.spawn("ogre", 100, 0, 200).getHealth()).isEqualTo(60);
        }
    }

    @Test
    void listenersHearTheirTypesInOrderAndMayCommand() {
        Entity thug = world.spawn("thug", 100, 0, 200);
        world.on(HookEvent.class, event -> heard.add(event.getClass().getSimpleName()));
        world.on(DamageApplied.class, damage -> {
            heard.add("second");
            thug.spawn("imp");
            thug.setHealth(1);
        });
        thug.damage(null, 100);
        assertThat(heard).containsExactly("DamageApplied", "second", "Spawned", "PainSelected");
    }

    @Test
    void cancellingEndsOnlyThatSubscription() {
        Consumer<Spawned> listener = spawned -> heard.add(spawned.getModel());
        Subscription first = world.on(Spawned.class, listener);
        world.on(Spawned.class, listener);
        first.cancel();
        first.cancel();
        world.spawn("thug", 100, 0, 200);
        assertThat(heard).containsExactly("thug");
    }

    @Test
    void cuesCarryTheirEntityValuesAndTick() {
        List<Cue> cues = new ArrayList<>();
        world.onCue(cues::add);
        Entity thug = world.spawn("thug", 100, 0, 200);
        thug.cue("roar", 3, "loud");
        world.tick();
        world.cue("bell");
        assertThat(cues)
                .containsExactly(new Cue("roar", thug, List.of(3, "loud"), 0), new Cue("bell", null, List.of(), 1));
    }

    @Test
    void advanceKeepsTheRemainder() {
        for (int frame = 0; frame < 60; frame++) {
            world.advance(Duration.ofNanos(16_666_667));
        }
        assertThat(world.getTick()).isEqualTo(World.TICKS_PER_SECOND);
        assertThatThrownBy(() -> world.advance(Duration.ofMillis(-1))).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void theSeedAloneDecidesChance() {
        assertThat(rolls(1)).isEqualTo(rolls(1)).isNotEqualTo(rolls(2));
    }

    @Test
    void anAttachmentIsThereForSpawnedAndPassesToTheNextLife() {
        world.on(
                Spawned.class,
                spawned -> heard.add(spawned.getSelf() + " " + spawned.getSelf().getAttachment()));
        world.spawn(Spawn.of("hero").at(100, 0, 200).attach("pad 1")).damage(null, 100);
        world.advance(Duration.ofSeconds(10));
        assertThat(heard).containsExactly("hero#1 pad 1", "hero#2 pad 1");
    }

    @Test
    void aSecondThreadIsRefusedOnlyWhileTheFirstIsInside() {
        world.on(
                Spawned.class,
                spawned -> assertThatThrownBy(CompletableFuture.runAsync(world::tick)::join)
                        .hasMessageContaining("one thread at a time"));
        world.spawn("thug", 100, 0, 200);
        CompletableFuture.runAsync(world::tick).join();
        assertThat(world.getTick()).isOne();
    }

    @Test
    void threadsShareABookAndModels() {
        List<String> alone = fight();
        List<CompletableFuture<List<String>>> together = IntStream.range(0, 4)
                .mapToObj(i -> CompletableFuture.supplyAsync(WorldApiTest::fight, work -> new Thread(work).start()))
                .toList();
        assertThat(together).map(CompletableFuture::join).containsOnly(alone);
    }

    @Test
    void aClosedWorldRefusesCommands() {
        world.close();
        assertThatThrownBy(world::tick).hasMessageContaining("closed");
    }

    private static List<String> fight() {
        try (World own = Arena.NATIVE.newWorld(Arena.MODELS)) {
            RandomFight fight = new RandomFight(own, 5);
            return IntStream.range(0, 100)
                    .mapToObj(fight::play)
                    .flatMap(List::stream)
                    .toList();
        }
    }

    private static List<Integer> rolls(long seed) {
        try (World seeded = Arena.NATIVE.newWorld(
                Arena.MODELS, WorldSettings.builder().seed(seed).build())) {
            return Stream.generate(() -> seeded.random(1, 1000)).limit(5).toList();
        }
    }
}
