package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.engine.state.Actor;
import dev.brawl.world.Entity;
import dev.brawl.world.Snapshot;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** What the world keeps up to date for a quick answer, against the same worked out from each entity. */
class EntityListsTest {
    private final World world =
            Worlds.with("name imp;type none;anim idle;frame none", "name ogre;type none;anim idle;frame none");
    private final Random random = new Random(1);
    private final List<Entity> spawned = new ArrayList<>();

    @Test
    void listsFollowEachChangeAndEarlierOnesStayAsTheyWere() {
        Entity chief = world.spawn("ogre", 100, 0, 200);
        Map<List<Entity>, List<Entity>> copies = new IdentityHashMap<>();
        for (int step = 0; step < 4000; step++) {
            if (random.nextInt(4000) > step || spawned.isEmpty()) {
                Spawn spawn = Spawn.of(random.nextInt(5) == 0 ? "ogre" : "imp").at(100, 0, 200);
                spawned.add(world.spawn(spawn.parent(chief).owner(random.nextBoolean() ? chief : null)));
            } else {
                spawned.remove(random.nextInt(spawned.size())).kill();
            }
            if (step % 50 == 0) {
                world.tick();
            }
            List<List<Entity>> lists =
                    List.of(world.getEntities(), world.entitiesOf("imp"), chief.getChildren(), chief.getOwned());
            if (step % 41 == 0) {
                assertThat(lists.get(0).subList(1, lists.get(0).size())).isEqualTo(inSlotOrder(any -> true));
                assertThat(lists.get(1))
                        .isEqualTo(inSlotOrder(each -> each.getModel().equals("imp")));
                assertThat(lists.get(2)).isEqualTo(inSlotOrder(any -> true));
                assertThat(lists.get(3)).isEqualTo(inSlotOrder(each -> each.getOwner() != null));
                lists.forEach(list -> copies.put(list, List.copyOf(list)));
            }
        }
        copies.forEach((list, copy) -> assertThat(list).isEqualTo(copy));
    }

    @Test
    void topOwnersAndNamesFollowChangesAndRestores() {
        Snapshot saved = world.snapshot();
        for (int step = 0; step < 3000; step++) {
            List<Entity> all = world.getEntities();
            Entity one = all.isEmpty() ? null : all.get(random.nextInt(all.size()));
            Entity other = all.isEmpty() ? null : all.get(random.nextInt(all.size()));
            switch (all.size() < 12 ? 0 : random.nextInt(9)) {
                case 0 ->
                    spawned.add(world.spawn(Spawn.of("imp").at(100, 0, 200).owner(one)));
                case 1 -> one.kill();
                case 2, 3 -> {
                    if (owners(other).contains(one)) {
                        assertThatThrownBy(() -> one.setOwner(other)).hasMessageContaining("circle");
                    }
                    one.setOwner(owners(other).contains(one) ? null : other);
                }
                case 4, 5 -> world.set("v" + random.nextInt(6), random.nextBoolean() ? one : one.getId());
                case 6 -> world.set("v" + random.nextInt(6), random.nextBoolean() ? 1 : null);
                case 7 -> saved = step % 5 == 0 ? world.snapshot() : saved;
                default -> world.restore(step % 5 == 0 ? saved : world.snapshot());
            }
            for (Entity entity : spawned.subList(Math.max(0, spawned.size() - 25), spawned.size())) {
                assertThat(entity.getTopOwner()).isSameAs(owners(entity).get(0));
                assertThat(world.namesOf(entity))
                        .isEqualTo(world.getVars().keySet().stream()
                                .filter(name -> entity.equals(world.entity(name)))
                                .sorted()
                                .toList());
            }
        }
    }

    /** The entity and those above it, the top one first. */
    private static List<Entity> owners(Entity entity) {
        List<Entity> chain = new ArrayList<>();
        for (Entity each = entity; each != null; each = ((Actor) each).link(Actor.OWNER)) {
            chain.add(0, each);
        }
        return chain;
    }

    private List<Entity> inSlotOrder(Predicate<Entity> test) {
        return spawned.stream()
                .filter(test)
                .sorted(Comparator.comparingInt(each -> ((Actor) each).slot()))
                .toList();
    }
}
