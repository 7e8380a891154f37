package dev.brawl.bench;

import dev.brawl.RuleBook;
import dev.brawl.world.Entity;
import dev.brawl.world.Host;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kie.api.event.rule.DefaultAgendaEventListener;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Damage of force 1, in turn on fighters that never die. */
public class HitBenchmark extends Measured {
    private static final String JOIN = """
            rule "Children feel it"
            when
                DamageApplied($self : self)
                $child : Entity(parent == $self)
            then
                $child.add("felt", 1);
            end
            """;

    @Param({"plain", "300-more-rules", "10000-entities", "held-session", "join", "kie-listener", "hosted", "scripts"})
    public String setup;

    private World world;
    private Entity attacker;
    private Entity[] targets;
    private int next;

    @Setup
    public void prepare() {
        RuleBook.Builder rules = setup.equals("scripts") ? RuleBook.builder() : Arena.referencePack();
        if (setup.equals("300-more-rules")) {
            rules.packText("others", rulesForOtherModels(300));
        } else if (setup.equals("join")) {
            rules.packText("join", JOIN);
        }
        RuleBook book = rules.build();
        world = setup.equals("hosted")
                ? book.newHostedWorld(Arena.MODELS, new IdleHost(), Arena.WIDE)
                : book.newWorld(setup.equals("scripts") ? Arena.scriptedModels() : Arena.MODELS, Arena.WIDE);
        attacker = Arena.heroes(world, 1)[0];
        targets = Arena.thugs(world, setup.equals("10000-entities") ? 10_000 : 100);
        if (setup.equals("join")) {
            Stream.of(targets).forEach(target -> target.spawn(Spawn.of("egg").parent(target)));
        } else if (setup.equals("held-session")) {
            world.session().insert("a fact of the game's");
        } else if (setup.equals("kie-listener")) {
            world.session().addEventListener(new DefaultAgendaEventListener());
        }
        Arena.prime(targets.length, this::hit);
    }

    @Benchmark
    public boolean hit() {
        next = (next + 1) % targets.length;
        return targets[next].damage(attacker, 1);
    }

    @TearDown
    public void check() {
        Entity armored = targets[0];
        int lost = armored.getMaxHealth() - armored.getHealth();
        Arena.require(
                lost > 0 && armored.number("rage") == lost && armored.number("armorHits") == lost, "run the pack");
        world.close();
    }

    private static String rulesForOtherModels(int count) {
        String rule = """
                rule "Other %1$d"
                when
                    %2$s(model == "other%1$d", $self : self, self.health < %1$d)
                then
                    $self.add("seen", 1);
                end
                """;
        return IntStream.range(0, count)
                .mapToObj(i -> String.format(Locale.ROOT, rule, i, i % 2 == 0 ? "DamageApplied" : "PainSelected"))
                .collect(Collectors.joining());
    }

    /** A game that draws nothing. */
    static final class IdleHost implements Host {
        @Override
        public void play(Entity entity, String animation, int frame) {}

        @Override
        public void velocity(Entity entity, float x, float y, float z) {}

        @Override
        public void teleport(Entity entity, float x, float y, float z) {}

        @Override
        public void pause(Entity entity, int ticks) {}
    }
}
