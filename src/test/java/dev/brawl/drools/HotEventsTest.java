package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.event.PainSelected;
import dev.brawl.model.Attack;
import dev.brawl.world.Entity;
import dev.brawl.world.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kie.api.runtime.KieSession;

/** Rules behave alike before and after their event has been raised often enough to be compiled. */
class HotEventsTest {
    private static final int HOT = 6_000;

    private static final String RULES = """
            global List log;
            declare Tally n : int end
            query everything $any : Object() end

            rule "Divide" when TimerFired(name == "divide", $self : self)
            then
                $self.set("share", 6 / $self.number("parts"));
            end
            rule "Test" when TimerFired(name == "test", 6 / self.number("parts") > 0) then end
            rule "Bind" when TimerFired(name == "bind", $share : 6 / self.number("parts")) then world.cue("" + $share); end
            rule "Log" when TimerFired(name == "log") then log.add("logged"); end
            rule "Halt" when TimerFired(name == "halt") then world.cue("first"); drools.halt(); end
            rule "After the halt" when TimerFired(name == "halt") then world.cue("second"); end
            rule "Draw" when DamageApplied(tag == 1, world.chance(0.5), $self : self) then $self.add("drawn", 1); end
            rule "Unsettle" salience 1 when DamageApplied($self : self) then $self.setHealth(100); end
            rule "Raise" salience 1 when $hit : HitAttempted(force == 3) then $hit.setForce(7); end
            """;

    private static Fight fight(int warmUps) {
        String byForce = IntStream.range(0, 10)
                .mapToObj(i -> "rule \"Force %d\" when HitAttempted(force == %d) then world.cue(\"force %d\"); end\n"
                        .formatted(i, i, i))
                .collect(Collectors.joining());
        Fight fight = new Fight(Fight.bookOf(RULES + byForce));
        fight.world.session().setGlobal("log", new ArrayList<>());
        Entity hero = fight.spawn("hero");
        Entity imp = fight.spawn("imp");
        hero.set("parts", 1);
        for (int i = 0; i < warmUps; i++) {
            List.of("divide", "test", "bind", "log", "halt").forEach(timer -> fight.signal(hero, timer));
            fight.world.hit(imp, hero, Attack.of(3));
        }
        hero.set("parts", 0);
        fight.cues.clear();
        return fight;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, HOT})
    void aFailureNamesItsRuleAndLine(int warmUps) {
        Fight fight = fight(warmUps);
        Entity hero = fight.world.find("hero");
        assertThatThrownBy(() -> fight.signal(hero, "divide"))
                .hasMessageContaining("test.drl:7: rule \"Divide\"")
                .satisfies(thrown -> assertThat(thrown.getCause().getStackTrace())
                        .filteredOn(frame -> frame.getClassName().equals("CompiledEventRules"))
                        .hasSize(warmUps == 0 ? 0 : 1));
        assertThatThrownBy(() -> fight.signal(hero, "test")).hasMessageContaining("test.drl:9: rule \"Test\"");
        assertThatThrownBy(() -> fight.signal(hero, "bind")).hasMessageContaining("test.drl:10: rule \"Bind\"");
        assertThat(fight.cues).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, HOT})
    void globalsHaltsAndChangedEventsAreFollowed(int warmUps) {
        Fight fight = fight(warmUps);
        Entity hero = fight.world.find("hero");
        fight.world.hit(fight.world.find("imp"), hero, Attack.of(3));
        assertThat(fight.cues).as("for the attacker, and for the target").containsExactly("force 7", "force 7");

        List<String> log = new ArrayList<>();
        fight.world.session().setGlobal("log", log);
        fight.signal(hero, "log");
        assertThat(log).containsExactly("logged");
        assertThat(fight.signal(hero, "halt")).containsExactly("first");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, HOT})
    void aConditionDrawsOnceForEachEvent(int warmUps) {
        Fight fight = fight(warmUps);
        Entity hero = fight.world.find("hero");
        Snapshot start = fight.world.snapshot();
        long expected =
                IntStream.range(0, 50).filter(i -> fight.world.chance(0.5)).count();
        int next = fight.world.random(0, 1_000_000);
        fight.world.restore(start);

        IntStream.range(0, 50).forEach(i -> hero.damage(hero, Attack.of(1).tag(1)));

        assertThat(hero.longNumber("drawn")).isEqualTo(expected);
        assertThat(fight.world.random(0, 1_000_000)).isEqualTo(next);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, HOT})
    void whoeverLooksFindsTheEventsUnderWay(int warmUps) {
        Fight fight = fight(warmUps);
        KieSession session = fight.world.session();
        List<Object> seen = new ArrayList<>();
        fight.world.on(PainSelected.class, event -> {
            seen.addAll(session.getObjects());
            session.getQueryResults("everything").forEach(row -> seen.add(row.get("$any")));
        });

        fight.world.find("hero").damage(null, 1);

        assertThat(seen)
                .extracting(event -> event.getClass().getSimpleName())
                .containsExactlyInAnyOrder("DamageApplied", "PainSelected", "DamageApplied", "PainSelected");
        assertThat(session.getObjects()).isEmpty();
        assertThat(session.getQueryResults("everything")).isEmpty();
    }
}
