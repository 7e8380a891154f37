package dev.brawl.bench;

import dev.brawl.RuleBook;
import dev.brawl.model.Models;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Work on a world that could cost the square of its size. Ten times the size should take about ten times as long. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
public class GrowthBenchmark extends Measured {
    private static final String HIT = "DamageApplied($self : self) ";
    private static final String EACH = "$each : Entity(model == \"thug\") ";

    /** For the cases that have a rule of their own, its conditions. */
    private static final Map<String, String> CONDITIONS = Map.of(
            "each-and-not",
            HIT + EACH + "not Entity(has(\"shield\"))",
            "each-and-accumulate",
            HIT + EACH + "accumulate(Entity(model == \"thug\"); $count : count())",
            "last-one",
            "RemovalStarted($self : self) not Entity(type == EntityType.ENEMY, this != $self)",
            "count-left",
            "RemovalStarted(world.entitiesOf(\"thug\").size() == 1)");

    private static final String BLOWS = """
            declare Blow @role(event) @expires(25s) end
            rule Note when DamageApplied() then insert(new Blow()); end
            """;

    private static final String BODY = "health 2000000000\nanim idle\nloop 1\nbbox 0 0 20 60\nframe none\n";
    private static final Models MODELS = Models.parse(
                    "name thug\ntype enemy\n" + BODY
                            + "anim attack1\nloop 1\nbbox 0 0 20 60\nattack 0 0 30 60 1\nframe none",
                    "name archer\ntype player\nknife seeker\n" + BODY + "anim attack1\nshootframe 0 0\nframe none",
                    "name seeker\ntype none\nsubtype chase\nspeed 3\nanim idle\nloop 1\nframe none")
            .requireNoErrors();

    @Param({
        "encounter",
        "cleanup",
        "summon-slots",
        "damage-sharing",
        "each-and-not",
        "each-and-accumulate",
        "last-one",
        "count-left",
        "homing",
        "attack-boxes",
        "timers",
        "variables",
        "owner-chain",
        "worlds",
        "save-and-load",
        "recorded-lists",
        "expiring-facts"
    })
    public String work;

    @Param({"500", "5000"})
    public int size;

    private RuleBook book;
    private World world;
    private List<Entity> thugs;
    private Runnable measured;

    @Setup
    public void compile() {
        RuleBook.Builder builder = RuleBook.builder();
        if (CONDITIONS.containsKey(work)) {
            builder.packText(work, "rule Count when " + CONDITIONS.get(work) + " then world.add(\"count\", 1); end");
        } else if (work.equals("expiring-facts")) {
            builder.packText(work, BLOWS);
        }
        book = (RuleBook.shippedPacks().contains(work) ? builder.pack(work) : builder).build();
    }

    @Setup(Level.Invocation)
    public void prepare() {
        world = book.newWorld(MODELS, Arena.WIDE);
        thugs = times(i -> world.spawn("thug", 40 * i, 0, 200));
        Collections.shuffle(thugs, new Random(1));
        measured = arrange(world.spawn("archer", 100, 0, 170));
    }

    @Benchmark
    public void run() {
        measured.run();
    }

    @TearDown(Level.Invocation)
    public void close() {
        Arena.require(!CONDITIONS.containsKey(work) || world.number("count") > 0, "fire its rule");
        world.close();
    }

    private Runnable arrange(Entity archer) {
        return switch (work) {
            case "encounter" -> killing(thug -> thug.set("encounter", "wave" + (int) thug.getX() / 400));
            case "cleanup" ->
                killing(thug -> {
                    thug.set("cleanup", true);
                    world.set(thug.getId(), thug);
                });
            case "summon-slots" -> {
                archer.set("summonSlots", size);
                yield killing(thug -> thug.setParent(archer));
            }
            case "damage-sharing" -> {
                archer.set("damageSharing", 50);
                thugs.forEach(thug -> thug.setParent(archer));
                yield () -> thugs.forEach(thug -> {
                    archer.damage(null, 2);
                    thug.kill();
                });
            }
            case "last-one", "count-left" -> killing(thug -> {});
            case "each-and-not", "each-and-accumulate" -> () -> archer.damage(null, 1);
            case "homing" -> ticking(thug -> archer.attack("attack1"));
            case "attack-boxes" ->
                ticking(thug -> {
                    thug.moveTo(100, 0, 200);
                    thug.attack("attack1");
                });
            case "timers" -> ticking(thug -> archer.after((int) thug.getX() % 19, thug.getId()));
            case "variables" ->
                () -> thugs.forEach(thug -> {
                    archer.set(thug.getId(), 1);
                    archer.damage(null, 1);
                });
            case "owner-chain" -> {
                IntStream.range(1, size).forEach(i -> thugs.get(i).setOwner(thugs.get(i - 1)));
                yield () -> thugs.forEach(thug -> archer.damage(thug, 1));
            }
            case "worlds" -> () -> times(i -> book.newWorld(MODELS)).forEach(World::close);
            case "save-and-load" -> () -> world.restore(world.snapshot().toBytes());
            case "recorded-lists" -> {
                world.record();
                yield () -> {
                    thugs.forEach(thug -> thug.set("bag", new ArrayList<>()));
                    world.tick();
                };
            }
            case "expiring-facts" -> {
                thugs.forEach(Entity::kill);
                IntStream.range(0, size).forEach(i -> {
                    archer.damage(null, 1);
                    world.tick();
                });
                world.advance(Duration.ofSeconds(25).minusMillis(5L * size));
                yield () -> world.advance(Duration.ofMillis(5L * size));
            }
            default -> throw new IllegalArgumentException("unknown work " + work);
        };
    }

    private Runnable killing(Consumer<Entity> first) {
        thugs.forEach(first);
        return () -> thugs.forEach(Entity::kill);
    }

    private Runnable ticking(Consumer<Entity> first) {
        thugs.forEach(first);
        return () -> world.advance(Duration.ofMillis(100));
    }

    private <T> List<T> times(IntFunction<T> make) {
        return IntStream.range(0, size).mapToObj(make).collect(Collectors.toCollection(ArrayList::new));
    }
}
