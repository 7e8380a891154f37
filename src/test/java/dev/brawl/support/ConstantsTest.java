package dev.brawl.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.base.AnimationNames;
import dev.brawl.model.AttackType;
import dev.brawl.model.Facing;
import dev.brawl.model.FacingRule;
import dev.brawl.model.Reaction;
import dev.brawl.model.Role;
import dev.brawl.model.Trigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConstantsTest {
    @Test
    void namesIgnoreCaseAndOpenborsPrefixes() {
        assertThat(AttackType.of("atk_burn")).isSameAs(AttackType.BURN);
        assertThat(AttackType.of("attack")).isSameAs(AttackType.of("normal1")).isSameAs(AttackType.NORMAL);
        assertThat(Constants.parse(Trigger.class, "KILL_ENTITY_TRIGGER_all")).isEqualTo(Trigger.ALL);
        assertThat(Constants.parse(FacingRule.class, "direction_adjust_left")).isEqualTo(FacingRule.LEFT);
        assertThat(Constants.parse(Role.class, "EXCHANGE_RECIPIANT")).isEqualTo(Role.RECIPIENT);
    }

    @Test
    void anUnknownNameGetsTheNearestOrTheWholeList() {
        assertThatThrownBy(() -> AttackType.of("brun"))
                .hasMessage("unknown attack type \"brun\"; did you mean \"BURN\"?");
        assertThatThrownBy(() -> Constants.parse(Facing.class, "up"))
                .hasMessage("unknown facing \"up\"; use one of LEFT, RIGHT");
    }

    @ParameterizedTest
    @CsvSource({
        "normal, PAIN, false, pain",
        "normal2, DEATH, true, backdeath2",
        "burn, FALL, true, backburn",
        "shock, RISE_ATTACK, false, riseattacks",
        "blast, BLOCK_PAIN, false, blockpain",
        "lose, DEATH, true, lose",
        "grabbed, PAIN, false, grabbed"
    })
    void eachTypeNamesItsAnimations(String type, Reaction kind, boolean back, String animation) {
        assertThat(AttackType.of(type).animation(kind, back)).isSameAs(animation.intern());
        assertThat(AnimationNames.isKnown(animation)).isTrue();
    }
}
