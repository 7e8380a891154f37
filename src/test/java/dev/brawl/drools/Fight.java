package dev.brawl.drools;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.brawl.RuleBook;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Models;
import dev.brawl.model.Problem;
import dev.brawl.world.Entity;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** A world for one test. Test packs wait for a timer named after the test, and say what they did with cues. */
public final class Fight {
    public static final Models MODELS = Models.parse(Stream.of("hero", "Boss", "imp", "twin", "endless", "garçon")
                    .map(Fight::model)
                    .toArray(String[]::new))
            .requireNoErrors();

    public final World world;

    /** Each cue as its name and values, parted by spaces. Entities appear by id. */
    public final List<String> cues = new ArrayList<>();

    public Fight(RuleBook book) {
        this(book.newWorld(MODELS));
    }

    public Fight(World world) {
        this.world = world;
        world.onCue(cue -> cues.add(Stream.concat(Stream.of(cue.name()), cue.values().stream())
                .map(value -> value instanceof Entity entity ? entity.getId() : String.valueOf(value))
                .collect(Collectors.joining(" "))));
    }

    /** A book of packs that lie beside this class. */
    public static RuleBook book(String... packs) {
        RuleBook.Builder builder = RuleBook.builder();
        Stream.of(packs).forEach(pack -> builder.packResource("dev/brawl/drools/" + pack + ".drl"));
        return builder.build();
    }

    public static RuleBook bookOf(String drl) {
        return RuleBook.builder().packText("test", drl).build();
    }

    /** The problems for which this load is refused. */
    public static List<Problem> problemsOf(ThrowingCallable load) {
        return catchThrowableOfType(BadInputException.class, load).getProblems();
    }

    public Entity spawn(String model) {
        return spawn(model, model, null);
    }

    public Entity spawn(String model, String id, Entity parent) {
        return world.spawn(Spawn.of(model).id(id).at(100, 0, 200).parent(parent));
    }

    /** Raises the entity's timer of this name, and returns the cues that it caused. */
    public List<String> signal(Entity entity, String timer) {
        cues.clear();
        entity.after(0, timer);
        world.tick();
        return List.copyOf(cues);
    }

    /** What follows this text in each cue that starts with it. */
    public List<String> cuesAfter(String start) {
        return cues.stream()
                .filter(cue -> cue.startsWith(start))
                .map(cue -> cue.substring(start.length()))
                .toList();
    }

    private static String model(String name) {
        StringBuilder text = new StringBuilder("name " + name + "\ntype enemy\nhealth 100\n");
        for (String animation : List.of("idle", "pain", "fall", "rise", "block", "attack1")) {
            text.append("anim " + animation + "\nloop " + (animation.equals("idle") ? 1 : 0));
            text.append("\noffset 10 60\nbbox 0 0 20 60\ndelay 5\nframe none\nframe none\n");
        }
        return text.toString();
    }
}
