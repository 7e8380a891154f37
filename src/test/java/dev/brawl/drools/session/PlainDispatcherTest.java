package dev.brawl.drools.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.drools.BuiltInRules;
import dev.brawl.drools.Fight;
import dev.brawl.drools.PackLoader;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.engine.Engine;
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
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/** Every short cut of the dispatcher must give the trace of one that takes none, on native and random rules. */
class PlainDispatcherTest {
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
            "isOdd(self)");
    private static final List<String> JOINS = List.of(
            "",
            "",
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
            "$other : Entity(health > 20) from $self.children not Mark()");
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
            rule "Unmark" when FallStarted($self : self) $mark : Mark(target == $self) then delete($mark); end
            """;

    @Property(tries = 5, seed = "2027", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void bothGiveOneTrace(@ForAll("packs") List<String> rules) {
        StringBuilder drl = new StringBuilder(DECLARATIONS);
        for (int i = 0; i < rules.size(); i++) {
            drl.append("rule \"Random " + i + "\" " + rules.get(i) + "\n");
        }
        ClassLoader loader = getClass().getClassLoader();
        RuleNetwork network = BuiltInRules.network(
                new PackLoader(loader, null)
                        .load(List.of(packs -> packs.addSource(PackSource.ofText("random", drl.toString())))),
                loader);
        for (int seed = 0; seed < 12; seed++) {
            List<String> expected = play(network, true, seed);
            assertThat(play(network, false, seed))
                    .as("fight %d of%n%s", seed, drl)
                    .isEqualTo(expected);
            assertThat(expected).anyMatch(step -> step.startsWith("Random"));
        }
    }

    @Provide
    Arbitrary<List<String>> packs() {
        return Combinators.combine(
                        Arbitraries.of("", "", "salience 1", "activation-group \"a\"", "activation-group \"b\""),
                        Arbitraries.of(EVENTS),
                        Arbitraries.of(TESTS).list().ofMaxSize(2),
                        Arbitraries.of(JOINS),
                        Arbitraries.of(ACTIONS).list().ofMinSize(1).ofMaxSize(2),
                        Arbitraries.of("$self", "$other", "$other"))
                .as((attribute, event, tests, join, actions, target) -> "%s when %s($self : self%s) %s then %s end"
                        .formatted(
                                attribute,
                                event,
                                tests.stream().map(test -> ", " + test).reduce("", String::concat),
                                join,
                                actions.stream()
                                        .filter(action -> join.contains("$mark") || !action.contains("$mark"))
                                        .collect(Collectors.joining(" "))
                                        .replace("$it", join.contains(target) ? target : "$self")))
                .list()
                .ofSize(40);
    }

    private static List<String> play(RuleNetwork network, boolean plain, int seed) {
        List<String> trace = new ArrayList<>();
        Random random = new Random(seed);
        try (World world = new Engine(
                        Fight.MODELS,
                        WorldSettings.DEFAULT,
                        (level, calls) -> new Stage(level),
                        context -> new SessionDispatcher(network, context, !plain))
                .getWorld()) {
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
