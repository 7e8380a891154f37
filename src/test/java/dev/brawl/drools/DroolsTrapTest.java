package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.event.HookEvent;
import dev.brawl.world.Entity;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What stock Drools gets wrong for this product. An upgrade must keep all of these right. */
public class DroolsTrapTest {
    private static final AtomicInteger ASKED = new AtomicInteger();

    private static final String LEFT = """
            function boolean isBig(Entity e) { return true; }
            function boolean isAsked() { return dev.brawl.drools.DroolsTrapTest.ask(); }
            rule "Big" when TimerFired(name == "same text", isBig(self)) then world.cue("left"); end
            rule "Open" when TimerFired(name == "exists") exists (Integer() and not String()) then world.cue("left"); end
            rule "Open too" when exists (Integer() and not String()) then world.cue("left, ordinary"); end
            rule "Sum" when Long() accumulate(Short(); $n : count(); $n > 0) then world.cue("sum"); end
            rule "Hero" when Landed(model == "hero") then end
            rule "Boss" when Spawned(model == "boss") then world.cue("left"); end
            rule "Imp" when Spawned(model == "imp") then world.cue("imp"); end
            rule "Twin" when Spawned(isAsked(), model == "twin") then world.cue("twin"); end
            rule "Count" when DamageApplied($self : self, $force : force) then $self.add("total", $force); end
            rule "Pattern" when TimerFired(name matches "re.*x") then world.cue("matched"); end
            rule "A \\"quoted\\" */ näme" when TimerFired(name == "name") then world.cue(drools.getRule().getName()); end
            """;
    private static final String RIGHT = """
            function boolean isBig(Entity e) { return false; }
            rule "Big" when TimerFired(name == "same text", isBig(self)) then world.cue("right"); end
            rule "Open" when TimerFired(name == "exists") exists (Integer() and Float()) then end
            rule "Open too" when exists (Integer() and Float()) then end
            rule "Beside the sum" when Long() Float() then end
            rule "Boss" when Spawned("BOSS" == model) then world.cue("right"); end
            """;
    private static final RuleBook BOOK =
            RuleBook.builder().packText("pack", LEFT).packText("pack", RIGHT).build();

    private final Fight fight = new Fight(BOOK);
    private final Entity hero = fight.spawn("hero");

    @Test
    void twoPacksOfOneNameKeepTheirOwnRulesAndFunctions() {
        assertThat(fight.signal(hero, "same text")).containsExactly("left");
    }

    @Test
    void existsWithNotFiresWhenALaterPackSharesItsFirstPattern() {
        fight.world.session().insert(1);
        assertThat(fight.signal(hero, "exists")).containsExactly("left, ordinary", "left");
    }

    @Test
    void anAccumulateFiresWhenALaterPackSharesItsFirstPattern() {
        fight.world.session().insert(1L);
        fight.world.session().fireAllRules();
        fight.world.session().insert((short) 1);
        fight.world.session().fireAllRules();
        assertThat(fight.cues).containsExactly("sum");
    }

    @Test
    void noRuleForOneModelIsLostAmongThoseForOthers() {
        Stream.of("boss", "imp", "twin").forEach(fight::spawn);

        assertThat(fight.cues).containsExactly("left", "right", "imp", "twin");
    }

    @Test
    void aRuleForOneModelIsNotEvaluatedForAnother() {
        ASKED.set(0);
        fight.spawn("imp");
        assertThat(ASKED).hasValue(0);

        fight.spawn("twin");
        assertThat(ASKED).hasPositiveValue();
    }

    /** A condition of the pack calls this. */
    public static boolean ask() {
        return ASKED.incrementAndGet() > 0;
    }

    @Test
    void aRegularExpressionCompiles() {
        assertThat(fight.signal(hero, "regex")).containsExactly("matched");
    }

    @Test
    void aRuleMayHaveAnyName() {
        assertThat(fight.signal(hero, "name")).containsExactly("A \"quoted\" */ näme");
    }

    @Test
    void worldsOnEightThreadsShareNothing() {
        List<List<String>> alone =
                IntStream.range(0, 8).mapToObj(DroolsTrapTest::play).toList();
        List<CompletableFuture<List<String>>> together = IntStream.range(0, 8)
                .mapToObj(force -> CompletableFuture.supplyAsync(() -> play(force), work -> new Thread(work).start()))
                .toList();

        assertThat(together).map(CompletableFuture::join).isEqualTo(alone);
    }

    private static List<String> play(int force) {
        Fight fight = new Fight(BOOK);
        Entity hero = fight.spawn("hero");
        fight.world.on(
                HookEvent.class, event -> fight.cues.add(event.getClass().getSimpleName() + hero.number("total")));
        for (int hit = 0; hit < 2000; hit++) {
            hero.setHealth(100);
            hero.damage(hero, force);
        }
        assertThat(hero.number("total")).isEqualTo(2000 * force);
        return fight.cues;
    }
}
