package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.RuleBook;
import dev.brawl.model.Facing;
import dev.brawl.model.Models;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import org.junit.jupiter.api.Test;

class PropertyTest {
    @Test
    void onlyASettablePropertyTakesAnyValue() {
        try (World world = Worlds.with("name thug;type enemy;health 9")) {
            Entity thug = world.spawn("thug", 100, 0, 200);

            thug.assign(Entity.FACING, Facing.LEFT);

            assertThat(thug.getFacing()).isEqualTo(Facing.LEFT);
            assertThatThrownBy(() -> thug.assign(Entity.HEALTH, 99)).hasMessageContaining("health cannot be assigned");
            assertThatThrownBy(() -> thug.setFacing(null)).hasMessage("facing cannot be null");
            assertThat(thug.read(Entity.HEALTH)).isEqualTo(9);
        }
    }

    @Test
    void aRuleThatReadsAPropertyByItsDeclarationSeesAnEarlierRulesChange() {
        String rules = """
                rule "Heal" when DamageApplied($self : self) then $self.setHealth(9); end
                rule "Look" when DamageApplied($self : self, self.readInt(Entity.HEALTH) == 9) then $self.set("seen", true); end
                """;
        Models models = Models.parse("name thug\ntype enemy\nhealth 9");
        try (World world = RuleBook.builder().packText("look", rules).build().newWorld(models)) {
            Entity thug = world.spawn("thug", 100, 0, 200);

            thug.damage(null, 5);

            assertThat(thug.has("seen")).isTrue();
        }
    }
}
