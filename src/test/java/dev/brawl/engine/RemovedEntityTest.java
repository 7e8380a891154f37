package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Invincibility;
import dev.brawl.model.PlayerKey;
import dev.brawl.world.Binding;
import dev.brawl.world.Entity;
import dev.brawl.world.EntityProperties;
import dev.brawl.world.Event;
import dev.brawl.world.Property;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RemovedEntityTest {
    @AutoClose
    private final World world = Worlds.with(
            "name thug;type enemy;health 100;mp 50;anim idle;frame none;anim pain;frame none;anim grab;frame none");

    private final Entity gone = world.spawn(Spawn.of("thug").id("gone").at(100, 0, 200));
    private final Entity other = world.spawn("thug", 120, 0, 200);

    @BeforeEach
    void remove() {
        gone.set("loot", 3);
        other.set("friend", gone);
        gone.kill();
    }

    @Test
    void itKeepsItsLastValuesWhenItsSlotAndIdAreUsedAgain() {
        Entity heir = world.spawn(Spawn.of("thug").id("gone").at(50, 0, 200));

        assertThat(gone).isNotEqualTo(heir);
        assertThat(gone.exists()).isFalse();
        assertThat(gone.getX()).isEqualTo(100);
        assertThat(gone.number("loot")).isEqualTo(3);
        assertThat(other.entity("friend")).isNull();
    }

    @Test
    void noCommandOnItDoesAnything() throws Exception {
        List<Object> happenings = new ArrayList<>();
        world.on(Event.class, happenings::add);
        world.onCue(happenings::add);
        List<Object> before = List.of(properties(gone), properties(other));

        for (Method method : Entity.class.getMethods()) {
            if (!List.of(method.getParameterTypes()).contains(Property.class)) {
                method.invoke(gone, samples(method, other));
            }
        }
        Worlds.tick(world, 10);

        assertThat(List.of(properties(gone), properties(other))).isEqualTo(before);
        assertThat(happenings).isEmpty();
    }

    @Test
    void noCommandLinksAnotherEntityToIt() throws Exception {
        for (Method method : Entity.class.getMethods()) {
            if (List.of(method.getParameterTypes()).contains(Entity.class)) {
                method.invoke(other, samples(method, gone));

                assertThat(properties(other)).as(method.getName()).doesNotContainValue(gone);
            }
        }
    }

    private static Map<String, Object> properties(Entity entity) throws Exception {
        Map<String, Object> properties =
                new TreeMap<>(Map.of("loot", entity.number("loot"), "pain", entity.has("pain")));
        for (Method getter : EntityProperties.class.getMethods()) {
            if (getter.getParameterCount() == 0) {
                properties.put(getter.getName(), getter.invoke(entity));
            }
        }
        return properties;
    }

    private static Object[] samples(Method method, Entity entity) {
        Map<Class<?>, Object> samples = Map.ofEntries(
                Map.entry(long.class, 1L),
                Map.entry(int.class, 5),
                Map.entry(double.class, 5.0),
                Map.entry(boolean.class, false),
                Map.entry(String.class, "pain"),
                Map.entry(Object.class, "value"),
                Map.entry(Object[].class, new Object[0]),
                Map.entry(Invincibility[].class, new Invincibility[0]),
                Map.entry(PlayerKey[].class, new PlayerKey[] {PlayerKey.UP}),
                Map.entry(Collection.class, List.of(PlayerKey.UP)),
                Map.entry(Entity.class, entity),
                Map.entry(Attack.class, Attack.of(5)),
                Map.entry(AttackType.class, AttackType.NORMAL),
                Map.entry(Spawn.class, Spawn.of("thug")),
                Map.entry(Binding.class, Binding.at(0, 0, 0)));
        return Arrays.stream(method.getParameterTypes())
                .map(type -> type.isEnum() ? type.getEnumConstants()[0] : samples.get(type))
                .toArray();
    }
}
