package dev.brawl.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.event.TimerFired;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Facing;
import dev.brawl.model.Models;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedGameTest {
    private static final int FORMAT_AT = 11;
    private static final int CHECKSUM_AT = 19;
    private static final int BODY_AT = 23;

    @AutoClose
    private final World world = Arena.NATIVE.newWorld(Arena.MODELS);

    private final Entity thug = world.spawn("thug", 100, 0, 200);

    @Test
    void aSaveOfFormatOneOpens() throws IOException {
        try (World loaded = Arena.grudges().newWorld(Arena.MODELS);
                InputStream save = getClass().getResourceAsStream("format-1.save")) {
            loaded.restore(save);
            Entity hero = loaded.find("hero");
            Entity felled = loaded.find("thug");
            assertThat(loaded.getTick()).isEqualTo(40);
            assertThat(loaded.getEntities()).map(Entity::getId).containsExactly("hero", "thug", "imp", "bomb#1");
            assertThat(hero.getWeapon()).isEqualTo("sword");
            assertThat(hero.getOwned()).containsExactly(loaded.find("bomb#1"));
            assertThat(hero.isInvincible()).isTrue();
            assertThat(felled.isFalling()).isTrue();
            assertThat(felled.getHealth()).isEqualTo(55);
            assertThat(felled.getVars()).isEqualTo(Map.of("foe", hero, "type", AttackType.BURN, "rage", 0.25));
            assertThat(loaded.session().getFactCount()).isOne();

            List<Integer> gates = new ArrayList<>();
            loaded.on(TimerFired.class, timer -> {
                if (timer.getName().equals("gate")) {
                    gates.add(timer.getTick());
                }
            });
            hero.damage(null, Attack.of(20).type(AttackType.SHOCK));
            assertThat(hero.getHealth()).isEqualTo(50);
            loaded.advance(Duration.ofSeconds(4));
            assertThat(gates).containsExactly(340);
            assertThat(felled.getHealth()).isEqualTo(51);
            assertThat(felled.isIdling()).isTrue();
        }
    }

    @Test
    void aFileAStreamAndBytesHoldTheSame(@TempDir Path folder) throws IOException {
        List<Object> values = List.of(
                1L << 40,
                -0.1f,
                1e300,
                'x',
                (short) 3,
                new BigDecimal("1.50"),
                Facing.LEFT,
                Set.of("é\uD83D"),
                Map.of(1, true),
                Attack.of(3).drop(1));
        world.set("values", values);
        Path file = folder.resolve("saves/slot 1");
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        world.snapshot().save(file);
        world.snapshot().save(stream);
        assertThat(file).hasBinaryContent(stream.toByteArray());

        world.unset("values");
        world.restore(file);

        assertThat(world.getVars().get("values")).isEqualTo(values);
        assertThat(thug.exists()).isFalse();
        assertThat(world.find("thug#1").getX()).isEqualTo(100);
    }

    @Test
    void aVariableThatCannotBeSavedIsNamedAndTheOldSaveStays(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("slot"), "older");
        thug.set("sprite", new StringBuilder());
        assertThatThrownBy(() -> world.snapshot().save(file))
                .hasMessageStartingWith(
                        "variable \"sprite\" of thug#1 cannot be saved: it holds a java.lang.StringBuilder");
        assertThat(file).hasContent("older");
    }

    @Test
    void aListMayHoldItself() {
        List<Object> circle = new ArrayList<>();
        circle.add(circle);
        world.set("circle", circle);

        world.restore(world.snapshot().toBytes());

        List<?> loaded = (List<?>) world.getVars().get("circle");
        assertThat(loaded != circle && loaded.get(0) == loaded).isTrue();
    }

    @Test
    void listsMayBeNestedToAnyDepth() {
        Object nested = "core";
        for (int depth = 0; depth < 20_000; depth++) {
            nested = List.of(nested);
        }
        world.set("nested", nested);

        world.restore(world.snapshot().toBytes());

        Object loaded = world.getVars().get("nested");
        for (int depth = 0; depth < 20_000; depth++) {
            loaded = ((List<?>) loaded).get(0);
        }
        assertThat(loaded).isEqualTo("core");
    }

    @Test
    void aWorldThatIsTooLargeIsNotSaved() {
        world.set("text", "x".repeat(64 << 20));
        assertThatThrownBy(world.snapshot()::toBytes).hasMessageContaining("limit of 64 MB");
    }

    @Test
    void everyCutAndEveryChangedByteIsRefused() {
        byte[] save = world.snapshot().toBytes();
        for (int i = 0; i < save.length; i += i < 2 * BODY_AT ? 1 : 37) {
            byte[] cut = Arrays.copyOf(save, i);
            byte[] changed = save.clone();
            changed[i] ^= 4;
            assertRefused(() -> world.restore(cut), "is cut short");
            assertRefused(() -> world.restore(changed), i < BODY_AT ? "saved game: error:" : "is damaged");
        }
        assertRefused(() -> world.restore(Arrays.copyOf(save, save.length + 1)), "is damaged");
    }

    @Test
    void aNewerReleasesSaveIsRefused() {
        world.set("attack", Attack.of(1));
        byte[] save = world.snapshot().toBytes();
        assertRefused(() -> world.restore(respelt(save, "cameraX", "cameraW")), "has no field \"cameraW\"");
        assertRefused(() -> world.restore(respelt(save, "GRAVITY", "GRAVITX")), "has no constant \"GRAVITX\"");
        assertRefused(() -> world.restore(respelt(save, "velocityX", "velocityW")), "no property \"velocityW\"");
        assertRefused(() -> world.restore(respelt(save, "xyz", "xyw")), "has no type \"xyw\"");
        assertRefused(() -> world.restore(respelt(save, "painless", "painfree")), "has no field \"painfree\"");
        ByteBuffer.wrap(save).putInt(FORMAT_AT, 4);
        assertRefused(() -> world.restore(save), "has format 4, from a newer release");
    }

    @Test
    void aSoundFileWithUnsoundContentIsRefused() {
        byte[] save = world.snapshot().toBytes();
        assertRefused(() -> world.restore(respelt(save, "\"tick\":0", "\"tick\":x")), "is damaged");
        assertRefused(() -> world.restore(respelt(save, "\"RIGHT\"", "1234567")), "is damaged");
        assertRefused(() -> world.restore(respelt(save, "\"RIGHT\"", "null   ")), "is damaged");
        assertRefused(
                () -> world.restore(respelt(save, "\"slot\":0,\"leaving\":false", "\"slot\":10000000          ")),
                "is damaged");
    }

    @Test
    void aDamagedSaveOfFormatOneIsRefused() throws IOException {
        try (InputStream stream = getClass().getResourceAsStream("format-1.save")) {
            byte[] save = stream.readAllBytes();
            assertRefused(() -> world.restore(Arrays.copyOf(save, save.length - 1)), "is cut short");
            assertRefused(() -> world.restore(respelt(save, "(", "?")), "is damaged");
        }
    }

    @Test
    void whatIsNoSaveIsRefused(@TempDir Path folder) throws IOException {
        Path text = Files.writeString(folder.resolve("notes.txt"), "name thug");
        assertRefused(() -> world.restore(text), "notes.txt: error: is not a saved game");
        assertRefused(() -> world.restore(folder.resolve("none")), "no such file");
        assertRefused(() -> world.restore(folder), "is a folder");
        assertRefused(() -> world.restore(new ByteArrayInputStream(new byte[(64 << 20) + 1])), "limit of 64 MB");
    }

    @Test
    void aSaveThatDoesNotFitTheWorldIsRefused() {
        String idle = Arena.animation("idle", "", "");
        assertRefused(() -> world.restore(saveOf("name ogre\n" + idle, "idle")), "lacks: ogre");
        assertRefused(
                () -> world.restore(saveOf("name thug\n" + Arena.animation("attack9", "", ""), "attack9")),
                "the animation \"attack9\", which model \"thug\" lacks");
        assertRefused(() -> world.restore(saveOf("name thug\n" + idle + "frame none", "idle")), "on frame 3");
        assertRefused(() -> world.restore(new TestHost(Arena.NATIVE).world.snapshot()), "is of a hosted world");
    }

    private static byte[] saveOf(String model, String animation) {
        Models models = Models.parse(model);
        try (World other = Arena.NATIVE.newWorld(models)) {
            other.spawn(models.names().iterator().next(), 100, 0, 200).animate(animation);
            other.advance(Duration.ofMillis(200));
            return other.snapshot().toBytes();
        }
    }

    /** A sound save with one word changed for another of its length. */
    private static byte[] respelt(byte[] save, String word, String other) {
        byte[] copy = save.clone();
        int at = new String(save, StandardCharsets.ISO_8859_1).indexOf(word, BODY_AT);
        ByteBuffer.wrap(copy).put(at, other.getBytes(StandardCharsets.ISO_8859_1));
        CRC32 checksum = new CRC32();
        checksum.update(copy, BODY_AT, copy.length - BODY_AT);
        return ByteBuffer.wrap(copy)
                .putInt(CHECKSUM_AT, (int) checksum.getValue())
                .array();
    }

    private void assertRefused(ThrowingCallable restore, String message) {
        byte[] before = world.snapshot().toBytes();
        assertThatThrownBy(restore).isInstanceOf(BadInputException.class).hasMessageContaining(message);
        assertThat(world.snapshot().toBytes()).isEqualTo(before);
        assertThat(world.getEntities()).containsExactly(thug);
    }
}
