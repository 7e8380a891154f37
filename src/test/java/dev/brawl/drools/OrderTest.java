package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.event.DamageApplied;
import dev.brawl.model.Attack;
import dev.brawl.model.Models;
import dev.brawl.world.Entity;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.World;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrderTest {
    private static final RuleBook BOOK = Fight.book("order", "second");

    private final Fight fight = new Fight(BOOK);
    private final Entity hero = fight.spawn("hero");

    @Test
    void aRuleGetsOneTurnWhateverItChanges() {
        fight.signal(hero, "one turn");
        assertThat(hero.getHealth()).isEqualTo(99);
    }

    @Test
    void modifyUpdateAndNoLoopAreHarmless() {
        assertThat(fight.signal(hero, "modify")).containsExactly("after");
        assertThat(hero.getHealth()).isEqualTo(99);
    }

    @Test
    void aTestThroughAStaticCallDoesNotMakeALoop() {
        fight.signal(hero, "static");
        assertThat(hero.number("fired")).isEqualTo(1);
    }

    @Test
    void packRulesGoBySalienceThenPackThenPosition() {
        assertThat(fight.signal(hero, "rank"))
                .containsExactly("high", "other pack, higher", "first", "second", "other pack", "low");
    }

    @Test
    void theBookListsRulesInThatOrder() {
        List<RuleInfo> rules = BOOK.rules();
        assertThat(rules.get(0))
                .isEqualTo(new RuleInfo(
                        "High",
                        "order",
                        "dev/brawl/drools/order.drl",
                        31,
                        "TimerFired",
                        "rule \"High\" salience 5 when TimerFired(name == \"rank\") then world.cue(\"high\"); end"));
        assertThat(rules.stream().map(rule -> rule.event() == null ? "ordinary" : rule.isNative() ? "native" : "pack"))
                .containsSubsequence("pack", "native", "ordinary")
                .doesNotContainSubsequence("native", "pack");
        assertThat(rules).extracting(RuleInfo::name).doesNotContain("Off");
    }

    @Test
    void nativeRulesSeeWhatAPackLeavesBehind() {
        hero.damage(hero, Attack.of(500).tag(2));
        assertThat(hero.getHealth()).isEqualTo(1);
        assertThat(hero.isDead()).isFalse();
    }

    @Test
    void listenersRunBetweenPackAndNativeRules() {
        fight.world.on(DamageApplied.class, event -> fight.cues.add("listener " + hero.getAnimation()));
        hero.damage(hero, Attack.of(1).tag(1));
        assertThat(fight.cues).containsExactly("inner 99 idle", "listener idle");
        assertThat(hero.getAnimation()).isEqualTo("pain");
    }

    @Test
    void conditionsSeeWhatEarlierRulesChanged() {
        assertThat(fight.signal(hero, "see")).containsExactly("gained", "function");
    }

    @Test
    void aRuleOnASupertypeSeesEachEventAndWhatRulesChangeInIt() {
        fight.world.hit(hero, fight.spawn("boss"), Attack.of(10).tag(4));
        hero.damage(hero, Attack.of(100).tag(3));
        assertThat(fight.cues).containsExactly("doubled 100", "DamageApplied", "HealthAtZero");
    }

    @Test
    void matchesAreFixedWhenTheTurnBeginsAndRunInSlotOrder() {
        Entity placeholder = fight.spawn("imp", "placeholder", null);
        fight.spawn("imp", "older", hero);
        placeholder.kill();
        fight.spawn("imp", "in the freed slot", hero);
        assertThat(fight.signal(hero, "children")).containsExactly("child in the freed slot", "child older");
    }

    @Test
    void aMatchThatAnEarlierOneSpoilsIsDroppedAndNoneIsAdded() {
        List.of("a", "b", "c", "weak", "d").forEach(id -> fight.spawn("imp", id, hero));
        fight.world.find("weak").setHealth(1);
        assertThat(fight.signal(hero, "spoil"))
                .containsExactly("child a", "child d", "later a", "later weak", "later d");
    }

    @Test
    void aJoinOverThousandsThatChangesWhatItReadsReachesThemAll() {
        for (int i = 0; i < 3000; i++) {
            fight.world.spawn("imp", 100, 0, 200);
        }
        fight.signal(hero, "drain");
        assertThat(fight.world.getEntities()).hasSize(3001).allMatch(entity -> entity.getHealth() == 99);
    }

    @Test
    void commandsFinishWithTheirEventsBeforeTheyReturn() {
        assertThat(fight.signal(hero, "nest")).containsExactly("begin", "inner 99 idle", "done", "next");
    }

    @Test
    void aChainThroughAMissingLinkIsNoMatch() {
        fight.spawn("imp", "another orphan", null);
        assertThat(fight.signal(hero, "links")).containsExactly("either", "orphan");
    }

    @Test
    void theSameChainsMatchWhenTheLinkIsThere() {
        fight.spawn("imp", "sister", hero);
        assertThat(fight.signal(fight.spawn("imp", "child", hero), "links"))
                .containsExactly("health", "alive", "id hero", "either", "sibling sister", "from", "eval");
    }

    @Test
    void aTimerOfTheWorldHasNoSelf() {
        fight.world.set("round", 2);
        fight.world.after(0, "world");
        fight.world.tick();
        assertThat(fight.cues).containsExactly("world");
    }

    @Test
    void modelAndAnimationNamesIgnoreCase() {
        Entity boss = fight.spawn("boss");
        boss.setSubEntity(fight.spawn("imp"));
        assertThat(fight.signal(boss, "case")).containsExactly("model", "link", "join");
        boss.animate("attack1");
        assertThat(fight.signal(boss, "case")).containsExactly("model", "link", "in", "join");
    }

    @Test
    void anAnimationMatchesUnderEitherSpelling() {
        String rule = """
                rule "Spelling" when AnimationFinished(animation == "Attack", self.animation in ("attack"), model == "pain1")
                then world.add("seen", 1); end
                """;
        Models models = Models.parse("name pain1\ntype none\nanim attack1\ndelay 1\nframe none");
        try (World world = RuleBook.builder().packText("spelling", rule).build().newWorld(models)) {
            world.spawn("pain1", 100, 0, 200).animate("attack");
            world.advance(Duration.ofSeconds(1));
            assertThat(world.number("seen")).isEqualTo(1);
        }
    }

    @Test
    void joinsCoverTheDeadButNotTheRemoved() {
        fight.spawn("imp", "well", hero);
        fight.spawn("imp", "dying", hero).damage(hero, 100);
        fight.spawn("imp", "gone", hero).kill();
        assertThat(fight.signal(hero, "count")).containsExactly("count 2 100", "owns none", "some dead");
    }

    @Test
    void anActivationGroupBelongsToOnePackAndOneEvent() {
        assertThat(fight.signal(hero, "group")).containsExactly("picked hero", "nested", "other group");
        assertThat(fight.signal(hero, "group")).containsExactly("picked hero", "nested", "other group");
    }

    @Test
    void ordinaryRulesFireAfterTheOutermostCall() {
        assertThat(fight.signal(hero, "mark")).containsExactly("marked", "seen", "ordinary", "inner 99 idle");
        assertThat(fight.world.number("alarm")).isEqualTo(3);
        fight.signal(hero, "unmark");
        assertThat(fight.world.number("alarm")).isZero();
    }

    @Test
    void aFactComparedWithTheWorldDoesNotGoStale() {
        fight.signal(hero, "mark");
        assertThat(fight.signal(hero, "look")).containsExactly("seen");
        assertThat(fight.signal(hero, "look")).isEmpty();
    }

    @Test
    void aLongListOfTextsIsTestedLikeAShortOne() {
        Fight listed = new Fight(Fight.bookOf("""
                rule In when TimerFired(model in ("a", "b", "c", "d", "e", "BOSS")) then world.cue("in"); end
                rule Out when TimerFired(name not in ("a", "b", "c", "", "e", "Go")) then world.cue("out"); end
                rule Link when TimerFired(self.parent.model not in ("a", "b", "c", "d", "e", "f")) then world.cue("link"); end
                """));
        Entity boss = listed.spawn("boss");
        assertThat(listed.signal(boss, "Go")).containsExactly("in");
        assertThat(listed.signal(listed.spawn("imp", "imp", boss), "go")).containsExactly("out", "link");
    }
}
