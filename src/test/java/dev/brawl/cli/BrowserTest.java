package dev.brawl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Opens reports from their files in headless Chromium. */
abstract class BrowserTest {
    static ChromeDriver browser;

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
        browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }

    /** A page that is left open would go on looking for its folder. */
    @AfterEach
    void leavePage() {
        if (browser != null) {
            browser.get("about:blank");
        }
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.quit();
            browser = null;
        }
    }

    Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** Writes the files of {@code brawl new}, whose model is the ogre, and returns their folder. */
    Path newPack() {
        Path pack = folder.resolve("pack");
        Invocation.of("new", pack);
        return pack;
    }

    Path report() {
        return folder.resolve("my report");
    }

    void writeReport(Object... arguments) {
        Invocation.of(Stream.concat(Stream.of("test", "--html", report()), Stream.of(arguments))
                .toArray());
    }

    /** Tests these scenarios, and opens their report. */
    void open(Object... arguments) {
        writeReport(arguments);
        visit(report().resolve("index.html").toUri().toString());
    }

    static void visit(String address) {
        browser.get("about:blank");
        browser.get(address);
        find("#replay[aria-busy=false]");
    }

    /** Waits until this expression is true on the page, which may be reloading. */
    static void await(String expression, Object... arguments) {
        long deadline = System.nanoTime() + Duration.ofMinutes(1).toNanos();
        while (!holds(expression, arguments)) {
            assertThat(System.nanoTime()).as("waiting for %s", expression).isLessThan(deadline);
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
    }

    private static boolean holds(String expression, Object... arguments) {
        try {
            return Boolean.TRUE.equals(browser.executeScript("return " + expression, arguments));
        } catch (WebDriverException e) {
            return false;
        }
    }

    static void awaitText(String selector, String part) {
        await("document.querySelector(arguments[0]).textContent.includes(arguments[1])", selector, part);
    }

    /** Goes on to the next event that has this text. */
    static void skipTo(String event) {
        for (int i = 0; i < 50 && !text(".row.picked").contains(event); i++) {
            find("#next").click();
        }
        assertThat(text(".row.picked")).contains(event);
    }

    @SuppressWarnings("unchecked")
    static List<String> texts(String selector) {
        return (List<String>) browser.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)", selector);
    }

    static double number(String script) {
        return ((Number) browser.executeScript(script)).doubleValue();
    }

    /** The page's content security policy makes an error of any request beyond its own files. */
    static void assertQuiet() {
        assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    }

    static void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    /** In one call, since the page may redraw between two. */
    static String text(String selector) {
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
