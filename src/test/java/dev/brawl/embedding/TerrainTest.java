package dev.brawl.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.engine.Worlds;
import dev.brawl.event.Obstructed;
import dev.brawl.model.Axis;
import dev.brawl.model.Barrier;
import dev.brawl.model.Models;
import dev.brawl.testing.IdleHost;
import dev.brawl.world.Entity;
import dev.brawl.world.Snapshot;
import dev.brawl.world.Terrain;
import dev.brawl.world.Wall;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What scenarios cannot reach: a game's own geometry, a host's reports, snapshots, and the index. */
class TerrainTest {
    private static final Models MODELS = Models.read(Stream.of("walker", "lift", "crate")
            .map(name -> Path.of("scenarios/terrain", name + ".txt"))
            .toArray(Path[]::new));

    @Test
    void aGamesOwnTilesStopAndBearAndMayChange() {
        Map<Integer, Wall> tiles =
                new HashMap<>(Map.of(8, new Wall(128, 0, 16, 999, 50), 3, new Wall(48, 0, 16, 999, 20)));
        Terrain map = (x, z) -> tiles.get((int) Math.floor(x / 16));
        try (World world = Arena.NATIVE.newWorld(
                MODELS, WorldSettings.builder().terrain(map).build())) {
            Entity walking = world.spawn("walker", 100, 0, 200);
            Entity standing = world.spawn("walker", 50, 40, 200);
            walking.walk(1, 0);
            Worlds.tick(world, 200);
            assertThat(walking.getX()).isEqualTo(127.5f);
            assertThat(standing.getY()).isEqualTo(20);
            assertThat(world.floorAt(130, 200)).isEqualTo(50);

            tiles.clear();
            Worlds.tick(world, 100);
            assertThat(walking.getX()).isEqualTo(177.5f);
            assertThat(standing.getY()).isZero();
        }
    }

    @Test
    void aHostsReportIsAnEventAndAFallReactsOnce() {

        try (World world = Arena.NATIVE.newHostedWorld(MODELS, new IdleHost())) {
            List<Obstructed> stops = Worlds.record(world, Obstructed.class);
            Entity crate = world.spawn("crate", 140, 0, 200);
            Entity first = world.spawn("walker", 100, 0, 200);
            Entity second = world.spawn("walker", 100, 0, 200);
            first.knockOver(1, 3, 0);
            second.knockOver(1, 3, 0);

            world.obstructed(second, Barrier.OBSTACLE, Axis.Z, crate);
            world.hitWall(first);
            world.hitWall(second);

            assertThat(stops).extracting(Obstructed::getOther).containsExactly(crate, null, null);
            assertThat(first.getAnimation()).isEqualTo("hitwall");
            assertThat(second.getAnimation()).isEqualTo("fall");
        }
    }

    @Test
    void aRideGoesOnInTheSameWayAfterARollbackAndFromASave() {
        WorldSettings stage =
                WorldSettings.builder().wall(new Wall(200, 160, 40, 72, 100)).build();
        try (World world = Arena.NATIVE.newWorld(MODELS, stage);
                World other = Arena.NATIVE.newWorld(MODELS, stage)) {
            world.spawn("walker", 100, 20, 200);
            Entity lift = world.spawn("lift", 100, 0, 200);
            lift.setVelocity(1, 0, 0);
            world.spawn("crate", 60, 0, 170);
            world.spawn("walker", 10, 0, 170).walk(1, 0);
            Worlds.tick(world, 30);
            Snapshot snapshot = world.snapshot();
            List<String> unbroken = play(world);
            assertThat(unbroken)
                    .contains("walker#1 199.0 20.0 lift#1", "walker#1 199.0 0.0 null", "walker#2 30.0 0.0 null");

            world.getEntities().forEach(Entity::kill);
            world.spawn("lift", 130, 10, 200);
            world.restore(snapshot);
            other.restore(snapshot.toBytes());

            assertThat(play(world)).isEqualTo(unbroken);
            assertThat(play(other)).isEqualTo(unbroken);
        }
    }

    @Test
    void theIndexFindsWhatASearchOfEverythingFinds() {
        Random random = new Random(1);
        WorldSettings.WorldSettingsBuilder stage = WorldSettings.builder();
        for (int i = 0; i < 200; i++) {
            int width = i % 50 == 0 ? 30_000 : random.nextInt(300);
            stage.wall(new Wall(
                    random.nextInt(-20_000, 20_000),
                    160,
                    width,
                    72,
                    1 + i,
                    random.nextInt(-200, 200),
                    random.nextInt(-200, 200),
                    0));
        }
        try (World world = Arena.NATIVE.newWorld(MODELS, stage.build())) {
            for (int i = 0; i < 200; i++) {
                Entity lift = world.spawn("lift", random.nextInt(-20_000, 20_000), 1000 + i, 200);
                if (i % 2 == 0) {
                    lift.moveTo(random.nextInt(-20_000, 20_000), lift.getY(), 200);
                } else if (i % 5 == 0) {
                    lift.kill();
                }
            }
            for (int i = 0; i < 5000; i++) {
                int x = random.nextInt(-20_000, 20_000);
                int z = random.nextInt(160, 232);
                assertThat(world.wallAt(x, z))
                        .isEqualTo(world.getSettings().getWalls().stream()
                                .filter(wall -> wall.covers(x, z))
                                .max(Comparator.comparing(Wall::height))
                                .orElse(null));
                assertThat(world.platformAt(x, z))
                        .isEqualTo(world.getEntities().stream()
                                .filter(lift -> Math.abs(lift.getX() - x) <= 40 && Math.abs(200 - z) <= 20)
                                .max(Comparator.comparing(Entity::getY))
                                .orElse(null));
            }
        }
    }

    private static List<String> play(World world) {
        List<String> states = new ArrayList<>();
        for (int tick = 0; tick < 400; tick++) {
            world.tick();
            world.getEntities()
                    .forEach(each ->
                            states.add(each + " " + each.getX() + " " + each.getY() + " " + each.getPlatform()));
        }
        return states;
    }
}
