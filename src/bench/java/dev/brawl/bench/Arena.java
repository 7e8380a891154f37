package dev.brawl.bench;

import dev.brawl.RuleBook;
import dev.brawl.model.Facing;
import dev.brawl.model.ModelText;
import dev.brawl.model.Models;
import dev.brawl.support.TextFiles;
import dev.brawl.world.Entity;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** The models, rules and crowds that the benchmarks share. Run from the project's root. */
final class Arena {
    private static final Path CONFORMANCE_MODELS = Path.of("scenarios/conformance/models");
    private static final String IMMORTAL = "health 2000000000";
    private static final String MOVES = """
            anim follow1
              offset 10 60
              bbox 0 0 20 60
              delay 5
              frame none
              attack 20 0 50 60 1 0 0 0 0 0
              frame none
              frame none
            anim follow3
              custbomb bomb
              tossframe 0 40
              delay 5
              frame none
            """;

    static final Models MODELS = Models.merge(List.of(
                    variant("fighter", "hero", "type npc\n" + IMMORTAL, MOVES),
                    variant("fighter", "thug", IMMORTAL, ""),
                    variant("fighter", "pet", "type npc\nchild_follow_offset_x -20", ""),
                    variant("prop", "nest", "summonkill 2", ""),
                    variant("prop", "egg", "", ""),
                    variant("prop", "block", "", "anim idle\nplatform 0 0 0 0 50 50 20 30\nframe none"),
                    variant("bomb", "bomb", "", "")))
            .requireNoErrors();

    /** Wide enough that nobody is out of bounds. */
    static final WorldSettings WIDE = WorldSettings.builder().width(2_000_000).build();

    private Arena() {}

    static RuleBook.Builder referencePack() {
        return RuleBook.builder().packResource("reference.drl");
    }

    /** A hero, and a thug whose scripts do what the reference pack does. */
    static Models scriptedModels() {
        String scripts = TextFiles.resource(Arena.class, "/reference-scripts.txt");
        return Models.merge(
                List.of(Models.of(MODELS.get("hero")), variant("fighter", "thug", IMMORTAL + "\n" + scripts, "")));
    }

    /** Fighters that never die, 100 apart. Every second one has armor. */
    static Entity[] thugs(World world, int count) {
        Entity[] thugs = new Entity[count];
        for (int i = 0; i < count; i++) {
            thugs[i] = world.spawn(Spawn.of("thug").at(100 * i + 30, 0, 200).facing(Facing.LEFT));
            if (i % 2 == 0) {
                thugs[i].set("armor", true);
            }
        }
        return thugs;
    }

    /** One within reach of each of those thugs. */
    static Entity[] heroes(World world, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> world.spawn("hero", 100 * i, 0, 200))
                .toArray(Entity[]::new);
    }

    /** Spawns a summonkill 2 prop with ten children, and removes it. */
    static void cascade(World world) {
        Entity nest = world.spawn("nest", 100, 0, 200);
        for (int i = 0; i < 10; i++) {
            nest.spawn(Spawn.of("egg").parent(nest));
        }
        nest.kill();
    }

    /** Takes the first steps during set-up, so that the check afterwards holds however short the run is. */
    static void prime(int steps, Runnable step) {
        IntStream.range(0, steps).forEach(i -> step.run());
    }

    /** A benchmark that did not do its work has no result. */
    static void require(boolean done, String work) {
        if (!done) {
            throw new IllegalStateException("the benchmark did not " + work);
        }
    }

    private static Models variant(String base, String name, String header, String append) {
        return Models.variant(
                ModelText.read(CONFORMANCE_MODELS.resolve(base + ".txt")),
                name,
                List.of(ModelText.of(header, name, 1)),
                List.of(),
                List.of(ModelText.of(append, name, 1)));
    }
}
