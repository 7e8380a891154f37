package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.world.Entity;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A model or animation name ignores case, whichever way it comes to a comparison. */
class NamesInConditionsTest {
    private static final List<String> QUERIES = """
            $e : Entity() String(this == m) from $e.model
            $e : Entity() Object(this == m) from $e.model
            $e : Entity() String(m.equals(this), equals(m), startsWith(m)) from $e.model
            $e : Entity() String(this matches m) from $e.model
            $e : Entity() $x : String() from $e.model eval($x == m)
            $e : Entity(model == m) $x : String() from $e.animation eval($x == "IDLE")
            $e : Entity() String(this == m) from List.of($e.model)
            $e : Entity() eval($e.model memberOf List.of(m))
            $e : Entity() eval(Objects.equals(m, $e.model))
            $e : Entity() $x : String() from m $x := String() from $e.model
            Entity($x : model) String(this == m) from $x
            Entity($x : model) $x := String() from m
            Entity(/model[this == m])
            accumulate(Entity($x : model); $all : collectList($x)) eval($all contains m)
            accumulate(Entity($x : model); $all : collectList($x)) eval($all.contains(m))
            accumulate(Entity($x : model); $all : collectSet($x)) String(this == m) from $all
            List(this contains m) from accumulate(Entity($x : model), collectList($x))
            String(this == m) from accumulate(Entity($x : model), min($x))
            $e : Entity() List(this contains m) from collect(String() from $e.model)
            """.lines().toList();

    @Test
    void eachFormFindsTheNameInAnyCaseAndNoOtherName() {
        StringBuilder pack = new StringBuilder();
        for (int i = 0; i < QUERIES.size(); i++) {
            pack.append("query q" + i + "(String m) " + QUERIES.get(i) + " end\n");
            pack.append(
                    "rule r" + i + " when TimerFired($n : name) q" + i + "($n;) then world.cue(\"" + i + "\"); end\n");
        }
        Fight fight = new Fight(Fight.bookOf(pack.toString()));
        Entity boss = fight.spawn("Boss");
        assertThat(fight.signal(boss, "BOSS"))
                .containsExactlyElementsOf(IntStream.range(0, QUERIES.size())
                        .mapToObj(String::valueOf)
                        .toList());
        assertThat(fight.signal(boss, "imp")).isEmpty();
    }
}
