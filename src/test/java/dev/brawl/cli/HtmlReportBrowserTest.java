package dev.brawl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Opens reports from their files in headless Chromium. */
class HtmlReportBrowserTest {
    private static final String MARKUP = "</script><img src=x onerror=alert(1)>${data}";

    private static ChromeDriver browser;

    @TempDir
    Path folder;

    @BeforeEach
    void startBrowser() {
        Optional<File> chromium = onPath("chromium").or(() -> onPath("google-chrome"));
        Optional<File> driver = onPath("chromedriver");
        assumeTrue(chromium.isPresent() && driver.isPresent(), "needs chromium and chromedriver on the PATH");
        if (browser == null) {
            ChromeOptions options = new ChromeOptions()
                    .setBinary(chromium.get())
                    .addArguments(
                            "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--window-size=1440,900")
                    .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
            if (System.getProperty("user.name").equals("root")) {
                options.addArguments("--no-sandbox");
            }
            browser = new ChromeDriver(
                    new ChromeDriverService.Builder()
                            .usingDriverExecutable(driver.get())
                            .build(),
                    options);
            browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
        }
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @Test
    void aChangedPainRuleIsWhatAFailureOpensAt() throws IOException {
        open(PainChange.SCENARIOS, "--pack", PainChange.asPack(folder));

        assertThat(text("#outcome")).isEqualTo("failed");
        assertThat(text("#reasons .bad mark")).isEqualTo("animation: idle");
        assertThat(text(".row.first.picked")).contains("PainSelected thug", "animation: idle");
        assertThat(text("#detail")).contains("flinch.drl:1", PainChange.NEW);

        find("#coverage-tab").click();
        find("#coverage summary").click();
        assertThat(text("#coverage .source")).contains(PainChange.NEW);
        find("#coverage details button").click();
        find("#scenarios:not([hidden])");
        assertThat(text("#totals .bad")).isEqualTo(text("#count").replace("scenarios", "failed"));
        assertQuiet();
    }

    @Test
    void theReplayFollowsTheKeysAndTheMouse() throws IOException {
        open(fight("Thug", "thug"));
        assertThat(text("#outcome")).isEqualTo("passed");
        assertThat(text("#healths")).contains("thug100");

        press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        assertThat(text("#clock")).isEqualTo("tick 2");
        assertThat(find("#stage .attack").getDomAttribute("width")).isEqualTo("30");

        new Actions(browser)
                .keyDown(Keys.SHIFT)
                .sendKeys(Keys.ARROW_RIGHT)
                .keyUp(Keys.SHIFT)
                .perform();
        assertThat(text(".row.picked")).contains("DamageApplied");
        assertThat(text("#clock")).isEqualTo("tick 10");
        assertThat(text("#healths")).contains("thug70");

        browser.findElement(By.xpath("//b[.='The downed and the dying fall']")).click();
        assertThat(text("#detail")).contains("reaction.drl", "$wound.knockDown()", "thug.animation: attack1 -> fall");

        press(" ");
        find("#play.playing");
        find("#play:not(.playing)");
        assertThat(text("#clock")).isEqualTo("tick 50");
        // Where the scenario expects it.
        assertThat(find("#stage .actor title").getDomProperty("textContent")).contains("at 76, 40.5, 200");
        assertThat(find("#stage .arc").getDomAttribute("points"))
                .startsWith("100,200")
                .endsWith("76,159.5");
        assertQuiet();
    }

    @Test
    void namesStayText() throws IOException {
        open(fight(MARKUP, MARKUP));
        assertThat(text("#title")).isEqualTo(MARKUP);
        assertThat(text("#stage .name")).isEqualTo(MARKUP);
        assertThat(text("#tree")).contains("</script><img");
        assertThat(browser.executeScript("return document.images.length")).isEqualTo(0L);
        assertQuiet();
    }

    @Test
    void aScenarioThatDoesNotLoadShowsWhy() throws IOException {
        open(Files.writeString(folder.resolve("typo.yaml"), "scenario: Typo\nstep: []"));
        assertThat(text("#reasons")).contains("typo.yaml:2", "steps");
        assertThat(find("#replay").isDisplayed()).isFalse();
        assertQuiet();
    }

    @Test
    void aHeatMapSortsAndItsCellsOpenTheirFights() throws IOException {
        String enemy = "name %s\ntype enemy\nhealth %d\nanim idle\nbbox -9 -60 18 60\nframe none\n";
        Files.writeString(folder.resolve("a.txt"), enemy.formatted("<img/src=x>", 30));
        Files.writeString(folder.resolve("b.txt"), enemy.formatted("imp", 10));
        Files.writeString(
                folder.resolve("c.txt"),
                "name hero\ntype player\nhealth 9\nanim idle\nframe none\nanim upper\ndelay 30\nframe none\nattack 9 -50 40 9 5\nframe none\n");
        Files.writeString(folder.resolve("models.txt"), "load <img/src=x> a.txt\nload imp b.txt\nload hero c.txt\n");
        Path page = folder.resolve("page");
        assertThat(Invocation.of("balance", folder, "--html", page).status()).isZero();
        browser.get(page.resolve("index.html").toUri().toString());

        assertThat(text(".map .target")).isEqualTo("<img/src=x>");
        find(".map tbody button").click();
        assertThat(text(".map .target")).isEqualTo("imp");
        find(".map .heat a").click();
        find("#replay[aria-busy=false]");
        assertThat(text("#title")).isEqualTo("hero: upper against imp");
        find("#moves-tab").click();
        assertThat(find(".frames .startup").getSize().width).isCloseTo(find(".frames .active").getSize().width, within(1));
        assertQuiet();
    }

    private Path fight(String title, String id) throws IOException {
        Files.copy(Path.of("scenarios/conformance/models/fighter.txt"), folder.resolve("fighter.txt"));
        return Files.writeString(folder.resolve("fight.yaml"), """
                scenario: "%s"
                models:
                  - {base: fighter.txt, append: [anim attack1, delay 50, offset 10 60, attack 20 10 30 10 8, frame none]}
                steps:
                  - spawn: {id: &id "%s", model: fighter, x: 100, z: 200}
                  - attack: {entity: *id, animation: attack1}
                  - wait: 10
                  - damage: {target: *id, force: 30, drop: 1}
                  - wait: 40
                  - expect: {entities: {*id : {x: 76, y: 40.5}}}
                """.formatted(title, id));
    }

    private void open(Object... arguments) {
        Path report = folder.resolve("my report");
        Invocation.of(Stream.concat(Stream.of("test", "--html", report), Stream.of(arguments))
                .toArray());
        browser.get(report.resolve("index.html").toUri().toString());
        find("#replay[aria-busy=false]");
    }

    /** The page's content security policy makes an error of any request beyond its own files. */
    private static void assertQuiet() {
        assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    }

    private static void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    /** In one call, since the page may redraw between two. */
    private static String text(String selector) {
        find(selector);
        return (String) browser.executeScript("return document.querySelector(arguments[0]).textContent", selector);
    }

    private static Optional<File> onPath(String name) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst();
    }
}
