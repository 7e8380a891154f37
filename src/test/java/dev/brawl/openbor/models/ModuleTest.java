package dev.brawl.openbor.models;

import static dev.brawl.openbor.models.ModelLines.problems;
import static dev.brawl.testing.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.brawl.model.AttackBox;
import dev.brawl.model.BadInputException;
import dev.brawl.model.EntityType;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.model.ModuleSettings;
import dev.brawl.model.Problem;
import dev.brawl.model.Xyz;
import dev.brawl.testing.TestFiles;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModuleTest {
    @TempDir
    Path root;

    @Test
    void pathsAreFoundInAnyCaseAndWithEitherSlash() {
        Path list =
                write(root, "Data/Models.txt", "load a data\\CHARS\\Thug.TXT\r\nKNOW b DATA//chars/../chars/thug.txt");
        write(root, "Data/Chars/thug.txt", "name thug\nhealth 9");
        for (Path path : List.of(root, list.getParent(), list)) {
            Models models = Models.read(path);
            assertThat(models.problems()).isEmpty();
            assertThat(models.all())
                    .extracting(Model::getName, Model::getHealth)
                    .containsExactly(tuple("a", 9), tuple("b", 9));
            assertThat(models.get("A").getFile())
                    .isEqualTo(root.resolve("Data/Chars/thug.txt").toString());
        }
    }

    @Test
    void theListNamesAModelAndItsFirstEntryCounts() {
        write(root, "data/models.txt", "load Boss data/a.txt\nknow boss data/b.txt");
        write(root, "data/a.txt", "name other\nhealth 1");
        write(root, "data/b.txt", "name boss\nhealth 2");
        Models models = Models.read(root);
        assertThat(models.names()).containsExactly("boss");
        assertThat(models.get("boss").getHealth()).isEqualTo(1);
        assertThat(models.problems())
                .extracting(Problem::line, Problem::isError)
                .containsExactly(tuple(2, false));
    }

    @Test
    void aBadEntryIsAnErrorAndTheRestLoad() {
        Path list = write(
                root,
                "data/models.txt",
                "know gone data/gone.txt\nknow level data/level.txt\nknow half\nknow ok data/ok.txt");
        write(root, "data/level.txt", "panel a.gif\nspawn ok\nat 0");
        write(root, "data/ok.txt", "name ok");
        Models models = Models.read(root);
        assertThat(models.names()).containsExactly("ok");
        assertThat(problems(models))
                .containsExactlyInAnyOrder(
                        list + ":1: error: \"data/gone.txt\", listed as \"gone\", does not exist",
                        list
                                + ":2: error: \"data/level.txt\", listed as \"level\", is not a model: it has no \"name\", \"type\" or \"anim\" line",
                        list + ":3: error: \"know\" needs a name and a path");
        assertThatThrownBy(models::requireNoErrors).isInstanceOf(BadInputException.class);
    }

    @Test
    void aListDoesNotBorrowFilesFromAFolderAroundItsModule() {
        write(root, "data/a.txt", "name a");
        Path list = write(root, "copy/data/models.txt", "load a data/a.txt");
        assertThat(problems(Models.read(list))).singleElement().asString().contains("does not exist");
    }

    @Test
    void settingsApplyWhereverTheyStand() {
        write(
                root,
                "models.txt",
                "load a a.txt\nblockratio 1\nmpblock 1\nnochipdeath 1\nversusdamage 0\nnodropen\njumpheight 8\ngrabdistance 60\ndropv 5 2\nmaxattacks 9");
        write(root, "a.txt", "name a\nanim idle\nattack 0 0 5 5 1\nframe none");
        Models models = Models.read(root);
        assertThat(models.problems()).isEmpty();
        assertThat(models.getSettings())
                .isEqualTo(ModuleSettings.DEFAULT
                        .withBlockRatio(true)
                        .withMpBlock(true)
                        .withNoChipDeath(true)
                        .withVersusDamage(false)
                        .withNoDropEnemies(true)
                        .withJumpHeight(8)
                        .withGrabDistance(60)
                        .withLaunch(Xyz.of(2, 5, 0)));
        Model model = models.get("a");
        AttackBox box = model.animation("idle").frame(0).getAttackBoxes().get(0);
        assertThat(model.getJumpHeight()).isEqualTo(8);
        assertThat(box.getBox().getFront()).isEqualTo(21);
        assertThat(box.getAttack().getLaunch()).isEqualTo(Xyz.of(2, 5, 0));
    }

    @Test
    void eachModuleGivesDefaultsToItsOwnModelsOnly() {
        Path first = write(root, "one/models.txt", "jumpheight 6\nload a a.txt");
        Path second = write(root, "two/models.txt", "jumpheight 8\nload b b.txt");
        write(root, "one/a.txt", "name a");
        write(root, "two/b.txt", "name b");
        Models models = Models.read(first, second, write(root, "c.txt", "name c"));
        assertThat(models.all()).extracting(Model::getJumpHeight).containsExactly(6f, 8f, 4f);
        assertThat(problems(models)).singleElement().asString().contains("those of the first are used");
    }

    @Test
    void aSubclassStartsFromItsBase() {
        write(root, "models.txt", "load big big.txt\nload small small.txt\nload loop loop.txt");
        write(root, "big.txt", "subclass small\nname big\nhealth 90");
        write(root, "small.txt", "name small\ntype enemy\nhealth 9\nanim idle\nframe none");
        write(root, "loop.txt", "subclass loop");
        Models models = Models.read(root);
        assertThat(models.get("big"))
                .extracting(Model::getHealth, Model::getType, big -> big.has("idle"))
                .containsExactly(90, EntityType.ENEMY, true);
        assertThat(problems(models))
                .singleElement()
                .asString()
                .contains("loop.txt:1: error: \"subclass\" goes round in a circle");
    }

    @Test
    void anIncludeIsReadInPlaceAndKeepsItsOwnLines() {
        Path part = write(root, "data/shared/Part.txt", "health 2\nmp 2\nwibble");
        Path file = write(root, "data/chars/a.txt", "name a\nhealth 1\n@include data/shared/part.txt\nmp 3");
        Models models = Models.read(file);
        assertThat(models.get("a")).extracting(Model::getHealth, Model::getMp).containsExactly(2, 3);
        assertThat(models.problems())
                .extracting(Problem::file, Problem::line)
                .containsExactly(tuple(part.toString(), 3));
    }

    @Test
    void aMissingOrCircularIncludeIsAnError() {
        Path a = write(root, "a.txt", "name a\n@include b.txt");
        Path b = write(root, "b.txt", "\n\n@include A.txt");
        Path c = write(root, "c.txt", "name c\n@include nothing.txt");
        assertThat(problems(Models.read(a, c)))
                .containsExactly(
                        b + ":3: error: \"A.txt\" includes itself through this line",
                        c + ":2: error: cannot find \"nothing.txt\" to include");
    }

    @Test
    void aPathThatIsNoModuleIsRefused() {
        assertThatThrownBy(() -> Models.read(root))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("is not a module");
        assertThatThrownBy(() -> Models.read(root.resolve("a.txt"))).hasMessageEndingWith("a.txt: error: no such file");
    }

    @Test
    void aFileWithNoNameLineIsNamedAfterItself() {
        assertThat(Models.read(write(root, "Big Crate.txt", "type obstacle")).names())
                .containsExactly("big crate");
        assertThat(problems(Models.parse("type obstacle")))
                .containsExactly("model text 1:1: error: this model has no \"name\" line");
    }

    @Test
    void aModuleIsReadFromAJarAndFromAClassFolder() throws IOException {
        String list = "load hero data/CHARS/hero.txt";
        String hero = "name hero\nhealth 8";
        Path jar = TestFiles.zip(
                root.resolve("my game.jar"), "game/data/models.txt", list, "game/data/chars/Hero.txt", hero);
        write(root, "classes/game/data/models.txt", list);
        write(root, "classes/game/data/chars/Hero.txt", hero);
        for (Path place : List.of(jar, root.resolve("classes"))) {
            try (var loader = new URLClassLoader(new URL[] {place.toUri().toURL()}, null)) {
                assertThat(Models.readResources(loader, "/game/data/models.txt")
                                .get("hero")
                                .getHealth())
                        .isEqualTo(8);
                assertThatThrownBy(() -> Models.readResources(loader, "nope.txt"))
                        .hasMessage("nope.txt: error: is not on the class path");
            }
        }
    }
}
