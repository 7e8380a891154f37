package dev.brawl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.brawl.RuleBook;
import dev.brawl.model.Models;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;

/** What the stage and the health chart show. */
class ReplayBrowserTest extends BrowserTest {
    private static final int MAGENTA = 0xff00ff;
    private static final int RED = 0xff0000;
    private static final int GREEN = 0x00ff00;

    @Test
    void aCascadeWithinOneTickIsSeenEventByEvent() {
        open("scenarios/native/summon.yaml", "--filter", "A removed child's cascade ends");
        assertThat(texts("#stage .name")).hasSize(6);

        skipTo("RemovalStarted root");
        assertThat(texts("#stage .gone")).isEmpty();
        skipTo("RemovalStarted grandchild");
        assertThat(texts("#stage .gone .name")).containsExactlyInAnyOrder("root", "first");
        assertThat(text("#healths")).contains("rootremoved", "grandchild10/10", "third100/100");
        assertThat(texts("#stage .loss")).as("a removal is no damage").isEmpty();
        skipTo("HealthAtZero third");
        assertThat(text("#healths")).contains("third0/100");

        find("#slider").sendKeys(Keys.HOME);
        press(Keys.ARROW_RIGHT);
        find("#play").click();
        find("#play.playing");
        find("#play:not(.playing)");
        assertThat(texts("#stage .gone")).hasSize(4);
        assertQuiet();
    }

    @Test
    void anEntityIsWholeAtItsOwnSpawnAndAbsentBefore() throws IOException {
        open(ogres("""
                  - spawn: {id: first, model: ogre, x: 100, z: 200}
                  - wait: 5
                  - spawn: {id: brief, model: ogre, x: 150, z: 200}
                  - kill: {target: brief}
                  - wait: 5
                  - expect: {world: {tick: 10}}
                """));
        assertThat(texts("#stage .name")).containsExactly("first");
        skipTo("Spawned brief");
        assertThat(text("#stage .caption.picked")).isEqualTo("brief100 · idle");
        press(Keys.END);
        assertThat(texts("#stage .name")).containsExactly("first");
        assertThat(height(1, 0.499)).as("its line does not drop").isCloseTo(100, within(0.1));
        assertQuiet();
    }

    @Test
    void theStageAgreesWithEachRowOfTheTrace() {
        open("scenarios/conformance/melee.yaml", "--filter", "melee 6:");
        assertThat(number("""
                let checked = 0;
                for (const row of player.replay.rows) {
                  const place = row.text.match(/\\.position = \\[(.*)\\]$/)?.[1];
                  const state = row.text.match(/health: (-?\\d+), animation: (\\w+)}$/);
                  if (!place && !state) continue;
                  player.pick(row);
                  const shown = document.querySelector(place ? "#stage .actor.picked title" : "#stage .picked .pose").textContent;
                  if (!shown.includes(place ?? `${state[1]} · ${state[2]}`)) throw new Error(`${row.text} shows ${shown}`);
                  checked++;
                }
                return checked;
                """)).isGreaterThan(30);
    }

    @Test
    void aLoadedGameIsShownAtItsOwnTickAndUndoesWhatCameBefore() throws IOException {
        Path scenario = ogres("""
                  - spawn: {id: grok, model: ogre, x: 100, z: 200}
                  - damage: {target: grok, force: 80}
                  - load: fight.save
                  - wait: 10
                  - expect: {entities: {grok: {vars: {enraged: true}}}}
                """);
        try (World world = RuleBook.builder().build().newWorld(Models.read(folder.resolve("pack/ogre.txt")))) {
            world.spawn(Spawn.of("ogre").id("grok").at(50, 0, 200)).setHealth(40);
            world.advance(Duration.ofSeconds(1));
            world.snapshot().save(folder.resolve("fight.save"));
        }
        open(scenario, "--pack", folder.resolve("pack/rules.drl"));
        assertThat(text("#reasons .lead")).isEqualTo("no rule is known");
        assertThat(text("#stage .failing .pose")).isEqualTo("40 · idle");
        assertThat(text("#clock")).isEqualTo("tick 210");
        assertThat(browser.getCurrentUrl()).contains("tick=210");
        assertQuiet();
    }

