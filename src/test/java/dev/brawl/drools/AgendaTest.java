package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.event.Spawned;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.Tracer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** When matches fire, at the start of a world, after a halt, and through an {@code or}. */
class AgendaTest {
    private static final RuleBook BOOK = Fight.bookOf("""
            declare Note end
            rule Note when TimerFired(name == "note") then insert(new Note()); end
            rule First salience 2 when Note() then world.cue("first"); drools.halt(); end
            rule Second salience 1 when Note() then world.cue("second"); drools.getKieRuntime().halt(); end
            rule Third when Note() then world.cue("third"); end

            rule Halt when HealthAtZero() $other : Entity(model == "imp") then world.cue("halt", $other); drools.halt(); end
            rule Halted when HealthAtZero() then world.cue("too late"); end
            rule Fall when FallStarted() then world.cue("fall"); end

            rule Either when TimerFired(name == "or", $self : self)
                ($other : Entity(model == "twin") or $other : Entity(parent == $self)
                    or (String() from "other parts do not count" and $other : Entity(model == "boss")))
            then world.cue("or", $other); end

            rule Focus when TimerFired(name == "focus") then drools.setFocus("later"); end
            rule Later agenda-group "later" when not Note() then world.cue("later"); end
            """);

    @Test
    void theMatchesThatAHaltLeftFireAsTheNextCommandEnds() {
        List<Consumer<Fight>> breaks = List.of(
                fight -> {},
                fight -> fight.world.restore(fight.world.snapshot()),
                fight -> fight.world.restore(fight.world.snapshot().toBytes()),
                fight -> BOOK.reload(fight.world));
        for (Consumer<Fight> interruption : breaks) {
            Fight fight = new Fight(BOOK);
            fight.world.after(0, "note");
            for (String cue : List.of("first", "second", "third")) {
                fight.cues.clear();
                fight.world.tick();
                interruption.accept(fight);
                assertThat(fight.cues).containsExactly(cue);
            }
        }
    }

    @Test
    void aHaltInAnEventRuleEndsThePackRulesOfThatEventAlone() {
        Fight fight = new Fight(BOOK);
        Entity hero = fight.spawn("hero");
        fight.spawn("imp", "a", null);
        fight.spawn("imp", "b", null);
        hero.damage(null, 100);
        assertThat(fight.cues).containsExactly("halt a", "fall");
        assertThat(hero.isDead()).isTrue();
    }

    @Test
    void theMatchesOfAnOrFireInSlotOrder() {
        Fight fight = new Fight(BOOK);
        Entity hero = fight.spawn("hero");
        fight.spawn("boss", "a", null);
        fight.spawn("imp", "b", hero);
        fight.spawn("twin", "c", null);
        fight.spawn("boss", "d", null);
        assertThat(fight.signal(hero, "or")).containsExactly("or a", "or b", "or c", "or d");
    }

    @Test
    void aGroupThatAnEventRuleGivesTheFocusFiresInTheSameCall() {
        Fight fight = new Fight(BOOK);
        assertThat(fight.signal(fight.spawn("hero"), "focus")).containsExactly("later");
    }

    @Test
    void aRuleThatNeedsNoFactWaitsForAllListenersAndFiresBeforeTheFirstCommand() {
        var world =
                Fight.bookOf("rule Start when then world.cue(\"start\"); end").newWorld(Fight.MODELS);
        List<String> seen = new ArrayList<>();
        world.on(Spawned.class, event -> seen.add("spawned"));
        world.onCue(cue -> seen.add(cue.name()));
        world.trace(new Tracer() {
            @Override
            public void ruleStarted(RuleInfo rule, Event event) {
                if (!rule.isNative()) {
                    seen.add(rule.name());
                }
            }
        });
        world.spawn("hero", 100, 0, 200);
        world.tick();
        assertThat(seen).containsExactly("Start", "start", "spawned");
    }
}
