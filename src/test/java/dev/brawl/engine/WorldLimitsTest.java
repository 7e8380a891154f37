package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.engine.clock.Clock;
import dev.brawl.engine.state.Population;
import dev.brawl.event.Spawned;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldLimitsTest {
    private static final String PROP = "name prop;type none";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "anim idle;child_spawn_model cell",
                "anim idle;child_spawn_model cell;child_spawn_index 1;child_spawn_model cell",
                "anim spawn;subentity cell;spawnframe 0 0 0 0 0;summonframe 0 0 0 0 0",
                "anim idle;custstar cell;throwframe 0 0",
                "anim jump;frame none;anim idle;child_spawn_model cell;child_spawn_offset_y 9"
            })
    void aModelThatSpawnsItselfOnItsFirstFrameIsStopped(String animation) {
        try (World world = Worlds.with(PROP, "name cell;type enemy;health 1;" + animation + ";frame none")) {
            List<Spawned> spawns = Worlds.record(world, Spawned.class);

            assertThatThrownBy(() -> world.spawn("cell", 100, 0, 200))
                    .hasMessageContainingAll("32 deep", "model \"cell\"");

            assertThat(world.getEntities()).hasSizeBetween(33, 100).hasSameSizeAs(spawns);
            assertThat(world.spawn("prop", 100, 0, 200).exists()).isTrue();
        }
    }

    @Test
    void weaponsThatSwitchToEachOtherOnTheirFirstFramesSwitchOnce() {
        try (World world = Worlds.with(
                "name hero;type player;health 9;weapons sword axe;anim idle;frame none",
                "name sword;type none;anim idle;weaponframe 0 2;frame none",
                "name axe;type none;anim idle;weaponframe 0 1;frame none")) {
            Entity hero = world.spawn("hero", 100, 0, 200);

            hero.setWeapon(1);
            hero.animate("idle");

            assertThat(hero.getWeapon()).isEqualTo("axe");
        }
    }

    @Test
    void aFullWorldRefusesASpawnUntilThereIsRoom() {
        try (World world = Worlds.with(PROP)) {
            for (int i = 0; i < Population.MOST_ENTITIES; i++) {
                world.spawn("prop", 100, 0, 200);
            }

            assertThatThrownBy(() -> world.spawn("prop", 100, 0, 200)).hasMessageContaining("limit of 100000 entities");

            world.getEntities().get(0).kill();
            assertThat(world.spawn("prop", 100, 0, 200).exists()).isTrue();
        }
    }

    @Test
    void aModelThatKeepsDoublingFillsTheWorldAndIsRefusedOnce() {
        try (World world = Worlds.with(
                "name cell;type none;anim idle;loop 1;delay 1;frame none;child_spawn_model cell;frame none")) {
            world.spawn("cell", 100, 0, 200);

            assertThatThrownBy(() -> Worlds.tick(world, 200))
                    .hasMessageContainingAll("\"cell\"", "limit of 100000 entities")
                    .hasNoSuppressedExceptions();

            assertThat(world.getEntities().size()).isEqualTo(Population.MOST_ENTITIES);
        }
    }

    @Test
    void theClockStopsAtItsLastTickUntilTheLevelEnds() {
        try (World world = Worlds.with(PROP)) {
            Engine.of(world).level.now = Clock.LAST_TICK - 1;
            world.tick();

            assertThatThrownBy(world::tick).hasMessageContaining("1000000000 ticks");
            assertThatThrownBy(() -> world.advance(Duration.ofDays(60))).hasMessageContaining("cannot advance");

            world.endLevel();
            world.tick();
            assertThat(world.getTick()).isEqualTo(1);
        }
    }
}
