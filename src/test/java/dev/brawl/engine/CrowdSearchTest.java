package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.event.decision.ContactMade;
import dev.brawl.event.decision.FactionTest;
import dev.brawl.model.EntityType;
import dev.brawl.world.Entity;
import dev.brawl.world.Snapshot;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Searches in a crowd use an index, and pass over whole sides. They find what a scan finds. */
class CrowdSearchTest {
    private static final int CROWD = 120;

    /** A restore empties the index, so the searches that follow one scan. */
    @Property(tries = 10, seed = "1")
    void theIndexFindsTheFoesThatAScanFinds(@ForAll long seed) {
        try (World world = Worlds.BOOK.newWorld(Riot.MODELS, Riot.STAGE)) {
            Riot riot = new Riot(world, seed, CROWD);
            Random random = new Random(seed);
            for (int round = 0; round < 5; round++) {
                riot.play();
                world.getEntities().forEach(CrowdSearchTest::foesOf);
                disturb(world, random);
                List<Entity> seekers = List.copyOf(world.getEntities());
                List<List<Entity>> indexed =
                        seekers.stream().map(CrowdSearchTest::foesOf).toList();
                Snapshot moment = world.snapshot();

                for (int i = 0; i < seekers.size(); i += 3) {
                    world.restore(moment);
                    assertThat(indexed.get(i)).isEqualTo(foesOf(seekers.get(i)));
                }
            }
        }
    }

    /** No side is passed over while a listener asks for the tests of factions. */
    @Property(tries = 6, seed = "1")
    void aMeleeIsTheSameWithEveryContactTested(@ForAll long seed) {
        try (World quick = Worlds.BOOK.newWorld(Riot.MODELS, Riot.STAGE);
                World thorough = Worlds.BOOK.newWorld(Riot.MODELS, Riot.STAGE)) {
            thorough.on(FactionTest.class, test -> {});
            Riot one = new Riot(quick, seed, CROWD);
            Riot other = new Riot(thorough, seed, CROWD);
            for (int round = 0; round < 12; round++) {
                one.charge();
                other.charge();

                assertThat(quick.snapshot().differencesTo(thorough.snapshot())).isEmpty();
            }
        }
    }

    @Test
    void aListenerHearsEachContactBetweenAllies() {
        try (World world = Worlds.with(
                "name guard;type enemy;health 9;anim idle;loop 1;bbox -9 -60 18 60;attack 0 -50 30 20 1;frame none")) {
            for (int i = 0; i < CROWD; i++) {
                world.spawn("guard", 100, 0, 200);
            }
            Worlds.tick(world, 3);
            List<ContactMade> contacts = Worlds.record(world, ContactMade.class);

            world.tick();

            assertThat(contacts).hasSize(CROWD * (CROWD - 1));
        }
    }

    private static List<Entity> foesOf(Entity seeker) {
        return Arrays.asList(seeker.findNearestFoe(), seeker.findTarget(), seeker.findTarget("attack1"));
    }

    private static void disturb(World world, Random random) {
        List<Entity> all = new ArrayList<>(world.getEntities());
        for (int i = 0; i < 3; i++) {
            all.get(random.nextInt(all.size())).moveTo(random.nextInt(600), 0, 200);
            all.get(random.nextInt(all.size())).assign(Entity.TYPE, EntityType.NPC);
            all.get(random.nextInt(all.size())).kill();
            world.spawn("thug", random.nextInt(600), 0, 200);
        }
    }
}
