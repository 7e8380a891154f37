package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.model.Attack;
import dev.brawl.world.Entity;
import org.junit.jupiter.api.Test;

/** The rarer parts of DRL come through the compiler's rewriting unharmed. */
class LanguageTest {
    private static final RuleBook BOOK = Fight.book("language");

    private final Fight fight = new Fight(BOOK);
    private final Entity hero = fight.spawn("hero");

    @Test
    void aRuleMayStartWithEitherOfTwoEvents() {
        fight.signal(hero, "or");
        hero.damage(hero, Attack.of(1).tag(1));
        assertThat(fight.cues).containsExactly("either hero", "either hero");
    }

    @Test
    void aRuleThatExtendsAnEventRuleIsOneToo() {
        assertThat(fight.signal(hero, "extends")).containsExactly("extension");
    }

    @Test
    void namedConsequencesRunInTheOrderWritten() {
        assertThat(fight.signal(hero, "named")).containsExactly("early", "late");
    }

    @Test
    void aBranchAndAPathAreTreatedLikeAnyCondition() {
        fight.spawn("imp", "one", hero).setHealth(1);
        fight.spawn("imp", "two", hero).setHealth(2);
        fight.spawn("imp", "three", hero);
        assertThat(fight.signal(hero, "if")).containsExactly("hurt one", "hurt two", "well three");
        assertThat(fight.signal(hero, "path")).containsExactly("weaker one", "weaker two");
    }

    @Test
    void eventRulesCallQueriesAndJoinAndGroupFacts() {
        assertThat(fight.signal(hero, "scores")).containsExactly("query 5", "fact Score", "fact Bonus", "group imp 18");
    }

    @Test
    void entitiesCanBeCollectedAndAccumulated() {
        fight.spawn("imp", "one", hero);
        fight.spawn("imp", "two", hero);
        assertThat(fight.signal(hero, "collect")).containsExactly("collected 2", "total 200", "all well");
    }

    @Test
    void theMvelDialectAndStaticImportsWork() {
        fight.signal(hero, "mvel");
        assertThat(hero.getHealth()).isEqualTo(4);
    }

    @Test
    void aConsequenceIsAnyJava() {
        assertThat(fight.signal(hero, "java")).containsExactly("a}b}");
    }

    @Test
    void theHostCanUseEntryPoints() {
        fight.world.session().getEntryPoint("radio").insert("hello");
        fight.world.tick();
        assertThat(fight.cues).containsExactly("hello");
    }
}
