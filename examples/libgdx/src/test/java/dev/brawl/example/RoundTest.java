package dev.brawl.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.event.HitLanded;
import dev.brawl.event.RemovalStarted;
import dev.brawl.model.Trigger;
import dev.brawl.world.Entity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the game with no window. */
class RoundTest {

    private final List<Object> said = new ArrayList<>();
    private Path file;
    private LivePack pack;
    private Round round;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        file = Files.copy(Path.of("packs/boss.drl"), folder.resolve("boss.drl"));
        pack = new LivePack(file, Runnable::run);
        round = new Round(pack.book());
        round.world.onCue(cue -> {
            if (cue.name().equals("say")) {
                said.addAll(cue.values());
            }
        });
    }

    @Test
    void aScriptedPlayerWinsThroughEveryPhase() {
        List<String> hits = new ArrayList<>();
        List<Trigger> bombs = new ArrayList<>();
        round.world.on(
                HitLanded.class,
                hit -> hits.add(hit.getModel() + " hits " + hit.getTarget().getModel()));
        round.world.on(RemovalStarted.class, removal -> {
            if (removal.getModel().equals("bomb")) {
                bombs.add(removal.getTrigger());
            }
        });

        for (int frame = 0; frame < 60 * 120 && !round.world.isLevelCompleted(); frame++) {
            round.update(round.hero().map(this::script).orElse(Controls.NONE), Peer.FRAME);
        }

        assertThat(round.world.isLevelCompleted()).isTrue();
        assertThat(said).containsExactly("Boss: Who let the dog in?", "Boss: Get them!", "Boss: Now I am angry.");
        assertThat(hits)
                .contains("hero hits thug", "hero hits boss", "bomb hits thug", "boss hits hero")
                .anyMatch(hit -> hit.startsWith("dog hits"))
                .doesNotContain("bomb hits hero", "hero hits dog");
        assertThat(bombs).containsOnly(Trigger.BOMB_EXPLODE_ANIMATION_COMPLETE);
    }

    @Test
    void theDogFollows() {
        Entity hero = aloneAt(80, 210);

        play(new Controls(1, 0, false, false, false), 120);
        play(Controls.NONE, 280);

        float x = hero.getX();
        assertThat(x).isGreaterThan(300);
        assertThat(round.world.find("dog#1").getX()).isBetween(x - 56, x - 14);
    }

    @Test
    void theWallStopsTheHeroAndTheLedgeBearsHim() {
        Entity hero = aloneAt(80, 180);
        play(new Controls(-1, 0, false, false, false), 60);
        assertThat((double) hero.getX()).isBetween(Round.WALL.rightAt(180), Round.WALL.rightAt(180) + 1);

        play(new Controls(1, 0, false, false, false), 120);
        assertThat(hero.getX()).isBetween(129f, 130f);
        play(new Controls(1, 0, false, true, false), 1);
        play(Controls.NONE, 90);
        assertThat(hero.getY()).isEqualTo(24);
    }

    @Test
    void theCrateIsInTheWayUntilItIsBroken() {
        Entity hero = aloneAt(80, 242);
        play(new Controls(1, 0, false, false, false), 60);
        assertThat(hero.getX()).isBetween(101f, 102f);

        play(new Controls(0, 0, true, false, false), 120);
        play(new Controls(1, 0, false, false, false), 60);
        assertThat(round.world.entitiesOf("crate")).isEmpty();
        assertThat(hero.getX()).isGreaterThan(150);
    }

    @Test
    void aSavedPackTakesOverAndABrokenOneDoesNot() throws IOException {
        Entity boss = round.world.spawn("boss", 400, 0, 200);
        String rules = Files.readString(file);
        assertThat(pack.poll(round.world)).isEmpty();

        save(rules.replace("Get them!", "Help!"), 1);
        assertThat(pack.poll(round.world)).contains("Reloaded boss.drl");
        save(rules.replace("self.health", "self.helth"), 2);
        assertThat(pack.poll(round.world).orElseThrow()).contains("boss.drl:13", "helth");

        boss.damage(null, 60);
        assertThat(said).containsExactly("Boss: Who let the dog in?", "Boss: Help!");
    }

    private Entity aloneAt(int x, int z) {
        round.world.set("bossCalled", true);
        round.world.entitiesOf("thug").forEach(Entity::kill);
        Entity hero = round.hero().orElseThrow();
        hero.moveTo(x, 0, z);
        return hero;
    }

    private void play(Controls controls, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            round.update(controls, Peer.FRAME);
        }
    }

    /** Opens with a bomb, then walks up to the nearest enemy and punches. The boss gets the first blow. */
    private Controls script(Entity hero) {
        return round.nearestEnemy(hero)
                .map(enemy -> {
                    float dx = enemy.getX() - hero.getX();
                    boolean waits = enemy.isBoss() && hero.getHealth() == hero.getMaxHealth();
                    boolean near = Round.isNear(hero, enemy) && !waits;
                    boolean bomb = dx < 175 && round.world.getTick() < 100;
                    int z = Math.round(Math.signum(enemy.getZ() - hero.getZ()));
                    return new Controls((int) Math.signum(dx), z, near && !enemy.isDown(), false, bomb);
                })
                .orElse(Controls.NONE);
    }

    private void save(String rules, int second) throws IOException {
        Files.setLastModifiedTime(Files.writeString(file, rules), FileTime.fromMillis(1000L * second));
    }
}
