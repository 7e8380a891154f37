package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.model.Facing;
import dev.brawl.world.Entity;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The game's AI and the rules both want to walk a follower. */
class SteeredFollowerTest {
    @AutoClose
    private final World world = Worlds.with(
            "name hero;type npc;health 9",
            "name pet;type npc;health 9;subtype follow;anim idle;range 0 150;frame none;anim walk;frame none");

    private final Entity hero = world.spawn("hero", 200, 0, 200);
    private final Entity pet = world.spawn(Spawn.of("pet").at(150, 0, 200).parent(hero));

    @Test
    void itGoesWhereTheGameWalksItAndStaysThere() {
        pet.walk(-1, 0);
        Worlds.tick(world, 41);
        assertThat(pet.getX()).isEqualTo(130);
        assertThat(pet.getFacing()).isEqualTo(Facing.LEFT);

        pet.walk(0, 0);
        Worlds.tick(world, 50);
        assertThat(pet.getX()).isEqualTo(130);
        assertThat(pet.getFacing()).isEqualTo(Facing.RIGHT);
    }

    @Test
    void itFollowsAgainWhenLetGoOutOfRange() {
        pet.walk(-1, 0);
        Worlds.tick(world, 121);
        assertThat(pet.getX()).isEqualTo(90);

        pet.walk(0, 0);
        Worlds.tick(world, 250);
        assertThat(pet.getX()).isEqualTo(200);
    }

    @Test
    void itIsStillRecalled() {
        pet.walk(-1, 0);
        Worlds.tick(world, 220);

        assertThat(pet.getX()).isEqualTo(200);
    }
}
