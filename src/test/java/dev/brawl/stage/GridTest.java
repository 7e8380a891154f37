package dev.brawl.stage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.engine.Worlds;
import dev.brawl.event.HitAttempted;
import dev.brawl.model.Box;
import dev.brawl.model.Facing;
import dev.brawl.model.Role;
import dev.brawl.world.Entity;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GridTest {
    private static final int BODIES = 3;

    @Property(tries = 60, seed = "1")
    void anAttackFindsWhatAScanOfAllEntitiesFinds(@ForAll long seed) {
        Random random = new Random(seed);
        int spread = 100 << random.nextInt(7);
        try (World world = Worlds.with(models(random, spread))) {
            List<Entity> found = new ArrayList<>();
            world.on(HitAttempted.class, hit -> {
                hit.cancel();
                if (hit.getRole() == Role.RECIPIENT) {
                    found.add(hit.getSelf());
                }
            });
            Entity blade = world.spawn("blade", 0, 0, 200);
            world.tick();
            for (int round = 0; round < 20; round++) {
                stir(world, blade, random, spread);
                List<Entity> expected = scan(world, blade);
                found.clear();

                world.tick();

                assertThat(found).isEqualTo(expected);
            }
        }
    }

    /** The blade has the first slot, so it strikes before anyone else changes frame. */
    private static List<Entity> scan(World world, Entity blade) {
        Box attack = world.frameOf(blade).getAttackBoxes().get(0).getBox();
        return world.getEntities().stream()
                .filter(entity -> world.frameOf(entity).getBodyBoxes().stream()
                        .anyMatch(body -> Overlap.exists(blade, attack, entity, body)))
                .toList();
    }

    private static void stir(World world, Entity blade, Random random, int spread) {
        for (int i = 0; i < 15; i++) {
            world.spawn(Spawn.of("body" + random.nextInt(BODIES)).at(random.nextDouble(-spread, spread), 0, 200));
        }
        for (Entity entity : world.getEntities()) {
            switch (random.nextInt(10)) {
                case 0 -> entity.moveTo(random.nextDouble(-spread, spread), 0, 200);
                case 1 -> entity.setVelocity(random.nextDouble(-200, 200), 0, 0);
                case 2 -> entity.setFacing(Facing.values()[random.nextInt(2)]);
                case 3 -> {
                    if (!entity.equals(blade)) {
                        entity.kill();
                    }
                }
                default -> {}
            }
        }
    }

    private static String[] models(Random random, int spread) {
        String head = ";health 9;offscreenkill 99999;anim idle;loop 1;delay 2";
        List<String> models = new ArrayList<>();
        models.add("name blade;type trap" + head + ";attack " + box(random, spread) + " 1;frame none");
        for (int i = 0; i < BODIES; i++) {
            models.add("name body" + i + ";type enemy" + head + ";bbox " + box(random, 40) + ";frame none;bbox "
                    + box(random, 300) + ";frame none");
        }
        return models.toArray(String[]::new);
    }

    private static String box(Random random, int size) {
        return random.nextInt(-size, size) + " 0 " + random.nextInt(1, size) + " 60";
    }
}
