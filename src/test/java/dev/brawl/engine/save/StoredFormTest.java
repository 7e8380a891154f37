package dev.brawl.engine.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.PropertyStore;
import dev.brawl.model.AttackType;
import dev.brawl.model.ByAttackType;
import dev.brawl.model.Model;
import dev.brawl.world.Entity;
import dev.brawl.world.EntityProperties;
import dev.brawl.world.Property;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class StoredFormTest {
    @AutoClose
    private final World world = Cast.stageWorld();

    /** A number, a boolean or an enum is always saved. Any other type is tried with real values, from a rich fight. */
    @Test
    void everyDeclaredPropertyComesBackFromASave() {
        world.restore(SavedFights.save("brawl"));
        world.getEntities().get(0).disableMove("jump");
        Map<Property<?>, List<Object>> before = valuesOfAll();
        world.restore(world.snapshot().toBytes());

        assertThat(valuesOfAll()).isEqualTo(before);
        before.forEach((property, values) -> {
            Class<?> type = property.type();
            if (!type.isPrimitive() && !type.isEnum() && type != String.class && type != Entity.class) {
                assertThat(values)
                        .as("give an entity of a new fight its %s, so that its saving is tried", property)
                        .anyMatch(value -> !value.equals("null"));
            }
        });
    }

    @Test
    void equalStatesGiveEqualBytes() {
        for (String name : List.of("brawl", "smart-bomb")) {
            byte[] save = SavedFights.save(name);
            world.restore(save);
            world.session().fireAllRules();
            byte[] settled = world.snapshot().toBytes();
            world.restore(settled);
            assertThat(world.snapshot().toBytes()).isEqualTo(settled);
            assertThat(SavedFights.save(name)).isEqualTo(save);
        }
    }

    @Test
    void theOrderInWhichATableWasFilledDoesNotShow() {
        List<AttackType> types = new ArrayList<>(
                IntStream.range(1, 200).mapToObj(AttackType::numbered).toList());
        Set<String> saves = new HashSet<>();
        for (int seed = 0; seed < 3; seed++) {
            Collections.shuffle(types, new Random(seed));
            ByAttackType<String> table = ByAttackType.of("");
            for (AttackType type : types) {
                table = table.with(type, entry -> type.name());
            }
            world.set("table", table);
            saves.add(new String(world.snapshot().toBytes(), UTF_8));
        }
        assertThat(saves).hasSize(1);
    }

    @Test
    void floatsAndDoublesComeBackToTheBit() {
        Random random = new Random(1);
        // The first is rounded wrongly on a way that leads through a double.
        List<Number> numbers = new ArrayList<>(List.of(7.038531e-26f, 1e10f, 1e-10f, 2e23));
        for (int i = 0; i < 5000; i++) {
            numbers.add(Float.intBitsToFloat(random.nextInt()));
            numbers.add(Double.longBitsToDouble(random.nextLong()));
        }
        world.set("numbers", numbers);
        world.restore(world.snapshot().toBytes());
        assertThat(world.getVars().get("numbers")).isEqualTo(numbers);
    }

    @Test
    void anyTextMayBeANameOrAValue() {
        String text = "\"\\\0\n\u2028\uDC00\uD83D\uDE00\\\uD83D";
        world.spawn("thug", 100, 0, 200).after(5, text);
        world.set(text, text);
        world.set("tags", List.of("entity", 0, Map.of("list", "initial")));
        Map<String, Object> before = world.getVars();
        world.restore(world.snapshot().toBytes());
        assertThat(world.getVars()).isEqualTo(before);
        assertThat(world.find("thug#1").hasTimer(text)).isTrue();
    }

    @Test
    void aSaveNamesNoClassOfTheLibrary() {
        assertThat(new String(SavedFights.save("values"), UTF_8))
                .contains("hit-command")
                .doesNotContain("dev.brawl", "engine.", "model.", "HitCommand");
    }

    private Map<Property<?>, List<Object>> valuesOfAll() {
        return PropertyStore.PROPERTIES.stream()
                .filter(property -> !property.equals(EntityProperties.ATTACHMENT))
                .collect(Collectors.toMap(
                        property -> property,
                        property -> world.getEntities().stream()
                                .map(entity -> comparable(((Actor) entity).readOptional(property)))
                                .toList()));
    }

    /** A load makes new entities, so those are compared as text. */
    private static Object comparable(Object value) {
        boolean holdsEntities = value instanceof Entity || value instanceof List;
        return value == null || holdsEntities || value instanceof Model ? String.valueOf(value) : value;
    }
}
