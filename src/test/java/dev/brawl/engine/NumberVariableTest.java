package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.world.Entity;
import dev.brawl.world.Snapshot;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.math.BigInteger;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumberVariableTest {
    @AutoClose
    private final World world = Worlds.with("name prop;anim idle;frame none");

    @ParameterizedTest
    @ValueSource(longs = {5_000_000_000L, -2_147_483_649L, 9_007_199_254_740_993L, Long.MAX_VALUE, Long.MIN_VALUE})
    void aLongKeepsEveryDigit(long value) {
        Entity prop = world.spawn(Spawn.of("prop").id("prop"));
        prop.set("set", value);
        prop.add("added", value);
        prop.set("counted", value - Long.signum(value));
        prop.add("counted", (double) Long.signum(value));
        prop.set("big", BigInteger.valueOf(value));
        Map<String, Object> expected = Map.of("set", value, "added", value, "counted", value, "big", value);
        Snapshot snapshot = world.snapshot();
        prop.add("added", -Long.signum(value));

        world.restore(snapshot);
        assertThat(prop.getVars()).isEqualTo(expected);
        assertThat(prop.longNumber("added")).isEqualTo(value);
        assertThat(prop.text("added")).isEqualTo(Long.toString(value));
        assertThatThrownBy(() -> prop.number("added")).hasMessageContainingAll("\"added\"", "" + value, "longNumber");
        world.restore(snapshot.toBytes());
        assertThat(world.find("prop").getVars()).isEqualTo(expected);
    }

    @Test
    void aSumCrossesTheLimitOfAnIntAndStopsAtThatOfALong() {
        world.add("sum", Integer.MAX_VALUE);
        world.add("sum", 1);
        assertThat(world.getVars()).containsEntry("sum", 2_147_483_648L);
        world.add("sum", -1);
        assertThat(world.getVars()).containsEntry("sum", Integer.MAX_VALUE);
        assertThat(world.number("sum")).isEqualTo(Integer.MAX_VALUE);
        world.add("sum", Long.MAX_VALUE);
        assertThat(world.longNumber("sum")).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void aCounterThatChangesInPlaceIsNotSharedWithItsCopies() {
        Entity prop = world.spawn("prop", 100, 0, 200);
        prop.add("rage", 1);
        Map<String, Object> copy = prop.getVars();
        Snapshot snapshot = world.snapshot();
        prop.add("rage", 2);
        assertThat(copy).containsExactly(Map.entry("rage", 1));
        for (int rollback = 0; rollback < 2; rollback++) {
            world.restore(snapshot);
            prop.add("rage", 4);
            assertThat(prop.number("rage")).isEqualTo(5);
        }
        prop.add("rage", 0.5);
        assertThat(prop.decimal("rage")).isEqualTo(5.5);
        prop.add("rage", 0.5);
        prop.add("rage", Integer.MAX_VALUE);
        assertThat(prop.longNumber("rage")).isEqualTo(6L + Integer.MAX_VALUE);
    }

    @Test
    void aDecimalBeyondALongStaysADecimal() {
        world.set("huge", 1e30);
        assertThat(world.decimal("huge")).isEqualTo(1e30);
        assertThatThrownBy(() -> world.longNumber("huge")).hasMessageContaining("use decimal");
    }
}