    @Test
    void aHitShowsWhoDealtItAndTheHealthThatItLeft() {
        open(newPack());
        skipTo("DamageApplied grok");
        assertThat(texts("#stage .loss")).containsExactly("−50 from rival");
        assertThat(text("#healths")).contains("grok50/100", "rival100/100");
        skipTo("DamageApplied rival");
        assertThat(texts("#stage .loss")).containsExactly("−20 from grok");
        assertThat(number("const arrow = document.querySelector('#stage .hit');"
                        + "return arrow.getPointAtLength(arrow.getTotalLength()).x - arrow.getPointAtLength(0).x"))
                .as("it points at the rival, on the right")
                .isPositive();
        assertQuiet();
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 24, 25, 200})
    void namesStayOnTheStageAndApartAndTheFailingOneIsMarked(int count) throws IOException {
        String spawns = IntStream.range(0, count)
                .mapToObj(i -> "  - spawn: {id: ogre%d, model: ogre, x: 100, z: 200}\n".formatted(i))
                .collect(Collectors.joining());
        String last = "ogre" + (count - 1);
        open(ogres(spawns + "  - expect: {entities: {%s: {health: 5}}}\n".formatted(last)));

        assertThat(text("#stage .failing .name")).isEqualTo(last);
        assertThat(text("#healths .failing")).startsWith(last);
        assertThat(texts("#health .failing .line")).containsExactly(last + ": 100% is 100");
        assertThat(texts("#stage .gauge")).hasSize(count);
        assertThat(texts("#stage .name")).hasSizeGreaterThanOrEqualTo(count <= 24 ? count : 1);
        assertThat(number("""
                const stage = byId("stage").getBoundingClientRect();
                const boxes = [...document.querySelectorAll("#stage .name")].map((name) => name.getBoundingClientRect());
                const isOut = (a) => a.left < stage.left || a.right > stage.right || a.top < stage.top || a.bottom > stage.bottom;
                const meets = (a) => boxes.some((b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
                return boxes.filter((box) => isOut(box) || meets(box)).length;
                """)).isZero();
        assertQuiet();
    }

    @Test
    void theChartDrawsADrainAsASlopeAndEveryLineAtItsTrueHeight() throws IOException {
        write(
                "drain.drl",
                "rule Drain when Ticked($self : self, self.id == \"ogre0\") then $self.setHealth($self.getHealth() - 1); end");
        String spawns = IntStream.range(0, 11)
                .mapToObj(i -> "  - spawn: {id: ogre%d, model: ogre, x: %d, z: 200}\n".formatted(i, 30 + 20 * i))
                .collect(Collectors.joining());
        open(ogres(spawns + "  - wait: 80\n  - expect: {world: {tick: 80}}\n"), "--pack", folder.resolve("drain.drl"));

        assertThat(height(0, 0.25)).isCloseTo(80, within(2.5));
        assertThat(height(0, 0.75)).isCloseTo(40, within(2.5));
        assertThat(height(10, 0.5)).isCloseTo(100, within(0.1));
        assertThat(texts("#shares span")).containsExactly("100%", "50%", "0");
        assertThat(texts("#ticks span")).containsExactly("tick 0", "tick 80");
        assertQuiet();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gif", "png"})
    void aSpriteHasItsClearColorOffsetAndFacing(String format) throws IOException {
        paint(folder.resolve("game/data/Chars/Flag." + format), format);
        open(module("DATA\\chars\\flag." + format));
        find("#boxes").click();
        assertThat(texts("#stage .body")).isEmpty();

        assertThat(List.of(colorAt(94, 170), colorAt(104, 170), colorAt(104, 190)))
                .containsExactly(RED, GREEN, GREEN);
        assertThat(List.of(colorAt(206, 170), colorAt(196, 170))).containsExactly(RED, GREEN);
        assertThat(List.of(colorAt(94, 190), colorAt(85, 170), colorAt(114, 170)))
                .doesNotContain(MAGENTA, RED, GREEN);

        find("#boxes").click();
        assertThat(texts("#stage .body")).hasSize(2);
        assertThat(pictures()).hasSize(1);
        assertQuiet();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "data/missing.gif",
                "data/broken.png",
                "data/cut.gif",
                "data/models.txt",
                "../outside.png",
                "data/link.png"
            })
    void aPictureThatIsMissingBrokenOrOutsideTheModuleFallsBackOnItsBox(String path) throws IOException {
        Path scenario = module(path);
        Path outside = paint(folder.resolve("outside.png"), "png");
        Files.createSymbolicLink(folder.resolve("game/data/link.png"), outside);
        Files.write(folder.resolve("game/data/broken.png"), Arrays.copyOf(Files.readAllBytes(outside), 40));
        write("game/data/cut.gif", "GIF89a");
        open(scenario);

        assertThat(text("#outcome")).isEqualTo("passed");
        assertThat(texts("#stage image")).isEmpty();
        assertThat(texts("#stage .body")).hasSize(2);
        assertThat(find("#no-picture").getDomAttribute("title")).startsWith(path);
        assertThat(pictures()).isEmpty();
        assertQuiet();
    }

    private Path ogres(String steps) throws IOException {
        newPack();
        return write("ogres.yaml", "scenario: Ogres\nmodels: [pack/ogre.txt]\nsteps:\n" + steps);
    }

    /** Two flags that face each other. They never show their second picture. */
    private Path module(String picture) throws IOException {
        paint(folder.resolve("game/data/unused.png"), "png", 50);
        write("game/data/models.txt", "load flag data/flag.txt");
        write("game/data/flag.txt", """
                name flag
                type enemy
                health 5
                anim idle
                offset 20 40
                bbox 10 0 20 40
                delay 50
                frame %s
                anim pain
                frame data/unused.png
                """.formatted(picture));
        return write("flags.yaml", """
                scenario: Flags
                models: [game]
                steps:
                  - spawn: {id: a, model: flag, x: 100, z: 200}
                  - spawn: {id: b, model: flag, x: 200, z: 200, facing: left}
                  - expect: {world: {tick: 0}}
                """);
    }

    private static Path paint(Path file, String format) throws IOException {
        return paint(file, format, 40);
    }

    /** A green pole in the middle, with a red flag behind its top. A GIF itself says that green is clear. */
    private static Path paint(Path file, String format, int width) throws IOException {
        var palette =
                new IndexColorModel(8, 3, new int[] {MAGENTA, RED, GREEN}, 0, false, format.equals("gif") ? 2 : -1, 0);
        BufferedImage image = new BufferedImage(width, 40, BufferedImage.TYPE_BYTE_INDEXED, palette);
        for (int y = 0; y < 40; y++) {
            for (int x = 10; x < 30; x++) {
                image.getRaster().setSample(x, y, 0, x >= 20 ? 2 : y < 20 ? 1 : 0);
            }
        }
        Files.createDirectories(file.getParent());
        ImageIO.write(image, format, file.toFile());
        return file;
    }

    private List<Path> pictures() throws IOException {
        try (Stream<Path> files = Files.list(report().resolve("replays"))) {
            return files.filter(file -> file.toString().endsWith(".png")).toList();
        }
    }

    /** What the screen shows at this point of the stage. */
    private static int colorAt(int x, int y) throws IOException {
        String point = "return new DOMPoint(%d, %d).matrixTransform(byId('stage').getScreenCTM())".formatted(x, y);
        BufferedImage screen = ImageIO.read(new ByteArrayInputStream(browser.getScreenshotAs(OutputType.BYTES)));
        return screen.getRGB((int) number(point + ".x"), (int) number(point + ".y")) & 0xffffff;
    }

    /** The percentage at which a line of the chart is, at this share of its width. */
    private static double height(int line, double share) {
        return number("""
                const line = [...document.querySelectorAll("#health .line")].reverse()[%d];
                let at = 0;
                while (at < line.getTotalLength() && line.getPointAtLength(at).x < %s * 1000) at++;
                return 100 - line.getPointAtLength(at + 1).y;
                """.formatted(line, share));
    }
}
