package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.event.DamageApplied;
import dev.brawl.world.Entity;
import dev.brawl.world.Subscription;
import dev.brawl.world.World;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MemoryTest {
    private static final RuleBook.Builder PACK = RuleBook.builder().packText("memory", """
            declare Mark amount : int end
            rule "Update" when $event : DamageApplied($self : self) then update($event); $self.add("hits", 1); end
            rule "Join" when DamageApplied(self.has("hits")) Entity(health > 0) not Mark(amount > 1) then end
            rule "Mark" when Spawned() then insert(new Mark(1)); end
            """);

    private final List<WeakReference<Object>> garbage = new ArrayList<>();

    @Test
    void eventsAreFreedThoughARuleUpdatesThem() {
        Fight fight = new Fight(PACK.build());
        Entity hero = fight.spawn("hero");
        Subscription watching = fight.world.on(DamageApplied.class, this::expectFreed);
        for (int hit = 0; hit < 50; hit++) {
            hero.damage(hero, 1);
        }
        watching.cancel();
        // The newest events may still be referred to. Older ones must not pile up.
        hero.damage(hero, 1);
        hero.damage(hero, 1);

        assertThat(survivors()).isZero();
        assertThat(hero.number("hits")).isEqualTo(52);
    }

    @Test
    void aBookKeepsNoWorldAliveClosedOrNot() {
        RuleBook book = PACK.build();
        for (int i = 0; i < 100; i++) {
            playIn(book.newWorld(Fight.MODELS), i % 2 == 0);
        }
        assertThat(survivors()).isZero();
        Reference.reachabilityFence(book);
    }

    @Test
    void reloadingFreesTheClassesOfOldRules() {
        Fight fight = new Fight(PACK.build());
        Entity hero = fight.spawn("hero");
        for (int i = 0; i < 5; i++) {
            hero.damage(hero, 1);
            expectFreed(fight.world
                    .session()
                    .getObjects()
                    .iterator()
                    .next()
                    .getClass()
                    .getClassLoader());
            PACK.build().reload(fight.world);
        }
        assertThat(survivors()).isZero();
        assertThat(hero.number("hits")).isEqualTo(5);
    }

    private void playIn(World world, boolean close) {
        Entity hero = new Fight(world).spawn("hero");
        hero.damage(hero, 1);
        expectFreed(world);
        if (close) {
            world.close();
        }
    }

    private void expectFreed(Object object) {
        garbage.add(new WeakReference<>(object));
    }

    private long survivors() {
        assertThat(garbage).isNotEmpty();
        System.gc();
        System.gc();
        return garbage.stream().filter(reference -> !reference.refersTo(null)).count();
    }
}
