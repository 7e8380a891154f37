package dev.brawl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.interactions.Actions;

/** The page around the replay: failures, addresses, keys and layout. */
class HtmlReportBrowserTest extends BrowserTest {
    private static final String MARKUP = "</script><img src=x onerror=alert(1)>${data}";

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
        assertThat(find(".frames .startup").getSize().width)
                .isCloseTo(find(".frames .active").getSize().width, within(1));
        assertQuiet();
    }

    @Test
    void aChangedOffenseLeadsToItsRuleAndLaterFailuresAreListed() throws IOException {
        Path pack = newPack();
        replace(pack.resolve("rules.drl"), "NORMAL, 2", "NORMAL, 3");
        replace(
                pack.resolve("scenario.yaml"),
                "rival: {health: 80}",
                "rival: {health: 80}\n  - expect: {entities: {grok: {x: 1}}}");
        open(pack);

        assertThat(texts("#reasons .lead"))
                .containsExactly("rule \"A wounded ogre flies into a rage\"", "no rule is known");
        assertThat(text("#detail")).contains("rules.drl:4", "NORMAL, 3", "grok.offense.normal: 1 -> 3");
        find("#detail .lead").click();
        assertThat(text(".row.picked")).contains("grok.offense.normal");

        find("#reasons .reason:last-child .lead").click();
        assertThat(text("#detail")).contains("No rule is known", "grok.x").doesNotContain(".drl");
        assertQuiet();
    }

    @Test
    void aRuleThatThrowsIsShownAtItsLine() throws IOException {
        Path pack = newPack();
        replace(pack.resolve("rules.drl"), "$self.cue(\"roar\");", "$self.getParent().cue(\"roar\");");
        open(pack);
        assertThat(text(".row.first.picked")).contains("A wounded ogre flies into a rage");
        assertThat(text("#detail .here")).contains("getParent()");
        assertQuiet();
    }

    @Test
    void aWrongPlaceLeadsToTheRuleThatMovedIt() throws IOException {
        Path pack = newPack();
        replace(pack.resolve("rules.drl"), "$self.cue(\"roar\");", "$self.cue(\"roar\"); $self.moveTo(90, 0, 200);");
        replace(pack.resolve("scenario.yaml"), "rival: {health: 80}", "grok: {x: 100}");
        open(pack);
        assertThat(text("#detail")).contains("grok.x", "rules.drl:4", "grok.position = [90, 0, 200]");
        assertQuiet();
    }

    @Test
    void aSavedLinkOutlastsNewScenariosAndHasItsTick() throws IOException {
        Path file = fight("Thug & co #1", "thug");
        open(file);
        skipTo("FallStarted");
        await("location.hash.includes('tick=10') && location.hash.endsWith('=' + player.where().row)");
        String link = browser.getCurrentUrl();

        String text = Files.readString(file);
        Files.writeString(file, text.replace("Thug & co #1", "Newcomer") + "---\n" + text);
        writeReport(write("earlier.yaml", text), file);
        visit(link);
        assertThat(text("#title")).isEqualTo("Thug & co #1");
        assertThat(text("#place")).contains("fight.yaml");
        assertThat(text("#clock")).isEqualTo("tick 10");
        assertThat(text(".row.picked")).contains("FallStarted");

        visit(link.replace("Thug", "Gone"));
        assertThat(text("#notice")).contains("no scenario \"Gone & co #1\"");
        assertThat(find("#replay").isDisplayed()).isFalse();
        assertQuiet();
    }

    @Test
    void theAddressHasTheWorldsTickAfterANewLevel() throws IOException {
        open(write("levels.yaml", """
                scenario: Two levels
                models: ["name thug\\ntype enemy\\nhealth 9"]
                steps: [wait: 30, endLevel, spawn: {id: late, model: thug, x: 100, z: 200}, wait: 10, expect: {world: {tick: 10}}]
                """));
        press(Keys.END);
        await("location.hash.endsWith('tick=10&pass=2')");
        visit(browser.getCurrentUrl());
        assertThat(text("#clock")).isEqualTo("tick 10");
        assertThat(texts("#stage .name")).containsExactly("late");
    }

    @Test
    void theAddressAgreesWithTheScreenAfterBackAndAfterCoverage() throws IOException {
        Path file = fight("First", "thug");
        open(file, write("second.yaml", Files.readString(file).replace("First", "Second")));
        press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, "j");
        awaitText("#title", "Second");
        find("#replay[aria-busy=false]");

        browser.navigate().back();
        awaitText("#title", "First");
        awaitText("#clock", "tick 3");
        assertThat(browser.getCurrentUrl()).endsWith("scenario=First&tick=3");

        find("#coverage-tab").click();
        find("#coverage summary");
        find("#scenarios-tab").click();
        find("#scenarios:not([hidden])");
        assertThat(browser.getCurrentUrl()).endsWith("scenario=First&tick=3");
        assertThat(text("#clock")).isEqualTo("tick 3");
        browser.navigate().back();
        find("#coverage:not([hidden])");
        assertQuiet();
    }

    @Test
    void tabGetsPastTheListAndArrowsMoveWithinIt() {
        open(PainChange.SCENARIOS);
        find("#search").click();
        press(Keys.TAB, Keys.TAB, Keys.ARROW_DOWN);
        awaitText("#title", "pain-fallback 2:");
        find("#replay[aria-busy=false]");
        List<String> stops = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            stops.add(browser.switchTo().activeElement().getDomProperty("id"));
            press(Keys.TAB);
        }
        assertThat(stops).containsSubsequence("list", "play", "slider", "tree");
        assertQuiet();
    }

    @Test
    void coverageCanBeSearchedAndSorted() {
        open(PainChange.SCENARIOS);
        find("#coverage-tab").click();
        find("#coverage summary");
        find("#rule-search").sendKeys("PAIN.drl");
        assertThat(texts("#coverage summary .place")).isNotEmpty().allMatch(place -> place.contains("pain.drl"));
        assertThat(text("#coverage summary .badge")).isEqualTo("never fired");

        find("#rule-order option[value=most]").click();
        assertThat(text("#coverage summary .badge")).contains("scenarios");
        find("#rule-order option[value=name]").click();
        assertThat(texts("#coverage summary span:first-child")).isSortedAccordingTo(String.CASE_INSENSITIVE_ORDER);
        assertQuiet();
    }

    @ParameterizedTest
    @ValueSource(ints = {700, 800, 1024, 1200})
    void theStageAndTheTreeFitANarrowWindow(int width) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 600, "deviceScaleFactor", 1, "mobile", false));
        open(PainChange.SCENARIOS, "--filter", "pain-fallback 1:");
        for (String id : List.of("stage", "tree", "speed")) {
            Rectangle box = find("#" + id).getRect();
            assertThat(box.x + box.width).as(id).isLessThanOrEqualTo(width);
            assertThat(box.y + box.height).as(id).isLessThanOrEqualTo(600);
        }
        assertThat(find("#tree").getRect().height).isGreaterThan(150);
    }

    @ParameterizedTest
    @ValueSource(strings = {"light", "dark"})
    void allTextHasEnoughContrast(String theme) throws IOException {
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", theme))));
        open(PainChange.SCENARIOS, "--pack", PainChange.asPack(folder));
        find(".row.later");
        assertThat(number("""
                const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
                const paint = (colour, alpha) => {
                  Object.assign(pen, { fillStyle: colour, globalAlpha: alpha }).fillRect(0, 0, 1, 1);
                  const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((v) => ((v / 255 + 0.055) / 1.055) ** 2.4);
                  return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
                };
                const contrast = (node) => {
                  const styles = [];
                  for (let at = node; at; at = at.parentElement) styles.unshift(getComputedStyle(at));
                  const back = styles.map((style) => paint(style.backgroundColor, 1)).at(-1);
                  const ink = paint(styles.at(-1).color, styles.reduce((alpha, style) => alpha * style.opacity, 1));
                  return Math.max(ink / back, back / ink);
                };
                return Math.min(...[...document.querySelectorAll("#tree *, #list *, #detail *, #reasons *, .badge")].map(contrast));
                """)).isGreaterThanOrEqualTo(4.5);
    }

    @Test
    void watchingRefreshesAnOpenPageAndKeepsItsPlace() throws IOException, InterruptedException {
        Path file = fight("Thug", "thug");
        Thread watcher = new Thread(() -> writeReport("--watch", file));
        watcher.start();
        try {
            while (watcher.isAlive() && !Files.exists(report().resolve("brawl-version.js"))) {
                Thread.sleep(50);
            }
            visit(report().resolve("index.html").toUri().toString());
            find("#decisions").click();
            skipTo("FallStarted");
            find("#search").sendKeys("thu");

            replace(file, "steps:", "step:");
            awaitText("#outcome", "invalid");
            Files.writeString(
                    file, Files.readString(file).replace("step:", "steps:").replace("force: 30", "force: 45"));
            awaitText("#healths", "thug55/100");

            assertThat(text("#clock")).isEqualTo("tick 10");
            assertThat(text(".row.picked")).contains("FallStarted");
            assertThat(find("#decisions").isSelected()).isTrue();
            assertThat(find("#search").getDomProperty("value")).isEqualTo("thu");
            assertQuiet();
        } finally {
            watcher.interrupt();
            watcher.join();
        }
    }

    private static void replace(Path file, String old, String now) throws IOException {
        String text = Files.readString(file);
        assertThat(text).contains(old);
        Files.writeString(file, text.replace(old, now));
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
}
