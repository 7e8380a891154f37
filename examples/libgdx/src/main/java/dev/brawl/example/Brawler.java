package dev.brawl.example;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.brawl.world.RuleException;
import dev.brawl.world.Snapshot;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/** The window and the keys. */
public final class Brawler extends ApplicationAdapter {
    private static final String HELP =
            "Arrows walk    Z punch    X jump    C bomb    S checkpoint    R back to it    B save a bug";

    /** A stall slows the fight down, so that the player misses none of it. */
    private static final float LONGEST_FRAME = 0.1f;

    private final LivePack pack = new LivePack(Path.of("packs/boss.drl"), ForkJoinPool.commonPool());
    private final Round round = new Round(pack.book());
    private final BugReports bugs = new BugReports(round.world, Path.of("bugs"));
    private Snapshot checkpoint = round.world.snapshot();
    private String news = "Save packs/boss.drl to change the boss while you play.";

    /** Null until there is a window. */
    private @Nullable Painter painter;

    /** Opens the window. */
    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Brawler");
        window.setWindowedMode(2 * Round.STAGE.getWidth(), 2 * Round.STAGE.getHeight());
        window.setForegroundFPS(60);
        window.disableAudio(true);
        new Lwjgl3Application(new Brawler(), window);
    }

    @Override
    public void create() {
        painter = new Painter();
        round.world.onCue(cue -> {
            if (cue.name().equals("say")) {
                news = cue.values().get(0).toString();
            }
        });
    }

    @Override
    public void resize(int width, int height) {
        if (painter != null) {
            painter.viewport.update(width, height, true);
        }
    }

    @Override
    public void render() {
        pack.poll(round.world).ifPresent(message -> news = message);
        if (Gdx.input.isKeyJustPressed(Keys.S)) {
            checkpoint = round.world.snapshot();
        } else if (Gdx.input.isKeyJustPressed(Keys.R)) {
            round.world.restore(checkpoint);
        } else if (Gdx.input.isKeyJustPressed(Keys.B)) {
            news = bugs.save();
        }
        float seconds = Math.min(Gdx.graphics.getDeltaTime(), LONGEST_FRAME);
        try {
            round.update(controls(), Duration.ofNanos((long) (seconds * 1e9)));
        } catch (RuleException e) {
            news = String.valueOf(e.getMessage());
        }
        if (painter != null) {
            painter.paint(round.world, HELP + "\n" + status() + "\n\n" + news);
        }
    }

    @Override
    public void dispose() {
        if (painter != null) {
            painter.dispose();
        }
        round.world.close();
    }

    private String status() {
        return round.world.isLevelCompleted()
                ? "You win!"
                : round.hero()
                        .map(hero -> "Lives " + hero.getLives() + "    Score " + hero.getScore())
                        .orElse("Game over");
    }

    private static Controls controls() {
        return new Controls(
                held(Keys.RIGHT) - held(Keys.LEFT),
                held(Keys.DOWN) - held(Keys.UP),
                Gdx.input.isKeyJustPressed(Keys.Z),
                Gdx.input.isKeyJustPressed(Keys.X),
                Gdx.input.isKeyJustPressed(Keys.C));
    }

    private static int held(int key) {
        return Gdx.input.isKeyPressed(key) ? 1 : 0;
    }
}
