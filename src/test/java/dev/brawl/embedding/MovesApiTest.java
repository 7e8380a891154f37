package dev.brawl.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.engine.Worlds;
import dev.brawl.event.FrameCommand;
import dev.brawl.event.OnDemandEvent;
import dev.brawl.model.Animation;
import dev.brawl.model.EntityType;
import dev.brawl.model.Frame;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.Host;
import dev.brawl.world.Snapshot;
import dev.brawl.world.Spawn;
import dev.brawl.world.Variables;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** What only a game can see of frame events and players. Scenarios cover the rest. */
class MovesApiTest {
    private static final Frame STILL = Frame.of(10);
    private static final Models MODELS = Models.of(
            fighter("hero", EntityType.PLAYER), fighter("troll", EntityType.ENEMY), fighter("imp", EntityType.ENEMY));

    private static Model fighter(String name, EntityType type) {
        return Model.builder()
                .name(name)
                .type(type)
                .health(10)
                .animation(Animation.looping("idle", STILL, STILL))
                .animation(Animation.of("fall", STILL))
                .animation(Animation.of(
                        "attack1", STILL, STILL.command("dash", 2.5, "far").command("roar")))
                .build();
    }

    private static World world(String rules) {
        RuleBook.Builder book = RuleBook.builder();
        return (rules.isEmpty() ? book : book.packText("test", rules)).build().newWorld(MODELS);
    }

    @Test
    void aListenerHearsTheCommandsOfAFrameBuiltInCode() {
        try (World world = world("")) {
            List<String> heard = new ArrayList<>();
            world.on(
                    FrameCommand.class,
                    command -> heard.add(command.getName() + " " + command.decimal(0) + " " + command.text(1)));
            world.spawn("hero", 100, 0, 200).attack("attack1");
            Worlds.tick(world, 30);
            assertThat(heard).containsExactly("dash 2.5 far", "roar 0.0 ");
        }
    }

    @Test
    void tryingNoMoveStartsNothing() {
        try (World world = world("")) {
            Entity imp = world.spawn("imp", 100, 0, 200);
            assertThat(imp.tryMove(null)).isFalse();
            assertThat(imp.isAttacking()).isFalse();
        }
    }

    @Test
    void aHostedWorldRaisesCommandsAndHoldsAPose() {
        List<String> heard = new ArrayList<>();
        Host host = (Host) Proxy.newProxyInstance(
                Host.class.getClassLoader(), new Class<?>[] {Host.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("play")) {
                        heard.add(arguments[1] + " " + arguments[2]);
                    }
                    return null;
                });
        try (World world = RuleBook.builder()
                .build()
                .newHostedWorld(MODELS, host, WorldSettings.builder().build())) {
            world.on(FrameCommand.class, command -> heard.add(command.getName()));
            Entity hero = world.spawn("hero", 100, 0, 200);
            hero.attack("attack1");
            world.frameEntered(hero, 1);
            hero.pose("idle", 1);
            world.frameEntered(hero, 0);
            assertThat(heard).containsExactly("idle 0", "attack1 0", "dash", "roar", "idle 1", "idle 1");

            hero.hover(10);
            assertThat(world.gravityOn(hero)).isZero();
            Worlds.tick(world, 10);
            assertThat(world.gravityOn(hero)).isNegative();
        }
    }

    @Test
    void anEventIsRaisedOnlyForTheModelThatARuleNames() {
        try (World world =
                world("rule A when Thought(model == \"Troll\", $self : self) then $self.add(\"n\", 1); end")) {
            Set<String> raised = new TreeSet<>();
            world.on(Event.class, event -> {
                if (event instanceof OnDemandEvent) {
                    raised.add(event.getClass().getSimpleName() + " " + event.getModel());
                }
            });
            world.spawn("troll", 100, 0, 200).attack("attack1");
            world.spawn("imp", 150, 0, 200).attack("attack1");
            Worlds.tick(world, 50);
            assertThat(raised).containsExactly("Thought troll");
        }
    }

    @Test
    void playersComeBackFromASnapshotAndASaveEvenWhenTheyAreOut() {
        try (World world = world("");
                World other = world("")) {
            Entity out = world.spawn(Spawn.of("hero").at(100, 0, 200).player(3));
            Entity first = world.spawn("hero", 150, 0, 200);
            first.getPlayerVars().set("friend", out);
            first.getPlayerVars().set("coins", 7);
            first.damage(null, 99);
            out.kill();
            out.getPlayerVars().set("left", true);
            Worlds.tick(world, 1600);
            Snapshot snapshot = world.snapshot();
            world.player(0).getPlayerVars().add("coins", 1);
            world.spawn("hero", 50, 0, 200);

            world.restore(snapshot);
            other.restore(snapshot.toBytes());
            for (World restored : List.of(world, other)) {
                assertThat(restored.player(0).getLives()).isEqualTo(2);
                assertThat(restored.player(0).exists()).isTrue();
                assertThat(restored.player(0).getPlayerVars().getVars())
                        .isEqualTo(Map.of("friend", restored.player(3), "coins", 7));
                assertThat(restored.player(1)).isNull();
                assertThat(restored.player(3).getPlayerVars().flag("left")).isTrue();
                assertThat(restored.spawn("hero", 50, 0, 200).getPlayerIndex()).isEqualTo(1);
            }
        }
    }

    @Test
    void theVariablesThatAGameKeepsHoldOfOutlastARestore() {
        try (World world = world("")) {
            Variables kept = world.spawn("hero", 100, 0, 200).getPlayerVars();
            kept.set("coins", 1);
            Snapshot snapshot = world.snapshot();
            kept.set("coins", 50);
            world.restore(snapshot);
            kept.add("coins", 1);
            assertThat(world.player(0).getPlayerVars().number("coins")).isEqualTo(2);
        }
    }

    @Test
    void nobodyTakesTheIndexOfAPlayerWhoIsAboutToRespawn() {
        try (World world =
                world("rule A when LifeLost(self.playerIndex == 0) then world.spawn(\"hero\", 50, 0, 200); end")) {
            world.spawn("hero", 100, 0, 200).damage(null, 99);
            Worlds.tick(world, 1600);
            assertThat(List.of(world.player(0).getLives(), world.player(1).getLives()))
                    .containsExactly(2, 3);
        }
    }
}
