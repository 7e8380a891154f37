package dev.brawl.drools.why;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.drools.Fight;
import dev.brawl.world.Entity;
import dev.brawl.world.WhyTracer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InquiryTest {
    private static final RuleBook BOOK = Fight.bookOf("""
            declare Mark target : Entity level : int end
            function boolean lucky(World world) { return world.chance(0.0); }
            rule "Marks" when Spawned(model == "boss", $self : self) then insert(new Mark($self, 2)); end
            rule "Early" activation-group "g" when DamageApplied($self : self) then $self.set("n", 5); end
            rule "Grouped" activation-group "g" when DamageApplied() then end
            rule "Turn" when DamageApplied(force > 0, self.number("n") == 9) then end
            rule "Late" when DamageApplied($self : self) then $self.set("n", 9); end
            rule "Never" when HitBlocked() then end
            rule "Link" when DamageApplied(self.parent.health > 0) then end
            rule "Join" when DamageApplied($self : self) Entity(parent == $self, health < 10) then end
            rule "Not" when DamageApplied($self : self) not Entity(parent == $self) then end
            rule "Exists" when DamageApplied() exists Entity(model == "imp", dead) then end
            rule "Fact" when DamageApplied($self : self, $f : force) Mark(target == $self, level > $f) then end
            rule "Eval" when DamageApplied($f : force) eval($f > 100) then end
            rule "Sum" when DamageApplied() accumulate(Entity($h : health); $all : sum($h); $all > 900) then end
            rule "Luck" when DamageApplied(world.chance(0.0), force > 0) then end
            rule "Hidden luck" when DamageApplied(lucky(world)) then end
            rule "Off" enabled false when DamageApplied() then end
            rule "Ordinary" when Mark(level == 3) then end
            rule "Either" when DamageApplied(force > 70) or HitLanded() then end
            rule "Child" extends "Turn" when not Mark() then end
            rule "From" when DamageApplied($self : self) Entity(health < 0) from $self.children then end
            rule "All" when DamageApplied() forall(Entity(health > 95)) then end
            rule "Both" when DamageApplied($s : self) exists ($e : Entity(parent == $s) and Mark(target == $e)) then end
            rule "Bound" when DamageApplied($h : self.health, $r : (force * 2), $h < $r) then end
            rule "Dice" when DamageApplied(world.random(1, 6) > 6) then end
            rule "No fact" when DamageApplied() Unused() then end
            declare Unused end
            """);

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "grouped | rule \"Early\" (test.drl:4) came first in its activation group | once",
                "Turn | test.drl:6: self.number(\"n\") == 9 is false | tick 0, boss: self.number(\"n\") is 5",
                "Never | did not fire | HitBlocked never happened",
                "Link | self.parent.health > 0 is false | self.parent is missing",
                "Join | health < 10 is false | for imp, the nearest of 2, health is 100",
                "Not | test.drl:11: not Entity(parent == $self) is false | imp matches",
                "Exists | dead is false | for imp",
                "Fact | level > $f is false | level is 2, $f is 7",
                "Eval | $f > 100 | $f is 7",
                "Sum | $all > 900 is false | $all is 193",
                "Luck | world.chance(0.0) was false by chance | everything else held",
                "Hidden luck | lucky(world) was false by chance | once",
                "Off | did not fire | switched off",
                "Ordinary | level == 3 is false | level is 2",
                "Either | force > 70 is false | force is 7",
                "Child | not Mark() is false | matches",
                "From | health < 0 is false | for imp, health is 100",
                "All | forall is false | boss does not meet it",
                "Both | target == $e is false | target is boss, $e is imp",
                "Bound | $h < $r is false | $h is 93, $r is 14",
                "Dice | world.random(1, 6) > 6 was false by chance | once",
                "No fact | test.drl:27: there is no Unused | once",
                "Early | fired once | DamageApplied happened once",
                "Pain shows the guard break | guardBroken is false | pain.drl"
            })
    void itNamesTheCauseWithItsValues(String rule, String cause, String values) {
        assertThat(String.join("\n", ask(rule, 1))).contains(cause, values);
    }

    @Test
    void everyRuleOfTheBookHasADefiniteAnswer() {
        String all = String.join(
                "\n",
                BOOK.rules().stream()
                        .flatMap(rule -> ask(rule.name(), 15).stream())
                        .toList());
        assertThat(all)
                .contains("the event was settled before its turn, after rule")
                .doesNotContain("its conditions held", "did not match", "Exception");
    }

    @Test
    void thousandsOfEventsMakeAFewLines() {
        Fight fight = new Fight(BOOK);
        WhyTracer inquiry = BOOK.why(fight.world, "Eval");
        fight.world.trace(inquiry);
        Entity boss = fight.spawn("boss");
        for (int i = 0; i < 3000; i++) {
            boss.damage(null, i % 50);
            boss.setHealth(100);
        }
        assertThat(inquiry.report()).hasSize(6).last().asString().endsWith("$f is 49");
    }

    @Test
    void aLargeFightIsSearchedOnOnlySomeEventsAndSaysSo() {
        Fight fight = new Fight(BOOK);
        WhyTracer inquiry = BOOK.why(fight.world, "Join");
        fight.world.trace(inquiry);
        List<Entity> crowd = Stream.generate(() -> fight.world.spawn("imp", 100, 0, 200))
                .limit(500)
                .toList();
        crowd.forEach(imp -> imp.damage(null, 1));
        assertThat(String.join("\n", inquiry.report()))
                .contains("parent == $self is false", "the nearest of 500", "was not searched");
    }

    @Test
    void askingDrawsNoRandomNumber() {
        assertThat(Stream.of("Luck", "Hidden luck", "Dice", "no such rule")
                        .map(rule -> {
                            Fight fight = new Fight(BOOK);
                            fight.world.trace(BOOK.why(fight.world, rule));
                            fight.spawn("boss").damage(null, 7);
                            return fight.world.random(0, 1_000_000);
                        })
                        .distinct())
                .hasSize(1);
    }

    private static List<String> ask(String rule, int hits) {
        Fight fight = new Fight(BOOK);
        WhyTracer inquiry = BOOK.why(fight.world, rule);
        fight.world.trace(inquiry);
        Entity boss = fight.spawn("boss");
        fight.spawn("imp", "imp", boss);
        for (int i = 0; i < hits; i++) {
            boss.damage(null, 7);
        }
        return inquiry.report();
    }
}
