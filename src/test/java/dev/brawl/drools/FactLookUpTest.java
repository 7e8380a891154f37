package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.world.Entity;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * A fact is looked up by a value of the event or of an entity, or by a sum. Behind an {@code ||}, the same test tries
 * every fact.
 */
class FactLookUpTest {
    /** In each, the test stands between the two bars. */
    private static final List<String> CONDITIONS = List.of(
            "Tag(|id == $self.id|, $n : n)",
            "Tag(|$self.getId() == id|, $n : n)",
            "Tag(|id == $self.parent.id|, $n : n)",
            "Tag(|n == $self.number(\"k\")|, $n : n)",
            "Tag(|n == $self.parent.number(\"k\")|, $n : n)",
            "Tag(|n == (int) $self.decimal(\"k\")|, $n : n)",
            "Tag(|n == $self.number(\"k\") * 2 - 1|, $n : n)",
            "Tag($first : n) Tag(|n == $first - 1|, $n : n)",
            "Tag($twice : n * 2) not Tag(|n == ($twice + 1)|) $n : Integer() from $twice",
            "Entity(this == $self, $k : number(\"k\")) Tag(|n == $k + 1|, $n : n)",
            "Tag(|chief == $self.parent|, $n : n)",
            "Tag(|facing == $event.self.facing|, $n : n)",
            "Tag(|kind == $self.model|, $n : n)",
            "not Tag(|n == $self.parent.number(\"k\")|) $n : Integer() from 1",
            "exists Tag(|chief == $self.parent|) $n : Integer() from 1",
            "accumulate(Tag(|n == $self.number(\"k\")|); $n : count())",
            "$child : Entity(parent == $self) Tag(|n == $child.number(\"k\")|, $n : n)",
            "($e : Entity(parent == $self) or $e : Entity(this == $self)) Tag(|id == $e.id|, $n : n)",
            "(Tag(|id == $self.id|, $n : n) or Tag(n == 2, $n : n))",
            "forall($m : Tag(|id == $self.id|) Tag(this == $m, n > 0)) $n : Integer() from 1");

    private static final String MARKS = """
            declare Tag id : String n : int chief : Entity facing : Facing kind : String end
            rule Marks when Spawned($self : self)
            then insert(new Tag($self.getId(), world.random(0, 3), $self.getParent(), $self.getFacing(), "IMP")); end
            rule Counts when DamageApplied($self : self) $mark : Tag(id == $self.id)
            then modify($mark) { setN(($mark.getN() + 1) % 4) } end
            rule Goes when RemovalStarted($self : self) $mark : Tag(id == $self.id) then delete($mark); end
            """;

    /** Each changes the key while its other matches wait, and then puts it back for the next rule. */
    private static final String RULE = """
            rule "%1$s %2$d" when $event : TimerFired($self : self, self != null) %3$s
            then world.cue("%1$s", %2$d, $n); $self.add("k", world.number("step")); end
            rule "After %1$s %2$d" when TimerFired($self : self) then $self.set("k", world.number("k")); end
            """;

    @Test
    void aLookUpFindsWhatAScanDoes() {
        StringBuilder pack = new StringBuilder(MARKS);
        for (int i = 0; i < CONDITIONS.size(); i++) {
            pack.append(RULE.formatted("indexed", i, CONDITIONS.get(i).replace("|", "")));
            pack.append(RULE.formatted("scanned", i, CONDITIONS.get(i).replaceAll("\\|(.*)\\|", "$1 || n < 0")));
        }
        Fight fight = new Fight(Fight.bookOf(pack.toString()));
        World world = fight.world;
        Random random = new Random(1);
        Set<String> matched = new HashSet<>();
        for (int step = 0; step < 400; step++) {
            List<Entity> all = world.getEntities();
            Entity one = all.isEmpty() ? null : all.get(random.nextInt(all.size()));
            if (all.size() < 8) {
                world.spawn(Spawn.of("imp").at(100, 0, 200).parent(random.nextBoolean() ? one : null));
                continue;
            }
            one.damage(null, 0);
            one.set("k", random.nextInt(4));
            world.set("k", one.number("k"));
            world.set("step", random.nextInt(2));
            List<String> cues = fight.signal(one, "look");
            assertThat(fight.cuesAfter("indexed")).isEqualTo(fight.cuesAfter("scanned"));
            cues.forEach(cue -> matched.add(cue.split(" ", -1)[1]));
            if (random.nextInt(4) == 0) {
                one.kill();
            }
        }
        assertThat(matched).hasSameSizeAs(CONDITIONS);
    }
}
