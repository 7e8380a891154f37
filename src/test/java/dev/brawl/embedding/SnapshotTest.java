package dev.brawl.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.event.Spawned;
import dev.brawl.model.Trigger;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.Snapshot;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    @AutoClose
    private final World world = Arena.NATIVE.newWorld(Arena.MODELS);

    private final Entity thug = world.spawn(Spawn.of("thug").at(100, 0, 200).attach("sprite"));

    @Test
    void referencesAndAttachmentsMeanTheSameEntitiesAgain() {
        Entity child = thug.spawn(Spawn.of("imp").parent(thug).owner(thug));
        Snapshot snapshot = world.snapshot();
        thug.attach(null);
        thug.kill();

        world.restore(snapshot);

        assertThat(world.getEntities()).containsExactly(thug, child);
        assertThat(thug.getAttachment()).isEqualTo("sprite");
        assertThat(thug.getChildren()).containsExactly(child);
        assertThat(thug.getOwned()).containsExactly(child);
        assertThat(thug.damage(null, 10)).isTrue();
        assertThat(thug.getHealth()).isEqualTo(50);
    }

    @Test
    void thoseSpawnedSinceGoWithoutEventsAndNeverBecomeAnother() {
        Snapshot snapshot = world.snapshot();
        Entity late = thug.spawn(Spawn.of("imp").parent(thug));
        List<Event> events = new ArrayList<>();
        world.on(Event.class, events::add);

        world.restore(snapshot);

        assertThat(events).isEmpty();
        assertThat(late.getParent()).isNull();
        assertThat(thug.getChildren()).isEmpty();
        Entity again = thug.spawn("imp");
        late.kill(Trigger.NONE);
        assertThat(again.getId()).isEqualTo(late.getId());
        assertThat(late.exists()).isFalse();
        assertThat(again.exists()).isTrue();
    }

    @Test
    void spareTimeIsKept() {
        world.advance(Duration.ofMillis(4));
        Snapshot snapshot = world.snapshot();
        world.advance(Duration.ofMillis(1));
        world.restore(snapshot);
        assertThat(world.getTick()).isZero();
        world.advance(Duration.ofMillis(1));
        assertThat(world.getTick()).isOne();
    }

    @Test
    void aListInAVariableIsCopied() {
        List<String> keys = new ArrayList<>(List.of("red"));
        world.set("keys", keys);
        Snapshot snapshot = world.snapshot();
        keys.add("blue");
        world.restore(snapshot);
        assertThat(world.text("keys")).isEqualTo("[red]");
    }

    @Test
    void theGamesOwnFactsStay() {
        Snapshot snapshot = world.snapshot();
        world.session().insert("rain");
        world.restore(snapshot);
        assertThat(List.<Object>copyOf(world.session().getObjects())).containsExactly("rain");
    }

    @Test
    void anotherWorldGetsEntitiesOfItsOwn() {
        thug.setHealth(7);
        try (World other = Arena.NATIVE.newWorld(Arena.MODELS)) {
            other.restore(world.snapshot());
            other.find(thug.getId()).damage(null, 2);
            assertThat(other.find(thug.getId()).getHealth()).isEqualTo(5);
            assertThat(thug.getHealth()).isEqualTo(7);
        }
    }

    @Test
    void neitherCanBeDoneInTheMiddleOfAnEvent() {
        Snapshot snapshot = world.snapshot();
        var taking = world.on(Spawned.class, event -> world.snapshot());
        assertThatThrownBy(() -> thug.spawn("imp")).hasMessageContaining("snapshot() cannot be called from inside");
        taking.cancel();
        world.on(Spawned.class, event -> world.restore(snapshot));
        assertThatThrownBy(() -> thug.spawn("imp")).hasMessageContaining("restore() cannot be called from inside");
        assertThat(world.getEntities()).hasSize(3);
    }
}
