package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.event.RemovalStarted;
import dev.brawl.model.Trigger;
import dev.brawl.world.Entity;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CascadeTest {
    private static final int MANY = 10_000;

    @AutoClose
    private final World world = Worlds.with(
            "name prop;type none;summonkill 2",
            "name summoner;type none;summonkill 1",
            "name enemy;type enemy;health 10;summonkill 2;anim idle;frame none");

    private final List<RemovalStarted> removals = Worlds.record(world, RemovalStarted.class);

    @ParameterizedTest
    @CsvSource({"prop, PARENT_KILL_ALL", "summoner, PARENT_KILL_SUMMON", "enemy, TAKE_DAMAGE_COMMON_FALL"})
    void aLongChainDoesNotOverflowADefaultStack(String model, Trigger trigger) throws Exception {
        Entity root = child(model, null);
        Entity last = root;
        for (int i = 1; i < MANY; i++) {
            last = last.spawn(Spawn.of(model).subEntity().owner(last));
        }
        List<Entity> chain = world.getEntities();

        FutureTask<Void> kill = new FutureTask<>(root::kill, null);
        new Thread(kill).start();
        kill.get();

        assertThat(removed()).hasSize(MANY).isEqualTo(chain);
        assertThat(removals.subList(1, MANY)).allMatch(removal -> removal.getTrigger() == trigger);
        assertThat(world.getEntities()).isEmpty();
    }

    @Test
    void manyChildrenOfOneParentGoInSlotOrder() {
        Entity parent = child("prop", null);
        for (int i = 0; i < MANY; i++) {
            child("prop", parent);
        }
        List<Entity> all = world.getEntities();

        parent.kill();

        assertThat(removed()).hasSize(MANY + 1).isEqualTo(all);
    }

    @Test
    void aCircleOfParentsIsRemovedOnce() {
        Entity one = child("prop", null);
        Entity other = child("prop", one);
        one.setParent(other);

        one.kill();

        assertThat(removed()).containsExactly(one, other);
    }

    @Test
    void aSiblingRemovedInTheMiddleIsNotRemovedAgain() {
        Entity parent = child("prop", null);
        Entity first = child("prop", parent);
        Entity second = child("prop", parent);
        Entity third = child("prop", parent);
        onRemovalOf(first, third::kill);

        parent.kill();

        assertThat(removed()).containsExactly(parent, first, third, second);
    }

    @Test
    void aSiblingAdoptedInTheMiddleIsSpared() {
        Entity guardian = child("prop", null);
        Entity parent = child("prop", null);
        Entity first = child("prop", parent);
        Entity second = child("prop", parent);
        onRemovalOf(first, () -> second.setParent(guardian));

        parent.kill();

        assertThat(guardian.getChildren()).containsExactly(second);
        assertThat(second.exists()).isTrue();
    }

    @Test
    void aChildSpawnedInTheMiddleKeepsNoLinkToTheRemoved() {
        Entity parent = child("prop", null);
        Entity first = child("prop", parent);
        onRemovalOf(parent, () -> child("prop", parent));
        onRemovalOf(
                first,
                () -> world.spawn(Spawn.of("prop").id("late").parent(parent).owner(first)));

        parent.kill();

        assertThat(world.getEntities()).singleElement().satisfies(late -> {
            assertThat(late.getId()).isEqualTo("late");
            assertThat(late.getParent()).isNull();
            assertThat(late.getOwner()).isNull();
        });
    }

    @Test
    void endingTheLevelInTheMiddleRemovesEachOnce() {
        Entity parent = child("prop", null);
        Entity first = child("prop", parent);
        Entity second = child("prop", parent);
        Entity grandchild = child("prop", first);
        onRemovalOf(first, world::endLevel);

        parent.kill();

        assertThat(removed()).containsExactly(parent, first, second, grandchild);
        assertThat(world.getEntities()).isEmpty();
    }

    private Entity child(String model, Entity parent) {
        return world.spawn(Spawn.of(model).at(100, 0, 200).parent(parent));
    }

    private void onRemovalOf(Entity entity, Runnable reaction) {
        world.on(RemovalStarted.class, removal -> {
            if (entity.equals(removal.getSelf())) {
                reaction.run();
            }
        });
    }

    private List<Entity> removed() {
        return removals.stream().map(RemovalStarted::getSelf).toList();
    }
}
