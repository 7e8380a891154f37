package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.event.Body;
import dev.brawl.event.Mark;
import dev.brawl.model.EntityType;
import dev.brawl.world.Entity;
import dev.brawl.world.Snapshot;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A join on a variable, a kind or a state uses an index. Behind an {@code ||}, the same test looks at every entity. */
class IndexedJoinTest {
    private static final List<String> TESTS = List.of(
            "has(\"k\")",
            "flag(\"k\")",
            "!dead",
            "boss",
            "type == EntityType.NPC",
            "type == $self.type, dead == false",
            "type == $self.parent.type, boss, !dead",
            "model == \"Imp\", !dead",
            "model == $self.model, boss",
            "number(\"k\") > 0",
            "decimal(\"k\") > 0.25",
            "text(\"k\") == \"a\"",
            "text(\"k\") == \"[1]\"",
            "$self.text(\"k\") == text(\"k\")",
            "number(\"k\") == 1",
            "number(\"k\") == $self.number(\"k\")",
            "number(\"k\") == $self.parent.number(\"k\")",
            "entity(\"k\") == $self",
            "id == $self.text(\"k\")",
            "entity(\"k\") == $self.entity(\"k\")");

    private static final String RULE = """
            rule "%1$s %2$d"
            when
                TimerFired($self : self)
                $other : Entity(%3$s)
            then
                world.cue("%1$s", %2$d, $other);
            end
            """;

    @Test
    void anIndexFindsWhatAScanDoes() {
        StringBuilder pack = new StringBuilder();
        for (int i = 0; i < TESTS.size(); i++) {
            pack.append(RULE.formatted("indexed", i, TESTS.get(i)));
            pack.append(RULE.formatted("scanned", i, "(" + TESTS.get(i).replace(",", " &&") + ") || z < 0"));
        }
        Fight fight = new Fight(Fight.bookOf(pack.toString()));
        World world = fight.world;
        Random random = new Random(1);
        Snapshot saved = world.snapshot();
        Set<String> matched = new HashSet<>();
        for (int step = 0; step < 1500; step++) {
            List<Entity> all = world.getEntities();
            if (all.size() < 8) {
                Spawn spawn = Spawn.of(step % 3 == 0 ? "twin" : "imp").at(100, 0, 200);
                spawn = random.nextInt(4) == 0 ? spawn.boss() : spawn;
                world.spawn(all.isEmpty() ? spawn : spawn.varsFrom(all.get(0)).parent(all.get(0)));
                continue;
            }
            Entity one = all.get(random.nextInt(all.size()));
            Entity other = all.get(random.nextInt(all.size()));
            List<Object> values =
                    Arrays.asList(null, 0, 1, 1.5, true, false, "a", "1", other, other.getId(), new ArrayList<>());
            switch (random.nextInt(15)) {
                case 0 -> one.kill();
                case 1 -> one.add("k", 1);
                case 2 -> saved = world.snapshot();
                case 3 -> world.restore(step % 4 == 0 ? saved : world.snapshot());
                case 4, 5, 6 -> all.forEach(each -> changeUnseen(each.value("k")));
                case 7 -> one.damage(null, 100);
                case 8 -> one.assign(Entity.TYPE, random.nextBoolean() ? EntityType.NPC : EntityType.ENEMY);
                case 9 -> ((Body) one).unmark(Mark.DEAD);
                default -> one.set("k", values.get(random.nextInt(values.size())));
            }
            List<String> cues = fight.signal(other, "look");
            assertThat(fight.cuesAfter("indexed")).isEqualTo(fight.cuesAfter("scanned"));
            cues.forEach(cue -> matched.add(cue.split(" ", -1)[1]));
        }
        assertThat(matched).hasSameSizeAs(TESTS);
    }

    @SuppressWarnings("unchecked")
    private static void changeUnseen(Object value) {
        if (value instanceof List<?> list && list.isEmpty()) {
            ((List<Object>) list).add(1);
        }
    }
}
