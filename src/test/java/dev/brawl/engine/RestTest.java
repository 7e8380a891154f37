package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.event.Thought;
import dev.brawl.event.Ticked;
import dev.brawl.model.Models;
import dev.brawl.testing.IdleHost;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ticks pass over an entity that has nothing to do, and nothing may show it. */
class RestTest {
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

    /** Ticks are raised only for the models that a rule names, which no result or draw may show. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            model in ("A", "b");                                     a b
            model == "a" || ("C" == model || model in ("x"));        a c
            model == "a" || self.x > 150;                            a b c
            model not in ("a");                                      b c
            model in ("a", "b" + "");                                a b
            world.chance(1), model in ("b", "c"), model != "b";      c
            """)
    void aRuleGetsTheTicksOfEachModelThatItAllows(String test, String expected) {
        RuleBook book = RuleBook.builder()
                .packText(
                        "ticks", "rule Count when Ticked(" + test + ", $self : self) then $self.add(\"ticks\", 1); end")
                .build();
        Models models = Worlds.models(Stream.of("a", "b", "c")
                .map(name -> "name " + name + ";type enemy;health 9;anim idle;frame none")
                .toArray(String[]::new));
        try (World resting = book.newWorld(models);
                World wakeful = book.newWorld(models)) {
            wakeful.on(Ticked.class, event -> {});
            for (World world : List.of(resting, wakeful)) {
                world.spawn("a", 100, 0, 200);
                world.spawn("b", 200, 0, 200);
                world.spawn("c", 250, 0, 200);
                Worlds.tick(world, 21);
            }

            assertThat(resting.getEntities())
                    .filteredOn(each -> each.number("ticks") == 20)
                    .map(Entity::getModel)
                    .containsExactly(expected.split(" "));
            assertThat(resting.snapshot().differencesTo(wakeful.snapshot())).isEmpty();
        }
    }

    private static World world(boolean hosted) {
        return hosted
                ? Worlds.BOOK.newHostedWorld(Riot.MODELS, new IdleHost(), Riot.STAGE)
                : Worlds.BOOK.newWorld(Riot.MODELS, Riot.STAGE);
    }
}
