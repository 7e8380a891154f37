package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.RuleBook;
import dev.brawl.event.DamageApplied;
import dev.brawl.model.Attack;
import dev.brawl.model.Trigger;
import dev.brawl.world.DamageCommand;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.HitCommand;
import dev.brawl.world.KillCommand;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.Spawn;
import dev.brawl.world.SpawnCommand;
import dev.brawl.world.Tracer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.kie.api.event.rule.AfterMatchFiredEvent;
import org.kie.api.event.rule.AgendaEventListener;
import org.kie.api.event.rule.BeforeMatchFiredEvent;
import org.kie.api.event.rule.DefaultAgendaEventListener;
import org.kie.api.event.rule.DefaultRuleRuntimeEventListener;
import org.kie.api.event.rule.MatchCreatedEvent;
import org.kie.api.event.rule.ObjectDeletedEvent;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.runtime.KieSession;

class HostSessionTest {
    private static final RuleBook BOOK = Fight.book("hosted");

    private final Fight fight = new Fight(BOOK);
    private final Entity hero = fight.spawn("hero");
    private final KieSession session = fight.world.session();
    private final List<Object> seen = new ArrayList<>();

    @BeforeEach
    void setGlobal() {
        session.setGlobal("seen", seen);
    }

    @Test
    void eventRulesJoinTheHostsFacts() {
        var handle = session.insert(7);
        hero.damage(hero, 1);
        session.update(handle, 8);
        assertThat(hero.number("bonus")).isEqualTo(7);
        hero.damage(hero, 1);
        assertThat(hero.number("bonus")).isEqualTo(8);
        session.delete(handle);
        hero.unset("bonus");
        hero.damage(hero, 1);
        assertThat(hero.has("bonus")).isFalse();
    }

    @Test
    void ordinaryRulesWaitForFireAllRulesOrTheNextCommand() {
        session.insert("one");
        assertThat(seen).isEmpty();
        assertThat(session.fireAllRules()).isEqualTo(1);
        session.insert("two");
        fight.world.tick();
        assertThat(seen).containsExactly("one", "two");
    }

    @Test
    void anAgendaGroupWaitsForTheFocus() {
        session.insert(1L);
        assertThat(session.fireAllRules()).isZero();
        session.getAgenda().getAgendaGroup("later").setFocus();
        fight.world.tick();
        assertThat(fight.cues).containsExactly("later");
    }

    @Test
    void queriesSeeFactsAndEntitiesEvenFromInsideAFiring() {
        hero.setHealth(10);
        assertThat(session.getQueryResults("weak"))
                .extracting(row -> row.get("$entity"))
                .containsExactly(hero);
        fight.world.onCue(
                cue -> seen.add(session.getQueryResults("longer than", 2).size()));
        session.insert("long");
        session.fireAllRules();
        assertThat(seen).containsExactly("long", 1);
    }

    @Test
    void commandsInsertedAsFactsRunInOrder() {
        session.insert(new SpawnCommand(Spawn.of("imp").id("imp").at(100, 0, 200)));
        session.fireAllRules();
        Entity imp = fight.world.find("imp");
        fight.world.on(DamageApplied.class, event -> seen.add(imp.getHealth()));
        session.insert(new HitCommand(hero, imp, Attack.of(10)));
        session.insert(new DamageCommand(hero, imp, Attack.of(5)));
        session.insert(new KillCommand(imp, Trigger.SCRIPT_KILLENTITY_USER_0));
        assertThat(session.fireAllRules()).isEqualTo(3);
        assertThat(seen).containsExactly(90, 85);
        assertThat(imp.exists()).isFalse();
        assertThat(session.getFactCount()).isZero();
    }

    @Test
    void kieListenersSeeEveryEventAndFiringThatATracerDoes() {
        List<String> traced = new ArrayList<>();
        List<String> heard = new ArrayList<>();
        fight.world.trace(new Tracer() {
            @Override
            public void eventStarted(Event event) {
                traced.add("insert " + event.getClass());
            }

            @Override
            public void eventFinished(Event event) {
                traced.add("delete " + event.getClass());
            }

            @Override
            public void ruleStarted(RuleInfo rule, Event event) {
                traced.add("before " + rule.name());
            }

            @Override
            public void ruleFinished(RuleInfo rule) {
                traced.add("after " + rule.name());
            }
        });
        session.addEventListener(new DefaultRuleRuntimeEventListener() {
            @Override
            public void objectInserted(ObjectInsertedEvent event) {
                heard.add("insert " + event.getObject().getClass());
            }

            @Override
            public void objectDeleted(ObjectDeletedEvent event) {
                heard.add("delete " + event.getOldObject().getClass());
            }
        });
        session.addEventListener(new DefaultAgendaEventListener() {
            @Override
            public void beforeMatchFired(BeforeMatchFiredEvent event) {
                heard.add("before " + event.getMatch().getRule().getName());
            }

            @Override
            public void afterMatchFired(AfterMatchFiredEvent event) {
                heard.add("after " + event.getMatch().getRule().getName());
            }
        });
        fight.world.hit(fight.spawn("imp"), hero, Attack.of(500));
        assertThat(heard).isEqualTo(traced).contains("before Note", "insert " + DamageApplied.class);
    }

    @Test
    void anEventIsAFactOnlyWhileItRuns() {
        fight.world.on(
                DamageApplied.class, event -> seen.add(session.getObjects().contains(event)));
        hero.damage(hero, 1);
        assertThat(seen).containsExactly(true);
        assertThat(session.getObjects()).isEmpty();
    }

    @Test
    void aListenerThatThrowsDoesNotStopTheEventAndCanBeRemoved() {
        AgendaEventListener broken = new DefaultAgendaEventListener() {
            @Override
            public void matchCreated(MatchCreatedEvent event) {
                throw new IllegalStateException("broken listener");
            }
        };
        session.addEventListener(broken);
        assertThatThrownBy(() -> hero.damage(hero, 100)).hasMessage("broken listener");
        assertThat(hero.isDead()).isTrue();
        assertThat(session.getAgendaEventListeners()).containsExactly(broken);
        session.removeEventListener(broken);
        assertThat(fight.spawn("imp").damage(hero, 1)).isTrue();
    }

    @Test
    void eventsEntitiesAndDisposalAreRefused() {
        fight.world.on(DamageApplied.class, seen::add);
        hero.damage(hero, 1);
        assertThatThrownBy(() -> session.insert(seen.get(0))).hasMessageContaining("by the world alone");
        assertThatThrownBy(() -> session.insert(hero)).hasMessageContaining("entities are not inserted");
        assertThatThrownBy(session::dispose).hasMessageContaining("close the world");
        assertThatThrownBy(session::fireUntilHalt).hasMessageContaining("use fireAllRules");
    }

    @Test
    void aSecondThreadIsRefusedInPlainWords() {
        fight.world.on(
                DamageApplied.class,
                event -> seen.add(CompletableFuture.supplyAsync(() -> session.insert("x"))
                        .handle((handle, failure) -> failure.getCause().getMessage())
                        .join()));
        hero.damage(hero, 1);
        assertThat(seen).singleElement().asString().contains("thread");
    }
}
