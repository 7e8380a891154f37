package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.RuleBook;
import dev.brawl.event.HealthAtZero;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.world.Entity;
import dev.brawl.world.RuleInfo;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReplacesTest {
    private static final String LETHAL = "Damage that leaves no health is lethal";
    private static final String PACK = """
            rule "Only imps die" @Replaces("%s")
            when $damage : DamageApplied(model == "imp", self.health <= 0)
            then
                if ($damage.getTag() == 1) { throw new IllegalStateException("broken"); }
                $damage.markLethal();
            end
            rule "Flinch by blocking" @Replaces("Pain shows the type's animation")
            when $pain : PainRequested(model == "boss")
            then $pain.choose("block"); end
            rule "Echo" when DamageApplied(tag == 2, $self : self) then $self.damage($self, Attack.of(1).tag(2)); end
            """.formatted(LETHAL);
    private static final RuleBook BOOK = Fight.bookOf(PACK);

    private final Fight fight = new Fight(BOOK);

    @Test
    void theReplacementHasTheNativeRulesRank() {
        List<String> expected = RuleBook.builder().build().rules().stream()
                .map(RuleInfo::name)
                .map(name -> name.replace(LETHAL, "Only imps die")
                        .replace("Pain shows the type's animation", "Flinch by blocking"))
                .toList();
        assertThat(BOOK.rules().stream().skip(1).map(RuleInfo::name)).isEqualTo(expected);
    }

    @Test
    void theNativeRuleNoLongerFires() {
        assertThat(isLethal("imp", 0)).isTrue();
        assertThat(isLethal("hero", 0)).isFalse();
    }

    @Test
    void theReplacementIsInTheNativeRulesGroup() {
        Entity boss = fight.spawn("boss");
        Entity hero = fight.spawn("hero");
        boss.damage(hero, Attack.of(1).type(AttackType.NORMAL2));
        hero.damage(boss, Attack.of(1).type(AttackType.NORMAL2));
        assertThat(boss.getAnimation()).isEqualTo("block");
        assertThat(hero.getAnimation()).isEqualTo("pain");
    }

    @Test
    void theNativeRuleStandsInWhenItsReplacementThrows() {
        assertThatThrownBy(() -> isLethal("imp", 1)).hasMessageContaining("Only imps die");
        assertThat(fight.world.find("imp").has("lethal")).isTrue();
    }

    @Test
    void theNativeRuleStandsInDuringARunaway() {
        assertThatThrownBy(() -> isLethal("imp", 2)).hasMessageContaining("ran away");
        assertThat(fight.world.find("imp").has("lethal")).isTrue();
    }

    @Test
    void aWrongNameOrEventOrASecondPackIsRefused() {
        String wrong = """
                rule "Name" @Replaces("Damage that leaves no health is letal") when DamageApplied() then end
                rule "Event" @Replaces("%1$s") when Spawned() then end
                rule "Second" @Replaces("%1$s") when DamageApplied() then end
                """.formatted(LETHAL);
        assertThatThrownBy(RuleBook.builder().packText("test", PACK).packText("wrong", wrong)::build)
                .hasMessageContainingAll(
                        "wrong.drl:1: error: @Replaces: no native rule is named",
                        "did you mean \"" + LETHAL + "\"?",
                        "wrong.drl:2: error: @Replaces: \"" + LETHAL + "\" is about DamageApplied",
                        "wrong.drl:3: error: @Replaces: pack \"test\" replaces");
    }

    @Test
    void anUnknownNameComesWithThePacksOtherErrors() {
        String wrong = """
                rule "One" @Replaces("Pain falls back on pian") when PainRequested() then end
                rule "Two" when DamageApplied(forse > 1) then end
                """;
        assertThatThrownBy(RuleBook.builder().packText("wrong", wrong)::build)
                .hasMessageContainingAll("wrong.drl:1", "did you mean \"Pain falls back on pain\"?", "wrong.drl:2");
    }

    private boolean isLethal(String model, int tag) {
        Entity entity = fight.spawn(model);
        fight.world.on(HealthAtZero.class, event -> event.getSelf().set("lethal", true));
        entity.damage(entity, Attack.of(100).tag(tag));
        return entity.has("lethal");
    }
}
