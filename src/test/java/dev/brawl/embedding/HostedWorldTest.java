package dev.brawl.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.brawl.event.HookEvent;
import dev.brawl.event.Landed;
import dev.brawl.event.RemovalStarted;
import dev.brawl.model.Attack;
import dev.brawl.model.Facing;
import dev.brawl.world.Entity;
import dev.brawl.world.HitResult;
import dev.brawl.world.Snapshot;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HostedWorldTest {
    private final TestHost host = new TestHost(Arena.NATIVE);

    @AutoClose
    private final World world = host.world;

    private final Entity hero = world.spawn("hero", 100, 0, 200);
    private final TestHost.Puppet puppet = host.puppets.get(hero);

    record Play(String name, String mustShow, BiConsumer<Entity, Entity> start) {
        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Play> plays() {
        return Stream.of(
                new Play("a hit", "PainSelected thug", (hero, thug) -> hero.attack("attack1")),
                new Play("a knock-down", "FallStarted thug", (hero, thug) -> hero.attack("attack2")),
                new Play("a death", "RemovalStarted thug", (hero, thug) -> {
                    thug.setHealth(5);
                    hero.attack("attack2");
                }),
                new Play("a summon cascade", "RemovalStarted imp#2", (hero, thug) -> {
                    Entity imp = thug.spawn(Spawn.of("imp").at(60, 0, 0).subEntity());
                    imp.attack("freespecial2");
                    thug.setHealth(5);
                    hero.attack("attack2");
                }),
                new Play("a bomb", "HitLanded bomb#1", (hero, thug) -> {
                    thug.moveTo(190, 0, 200);
                    hero.attack("freespecial");
                }),
                new Play("a knife", "RemovalStarted knife#1", (hero, thug) -> hero.attack("freespecial3")));
    }

    @ParameterizedTest
    @MethodSource("plays")
    void bothWaysGiveTheSameHookEvents(Play play) {
        try (World staged = Arena.NATIVE.newWorld(Arena.MODELS)) {
            List<String> expected = run(staged, play, staged::tick, 1);
            assertThat(expected).anyMatch(line -> line.startsWith(play.mustShow));
            // Three ticks are about one frame at 60 Hz.
            for (int ticks : List.of(1, 3)) {
                TestHost game = new TestHost(Arena.NATIVE);
                assertThat(run(game.world, play, () -> game.update(ticks), ticks))
                        .isEqualTo(expected);
                assertThat(game.puppets).containsOnlyKeys(game.world.getEntities());
                game.world.close();
            }
        }
    }

    private static List<String> run(World world, Play play, Runnable step, int ticks) {
        List<String> lines = new ArrayList<>();
        world.on(
                HookEvent.class,
                event -> lines.add(String.join(
                        " ",
                        event.getClass().getSimpleName(),
                        event.getSelf().getId(),
                        event.getSelf().getHealth() + " " + event.getSelf().getFacing(),
                        event instanceof RemovalStarted removal
                                ? removal.getTrigger().name()
                                : "")));
        play.start.accept(world.spawn("hero", 100, 0, 200), world.spawn("thug", 140, 0, 200));
        for (int tick = 0; tick < 3000; tick += ticks) {
            step.run();
        }
        world.getEntities().forEach(entity -> lines.add(entity + " " + entity.getAnimation() + " " + entity.getY()));
        return lines;
    }

    @Test
    void aFramesMoveStepsAlongTheFacing() {
        hero.setFacing(Facing.LEFT);
        hero.attack("attack1");
        play(60);
        assertThat(puppet.x).isEqualTo(94).isEqualTo(hero.getX());
    }

    @Test
    void aJumpShowsItsDropFrameAtTheTopAndLandsOnTheReportedFloor() {
        List<Float> landings = new ArrayList<>();
        world.on(Landed.class, landed -> landings.add(hero.getY()));
        assertThat(hero.jump()).isTrue();
        play(70);
        assertThat(puppet.frame).isZero();
        play(20);
        assertThat(puppet.frame).isEqualTo(2);
        host.floor = 30;
        play(200);
        assertThat(landings).containsExactly(30f);
        assertThat(puppet.y).isEqualTo(30);
        assertThat(hero.isIdling()).isTrue();
    }

    @Test
    void steeringInTheAirDoesNotRepeatTheLaunch() {
        hero.toss(1, 4, 0);
        play(100);
        float sinking = puppet.velocityY;
        hero.idle();
        assertThat(puppet.velocityX).isZero();
        assertThat(puppet.velocityY).isNegative().isCloseTo(sinking, within(0.1f));
    }

    @Test
    void aReportedLandingSpeedDecidesTheBounce() {
        Entity thug = world.spawn("thug", 140, 0, 200);
        world.hit(hero, thug, Attack.of(1).drop(1));
        world.moving(thug, 0.5, -1, 0);
        assertThat(thug.getVelocityX()).isEqualTo(0.5f);
        world.landed(thug, 4);
        assertThat(host.puppets.get(thug).velocityY).isOne();
    }

    @Test
    void aFallWithNoLaunchNeedsNoReport() {
        Entity thug = world.spawn("thug", 140, 0, 200);
        world.hit(hero, thug, Attack.of(1).drop(1).launch(0, 0, 0));
        play(2000);
        assertThat(thug.isIdling()).isTrue();
    }

    @Test
    void aFloorFarBelowIsAPit() {
        Entity thug = world.spawn("thug", 140, 0, 200);
        hero.kill();
        host.floor = -1000;
        play(600);
        assertThat(thug.exists()).isFalse();
    }

    @Test
    void pausesAndFreezesHoldForTheirTicks() {
        hero.pause(10);
        play(9);
        assertThat(world.isPaused(hero)).isTrue();
        play(1);
        assertThat(world.isPaused(hero)).isFalse();
        hero.freeze(20);
        play(19);
        assertThat(world.isPaused(hero)).isTrue();
        assertThat(hero.walk(1, 0)).isFalse();
        play(1);
        assertThat(world.isPaused(hero)).isFalse();
        assertThat(puppet.ticksPaused).isEqualTo(30);
    }

    @Test
    void aWallSetsOffABomb() {
        hero.attack("freespecial");
        play(30);
        Entity bomb = world.find("bomb#1");
        assertThat(bomb.getAnimation()).isEqualTo("idle");
        world.hitWall(bomb);
        play(10);
        assertThat(bomb.getAnimation()).isEqualTo("attack1");
        assertThat(bomb.getY()).isGreaterThan(40);
    }

    @Test
    void aWalkerStaysFreeAndHaltsToAct() {
        assertThat(hero.walk(-1, 1)).isTrue();
        play(20);
        assertThat(puppet.x).isCloseTo(88, within(0.01f));
        assertThat(puppet.z).isCloseTo(206, within(0.01f));
        assertThat(puppet.animation).isEqualTo("walk");
        assertThat(hero.getFacing()).isEqualTo(Facing.LEFT);
        assertThat(hero.isIdling()).isTrue();
        hero.walk(0, 0);
        assertThat(puppet.animation).isEqualTo("idle");
        hero.walk(1, 0);
        hero.attack("attack2");
        assertThat(puppet.velocityX).isZero();
        assertThat(hero.walk(1, 0)).isFalse();
        assertThat(hero.jump()).isFalse();
    }

    @Test
    void aSwingThatTheGameNumbersLandsOnce() {
        Entity thug = world.spawn("thug", 140, 0, 200);
        assertThat(world.contact(hero, thug, Attack.of(5))).isEqualTo(HitResult.REJECTED);
        assertThat(world.contact(hero, thug, Attack.of(5), 1)).isEqualTo(HitResult.HIT);
        play(100);
        assertThat(world.contact(hero, thug, Attack.of(5), 1)).isEqualTo(HitResult.REJECTED);
        assertThat(world.contact(hero, thug, Attack.of(5), 2)).isEqualTo(HitResult.HIT);
    }

    @Test
    void aRestoreTellsTheGameWhereEveryoneIs() {
        hero.walk(1, 0);
        play(15);
        Snapshot snapshot = world.snapshot();
        float x = hero.getX();
        hero.kill();
        world.spawn("thug", 140, 0, 200);

        world.restore(snapshot);

        assertThat(host.puppets).containsOnlyKeys(hero);
        TestHost.Puppet back = host.puppets.get(hero);
        assertThat(List.of(back.x, back.velocityX, back.animation, back.frame)).containsExactly(x, 1.2f, "walk", 1);
    }

    @Test
    void aHostThatThrowsDoesNotLeaveAHitHalfDone() {
        Entity thug = world.spawn("thug", 140, 0, 200);
        host.puppets.remove(thug);
        assertThatThrownBy(() -> world.hit(hero, thug, Attack.of(5))).isInstanceOf(NullPointerException.class);
        assertThat(thug.isInPain()).isTrue();
    }

    @Test
    void wrongReportsAreRefused() {
        assertThatThrownBy(() -> world.frameEntered(hero, 9)).hasMessageContaining("has no frame 9");
        assertThatThrownBy(() -> world.place(hero, Double.NaN, 0, 0)).hasMessageContaining("NaN");
        try (World staged = Arena.NATIVE.newWorld(Arena.MODELS)) {
            Entity stranger = staged.spawn("thug", 0, 0, 0);
            assertThatThrownBy(() -> staged.landed(stranger)).hasMessageContaining("only a hosted world");
            assertThatThrownBy(() -> world.landed(stranger)).hasMessageContaining("another world");
        }
    }

    private void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            host.update(1);
        }
    }
}
