package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.RuleBook;
import dev.brawl.event.DamageApplied;
import dev.brawl.world.Entity;
import dev.brawl.world.Snapshot;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.kie.api.definition.type.FactType;
import org.kie.api.event.rule.BeforeMatchFiredEvent;
import org.kie.api.event.rule.DefaultAgendaEventListener;
import org.kie.api.runtime.KieSession;

class ReloadTest {
    /** Its types have the names of some that every pack imports. */
    private static final String PACK = """
            package com.game;
            global java.util.List seen;
            declare enum Action EARLY, LATE; end
            declare Mark
                target : Entity
                stage : Action
                notes : List
                next : Mark
                %s
            end
            declare Timer end
            rule "Mark" when TimerFired(name == "mark", $self : self)
            then
                Mark mark = new Mark();
                mark.setTarget($self);
                mark.setStage(Action.LATE);
                mark.setNotes(new ArrayList(List.of("first")));
                mark.setNext(mark);
                mark.setAmount(3);
                insert(mark);
            end
            rule "Note" when TimerFired(name == "note") Mark($notes : notes) then $notes.add("second"); end
            rule "Unmark" when TimerFired(name == "unmark") $mark : Mark() then delete($mark); end
            rule "Show" when TimerFired(name == "show") $m : Mark(next == this)
            then world.cue("%s", $m.getTarget(), $m.getStage(), $m.getNotes().toString(), $m.getAmount()); end
            rule "Show the alarm" when TimerFired(name == "show") Timer() then world.cue("alarm"); end
            rule "Alarm" when Mark() then insertLogical(new Timer()); world.cue("raised"); end
            rule "Later" agenda-group "later" when Mark() then world.cue("later"); end
            rule "Host fact" when $text : String() then seen.add($text); end
            """;

    private static final RuleBook OLD = Fight.bookOf(PACK.formatted("amount : int dropped : int", "old"));
    private static final RuleBook NEW = Fight.bookOf(PACK.formatted("added : String amount : long", "new"));

    private final Fight fight = new Fight(OLD);
    private final Entity hero = fight.spawn("hero");

    @Test
    void declaredFactsAreCopiedByFieldNameAndOnlyTheNewRulesFire() {
        fight.signal(hero, "mark");
        hero.after(0, "show");
        fight.cues.clear();
        NEW.reload(fight.world);
        fight.world.tick();
        assertThat(fight.cues).containsExactly("new hero LATE [first] 3", "alarm");
    }

    @Test
    void aDerivedFactStillGoesWithItsReason() {
        fight.signal(hero, "mark");
        NEW.reload(fight.world);
        fight.signal(hero, "unmark");
        assertThat(fight.signal(hero, "show")).isEmpty();
    }

    @Test
    void aMatchThatHasYetToFireIsKept() {
        fight.signal(hero, "mark");
        NEW.reload(fight.world);
        fight.world.session().getAgenda().getAgendaGroup("later").setFocus();
        assertThat(fight.signal(hero, "nothing")).containsExactly("later");
    }

    @Test
    void theHostsSessionGlobalsListenersFactsAndHandlesStayValid() {
        KieSession session = fight.world.session();
        List<String> seen = new ArrayList<>();
        session.setGlobal("seen", seen);
        var fired = session.insert("fired");
        session.fireAllRules();
        session.insert("waiting");
        session.addEventListener(new DefaultAgendaEventListener() {
            @Override
            public void beforeMatchFired(BeforeMatchFiredEvent event) {
                seen.add("heard");
            }
        });
        NEW.reload(fight.world);
        session.fireAllRules();
        assertThat(seen).containsExactly("fired", "heard", "waiting");
        session.delete(fired);
        assertThat(session.getObjects()).singleElement().isEqualTo("waiting");
    }

    @Test
    void factsOfAPackThatIsGoneAreDropped() {
        fight.signal(hero, "mark");
        RuleBook.builder().build().reload(fight.world);
        assertThat(fight.world.session().getObjects()).isEmpty();
    }

    @Test
    void reloadingInsideAnEventIsRefused() {
        fight.world.on(DamageApplied.class, event -> NEW.reload(fight.world));
        assertThatThrownBy(() -> hero.damage(hero, 1)).hasStackTraceContaining("do it between calls");
    }

    @Test
    void savedFactsShareNothingAndCanBeRestoredTwice() {
        fight.signal(hero, "mark");
        Snapshot saved = fight.world.snapshot();
        for (int round = 0; round < 2; round++) {
            fight.signal(hero, "note");
            fight.world.restore(saved);
            assertThat(fight.world.snapshot().toBytes()).isEqualTo(saved.toBytes());
            assertThat(fight.signal(hero, "show")).containsExactly("old hero LATE [first] 3", "alarm");
        }
    }

    @Test
    void aHostCanMakeADeclaredFact() throws ReflectiveOperationException {
        FactType mark = fight.world.session().getKieBase().getFactType("pack_test", "Mark");
        fight.world.session().insert(mark.newInstance());
        assertThat(fight.signal(hero, "nothing")).containsExactly("raised");
    }
}
