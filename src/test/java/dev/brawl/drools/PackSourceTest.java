package dev.brawl.drools;

import static dev.brawl.testing.TestFiles.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.RuleBook;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.PackJar;
import dev.brawl.model.Problem;
import dev.brawl.testing.TestFiles;
import dev.brawl.world.RuleInfo;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackSourceTest {
    private static final String HALVE =
            "rule \"Halve\" when Spawned($s : self) then $s.setHealth($s.getHealth() / 2); end";
    private static final String SUBTRACT =
            "rule \"Subtract\" when Spawned($s : self) then $s.setHealth($s.getHealth() - 5); end";
    private static final String ACCENT =
            "rule \"Accent\"\nwhen Spawned(model == \"Garçon\")\nthen world.cue(\"ça\"); end\n";

    @TempDir
    Path folder;

    @Test
    void filesFireByNameInWhateverOrderTheyWereMade() {
        write(folder, "one/sums/a.drl", HALVE);
        write(folder, "one/sums/B.DRL", SUBTRACT);
        write(folder, "two/sums/B.DRL", SUBTRACT);
        write(folder, "two/sums/a.drl", HALVE);
        write(folder, "two/sums/.#a.drl", "an editor's lock file");
        assertThat(healthWith(RuleBook.builder().pack(folder.resolve("one/sums"))))
                .isEqualTo(45);
        assertThat(healthWith(RuleBook.builder().pack(folder.resolve("two/sums"))))
                .isEqualTo(45);
    }

    @Test
    void aPackNamedTwiceFiresOnce() {
        Path file = write(folder, "halve.drl", HALVE);
        assertThat(healthWith(RuleBook.builder().pack(file).pack(file))).isEqualTo(50);
    }

    @Test
    void aPackMayHaveAPackageImportsAndGlobals() {
        String drl = "package dev.brawl.drools;\nimport java.time.Duration;\nglobal dev.brawl.world.World world;\n"
                + "declare Mark end\n"
                + "rule \"Own\" when Spawned($s : self) not Mark() then"
                + " $s.setHealth(Fight.MODELS.all().size() * Duration.ofSeconds(10).toSecondsPart()); end";
        assertThat(healthWith(RuleBook.builder().packText("own", drl))).isEqualTo(60);
    }

    @Test
    void accentsMatchWithOrWithoutAByteOrderMarkAndCarriageReturns() {
        for (String text : List.of(ACCENT, "\uFEFF" + ACCENT.replace("\n", "\r\n"))) {
            Fight fight = new Fight(
                    RuleBook.builder().pack(write(folder, "accent.drl", text)).build());
            fight.spawn("garçon");
            assertThat(fight.cues).containsExactly("ça");
        }
    }

    @Test
    void aFileThatIsNotUtf8SaysSo() throws IOException {
        Path file = Files.write(folder.resolve("latin.drl"), ACCENT.getBytes(ISO_8859_1));
        assertThatThrownBy(() -> RuleBook.builder().pack(file).build())
                .hasMessageContainingAll("latin.drl:2", "not UTF-8");
    }

    @Test
    void aFolderInsideAJarIsAPack() throws IOException {
        Path jar = TestFiles.zip(
                folder.resolve("game with spaces.jar"),
                "packs/sums/",
                "",
                "packs/sums/B.DRL",
                SUBTRACT,
                "packs/sums/a.drl",
                HALVE);
        try (URLClassLoader game = loaderOf(jar)) {
            assertThat(healthWith(RuleBook.builder().classLoader(game).packResource("packs/sums")))
                    .isEqualTo(45);
        }
    }

    @Test
    void aCompiledJarLoadsByPathOrByNameAndKeepsItsOrder() throws IOException {
        Path jar = folder.resolve("packs.jar");
        RuleBook.builder()
                .packText("subtract", SUBTRACT)
                .pack(write(folder, "halve.drl", HALVE))
                .compileTo(jar);
        assertThat(healthWith(RuleBook.builder().pack(jar))).isEqualTo(47);
        assertThat(RuleBook.builder().pack(jar).build().rules())
                .extracting(RuleInfo::file)
                .contains("halve/halve.drl");
        try (URLClassLoader game = loaderOf(jar)) {
            assertThat(healthWith(
                            RuleBook.builder().classLoader(game).pack("halve").pack("subtract")))
                    .isEqualTo(45);
        }
    }

    @Test
    void aJarOfAnotherVersionIsRefused() {
        Path jar = folder.resolve("packs.jar");
        RuleBook.builder().packText("subtract", SUBTRACT).compileTo(jar);
        CompiledPack old = PackJar.read(jar).get(0).withProduct("older");
        PackJar.write(jar, List.of(old));
        assertThatThrownBy(() -> RuleBook.builder().pack(jar).build())
                .hasMessageContainingAll("packs.jar", "compile it again");
    }

    @Test
    void aLibraryWithoutNativeRulesIsAnError() {
        assertThatThrownBy(() -> BuiltInRules.loadNativePack(ClassLoader.getPlatformClassLoader()))
                .hasMessageContaining("has no native rules");
    }

    @Test
    void theBuildRefusesANativeFileWithNoPlaceInTheOrder() throws IOException {
        write(folder, "rules/native/order.txt", "# first\nhalve.drl\nsubtrac.drl\n");
        write(folder, "rules/native/halve.drl", HALVE);
        write(folder, "rules/native/subtract.drl", SUBTRACT);
        assertThat(new Precompiler(folder.resolve("rules"), folder.resolve("classes")).run())
                .extracting(Problem::message)
                .containsExactly(
                        "subtrac.drl is missing, or listed twice; did you mean \"subtract.drl\"?",
                        "does not list subtract.drl");
    }

    private URLClassLoader loaderOf(Path jar) throws IOException {
        return new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader());
    }

    private static int healthWith(RuleBook.Builder builder) {
        return new Fight(builder.build()).spawn("hero").getHealth();
    }
}
