package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.event.Thought;
import dev.brawl.event.Ticked;
import dev.brawl.world.Entity;
import dev.brawl.world.Host;
import dev.brawl.world.World;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Ticks pass over an entity that has nothing to do, and nothing may show it. */
class RestTest {
    private static final Host IDLE_HOST = new Host() {
        @Override
        public void play(Entity entity, String animation, int frame) {}

        @Override
        public void velocity(Entity entity, float x, float y, float z) {}

        @Override
        public void teleport(Entity entity, float x, float y, float z) {}
    };

    /** Nobody rests while a listener asks for every tick. */
    @Property(tries = 60, seed = "1")
    void aFightIsTheSameWithoutRests(@ForAll long seed, @ForAll boolean hosted) {
        try (World resting = world(hosted);
                World wakeful = world(hosted)) {
            wakeful.on(Ticked.class, event -> {});
            Riot one = new Riot(resting, seed, 12);
            Riot other = new Riot(wakeful, seed, 12);
            for (int round = 0; round < 200; round++) {
                one.play();
                other.play();
                if (round % 5 == 0) {
                    assertThat(resting.snapshot().differencesTo(wakeful.snapshot()))
                            .isEmpty();
                }
            }
        }
    }

    @Test
    void aListenerThatComesLateHearsTheNextThink() {
        try (World world = world(false)) {
            world.spawn("thug", 100, 0, 200);
            Worlds.tick(world, 20);
            List<Thought> thoughts = Worlds.record(world, Thought.class);

            Worlds.tick(world, 10);

            assertThat(thoughts).hasSize(5);
        }
    }

    private static World world(boolean hosted) {
        return hosted
                ? Worlds.BOOK.newHostedWorld(Riot.MODELS, IDLE_HOST, Riot.STAGE)
                : Worlds.BOOK.newWorld(Riot.MODELS, Riot.STAGE);
    }
}
