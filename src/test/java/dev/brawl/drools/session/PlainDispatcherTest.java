package dev.brawl.drools.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.drools.BuiltInRules;
import dev.brawl.drools.Fight;
import dev.brawl.drools.PackLoader;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.engine.Engine;
import dev.brawl.engine.dispatch.DispatchContext;
import dev.brawl.engine.dispatch.Dispatcher;
import dev.brawl.model.Attack;
import dev.brawl.stage.Stage;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.RuleException;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.Spawn;
import dev.brawl.world.Tracer;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.kie.api.event.rule.DefaultAgendaEventListener;

/** Every short cut of the dispatcher must give the trace of one that takes none, on native and random rules. */
class PlainDispatcherTest {
    private static final ClassLoader LOADER = PlainDispatcherTest.class.getClassLoader();
    private static final List<String> EVENTS = List.of(
            "DamageApplied",
            "Wound",
            "HitAttempted",
            "HitLanded",
            "PainSelected",
            "FallStarted",
            "RemovalStarted",
            "Spawned");
    private static final List<String> TESTS = List.of(
            "model == \"imp\"",
            "model == \"Boss\"",
            "self.health > 50",
            "self.health % 2 == 0",
            "self.has(\"flag\")",
            "!self.has(\"flag\")",
            "self.number(\"count\") < 3",
            "6 / (self.number(\"count\") - 4) < 9",
            "self.parent.health < 90 || self.facing == Facing.LEFT",
            "self.animation == \"pain\"",
            "self.children.size() > 1",
            "world.number(\"count\") % 3 == 0",
            "isOdd(self)",
            "model == \"other#\"",
            "model == \"other#\"",
            "tick == #");
    private static final List<String> JOINS = List.of(
            "$other : Entity(parent == $self, health > 40)",
            "$other : Entity(model == \"imp\", !has(\"flag\"))",
            "$other : Entity(health < $self.health)",
            "not Entity(parent == $self, has(\"flag\"))",
            "exists (Entity(dead) and not Mark(target == $self))",
            "accumulate(Entity(parent == $self, $h : health); $sum : sum($h); $sum > 100)",
            "Mark($other : target, target != $self)",
            "$mark : Mark($target : target) $other : Entity(this == $target, health > 40)",
            "$mark : Mark($other : target) not Mark(target == $other.parent)",
            "$other : Entity(!dead) exists Mark(target == $other) eval($self.getHealth() > 30)",
            "$other : Entity(health > 20) from $self.children not Mark()",
            "$other : Entity(!dead) not Entity(parent == $other, health < 95)",
            "$other : Entity() exists (Entity(parent == $other, $h : health) and not Entity(health > $h))",
            "$other : Entity(model == \"imp\") eval($other.number(\"count\") < 2)",
            "forall(Entity(parent == $self, has(\"flag\")))",
            "($other : Entity(parent == $self) or $other : Entity(has(\"flag\")))",
            "(Mark(target == $self) or Entity(dead))",
            "$other : Entity(!dead) accumulate(Entity(has(\"flag\")); $n : count(); $n < 3)",
            "$all : List() from collect(Mark()) $mark : Mark($other : target) from $all",
            "$other : Entity(health < 100) isMarked($other;)",
            "$other : Entity(parent == $self) Entity(this != $other, health == $other.health)",
            "$other : Entity(!dead) exists Entity(health == $other.health + 7)",
            "$other : Entity() accumulate(Entity($h : health); $sum : sum($h + $other.getHealth()); $sum % 3 != 0)",
            "$other : Entity() accumulate(Entity(model == \"imp\", $h : health); $low : min($h), $n : count(); $low < 99) eval($n < 6)",
            "$other : Entity(!dead) not Entity(health < 60)",
            "$list : List(size > 1) from collect(Entity(!dead)) $other : Entity(health > 50) from $list",
            "accumulate(Entity($h : health); $mean : average($h)) $other : Entity(health < $mean)");
    private static final List<String> ACTIONS = List.of(
            "$it.setHealth($it.getHealth() - 7);",
            "$it.setHealth(100);",
            "$it.set(\"flag\", true);",
            "$it.unset(\"flag\");",
            "$it.add(\"count\", 1);",
            "world.add(\"count\", 1);",
            "$it.setFacing(Facing.LEFT);",
            "$it.animate(\"pain\");",
            "$it.setParent(null);",
            "if (spend(world)) { $it.damage($self, 11); }",
            "if (spend(world)) { $it.kill(); }",
            "if (spend(world)) { $it.spawn(Spawn.of(\"imp\").parent($it)); }",
            "if (spend(world)) { insert(new Mark($it)); }",
            "if (spend(world)) { insert(new Mark($self)); insert(new Mark($it)); }",
            "if (spend(world)) { world.hit($self, $it, Attack.of(1).drop(1)); }",
            "delete($mark);",
            "$mark.setTarget($self);");
    private static final String DECLARATIONS = """
            declare Mark target : Entity end
            function boolean isOdd(Entity entity) { return entity.getHealth() % 2 != 0; }
            function boolean spend(World world) { world.add("budget", -1); return world.number("budget") > 0; }
            query isMarked(Entity entity) Mark(target == entity) end
            rule "Unmark" when FallStarted($self : self) $mark : Mark(target == $self) then delete($mark); end
            """;

