package dev.brawl.bench;

import dev.brawl.RuleBook;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** A tick of 1,000 idle fighters, with rules on the frames and thinks of one of them. */
public class ThinkBenchmark extends Measured {
    private static final String RULES = """
            rule "Think" when Thought(CHOICE, $self : self) then $self.add("thinks", 1); end
            rule "Frame" when FrameStarted(CHOICE, $self : self) then $self.add("frames", 1); end
            """;

    /** What the rules choose that one by. With none, there are no such rules. */
    @Param({"none", "model", "models", "variable"})
    public String choice;

    private World world;
    private Entity hero;

    @Setup
    public void prepare() {
        RuleBook.Builder book = RuleBook.builder();
        if (!choice.equals("none")) {
            String test = switch (choice) {
                case "model" -> "model == \"hero\"";
                case "models" -> "model in (\"hero\", \"pet\")";
                default -> "self.has(\"chosen\")";
            };
            book.packText("chosen", RULES.replace("CHOICE", test));
        }
        world = book.build().newWorld(Arena.MODELS, Arena.WIDE);
        hero = Arena.heroes(world, 1)[0];
        hero.set("chosen", true);
        Arena.thugs(world, 999);
        Arena.prime(100, this::tick);
    }

    @Benchmark
    public void tick() {
        world.tick();
    }

    @TearDown
    public void check() {
        Arena.require(choice.equals("none") || (hero.has("thinks") && hero.has("frames")), "run its rules");
        world.close();
    }
}