    /** {@code -Dpacks=500} tries more. */
    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("packs", 6));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void allGiveOneTrace(int seed) {
        String drl = pack(new Random(seed), TESTS);
        List<CompiledPack> packs = compile(drl);
        RuleNetwork interpreted = network(packs, Integer.MAX_VALUE);
        RuleNetwork compiled = network(packs, 0);
        for (int fight = 0; fight < 6; fight++) {
            List<String> expected = play(context -> new PlainDispatcher(interpreted, context), fight, false);
            assertThat(expected).anyMatch(step -> step.startsWith("Random"));
            assertSame(expected, play(interpreted::newDispatcher, fight, false), drl);
            assertSame(expected, play(compiled::newDispatcher, fight, fight == 0), drl);
        }
    }

    /** The plain dispatcher draws more numbers. Two machines in one game must draw the same, whatever they have compiled. */
    @Test
    void neitherCompilingNorListeningChangesTheDraws() {
        List<CompiledPack> packs = compile(pack(new Random(1), List.of("world.chance(0.7)", "self.health > 50")));
        RuleNetwork interpreted = network(packs, Integer.MAX_VALUE);
        RuleNetwork compiledMidway = network(packs, 7);
        for (int fight = 0; fight < 4; fight++) {
            List<String> expected = play(interpreted::newDispatcher, fight, false);
            assertThat(play(compiledMidway::newDispatcher, fight, false)).isEqualTo(expected);
            assertThat(play(compiledMidway::newDispatcher, fight, true)).isEqualTo(expected);
        }
    }

    private static void assertSame(List<String> expected, List<String> actual, String drl) {
        int at = Arrays.mismatch(expected.toArray(), actual.toArray());
        if (at >= 0) {
            assertThat(actual.stream().skip(Math.max(0, at - 3)).limit(5).toList())
                    .as(drl)
                    .isEqualTo(
                            expected.stream().skip(Math.max(0, at - 3)).limit(5).toList());
        }
    }

    private static List<CompiledPack> compile(String drl) {
        return new PackLoader(LOADER, null).load(List.of(packs -> packs.addSource(PackSource.ofText("random", drl))));
    }

    private static RuleNetwork network(List<CompiledPack> packs, int compileAfter) {
        RuleNetwork network = BuiltInRules.network(packs, LOADER);
        network.compileAfter = compileAfter;
        return network;
    }

    /** The pack's rules are about three events, so that they share nodes and fill an index. */
    private static String pack(Random random, List<String> tests) {
        List<String> events = List.of(pick(random, EVENTS), pick(random, EVENTS), "DamageApplied");
        StringBuilder drl = new StringBuilder(DECLARATIONS);
        for (int i = 0; i < 60; i++) {
            String join = random.nextInt(3) == 0 ? "" : pick(random, JOINS);
            String target = join.contains("$other") && random.nextInt(3) > 0 ? "$other" : "$self";
            String attribute =
                    pick(random, List.of("", "", "", "salience 1", "activation-group \"a\"", "activation-group \"b\""));
            String own = Stream.generate(
                            () -> pick(random, tests).replace("#", Integer.toString(random.nextInt(40))) + ", ")
                    .limit(random.nextInt(3))
                    .collect(Collectors.joining());
            String actions = Stream.generate(() -> pick(random, ACTIONS))
                    .limit(1 + random.nextInt(2))
                    .filter(action -> join.contains("$mark") || !action.contains("$mark"))
                    .collect(Collectors.joining(" "));
            drl.append("rule \"Random %d\" %s when %s(%s$self : self) %s then %s end\n"
                    .formatted(i, attribute, pick(random, events), own, join, actions.replace("$it", target)));
        }
        for (int i = 0; i < 9; i++) {
            String model = List.of("imp", "boss", "other" + i).get(Math.min(i, 2));
            drl.append(
                    "rule \"Model %d\" salience %d when %s(model == \"%s\", $self : self) then $self.add(\"count\", 1); end\n"
                            .formatted(i, random.nextInt(2), events.get(0), model));
        }
        return drl.toString();
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> play(Function<DispatchContext, Dispatcher> dispatcher, int seed, boolean listened) {
        List<String> trace = new ArrayList<>();
        Random random = new Random(seed);
        try (World world = new Engine(
                        Fight.MODELS, WorldSettings.DEFAULT, (level, calls) -> new Stage(level), dispatcher)
                .getWorld()) {
            if (listened) {
                world.session().addEventListener(new DefaultAgendaEventListener());
            }
            world.trace(new Tracer() {
                @Override
                public void ruleStarted(RuleInfo rule, Event event) {
                    trace.add(rule.name() + " on " + event.getClass().getSimpleName() + " of "
                            + describe(event.getSelf()));
                }
            });
            for (int step = 0; step < 40; step++) {
                world.set("budget", 4);
                try {
                    act(world, random);
                } catch (RuleException e) {
                    trace.add(e.getMessage());
                }
                world.getEntities().forEach(entity -> trace.add(describe(entity)));
            }
        }
        return trace;
    }

    private static void act(World world, Random random) {
        List<Entity> all = world.getEntities();
        Entity one = all.isEmpty() ? null : all.get(random.nextInt(all.size()));
        int choice = all.size() < 4 ? 0 : random.nextInt(all.size() > 10 ? 1 : 0, 6);
        switch (choice) {
            case 0 ->
                world.spawn(Spawn.of(random.nextBoolean() ? "imp" : "boss")
                        .at(100, 0, 200)
                        .parent(one));
            case 1 -> one.kill();
            case 2 -> world.advance(Duration.ofMillis(300));
            default -> world.hit(all.get(0), one, Attack.of(random.nextInt(70)).drop(random.nextInt(2)));
        }
    }

    private static String describe(Entity entity) {
        return entity == null
                ? "the world"
                : entity.getId() + " " + entity.getHealth() + " " + entity.getAnimation() + " " + entity.getVars();
    }
}
