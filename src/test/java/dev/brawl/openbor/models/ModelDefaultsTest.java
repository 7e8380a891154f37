package dev.brawl.openbor.models;

import static dev.brawl.openbor.models.ModelLines.model;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.brawl.model.Animation;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.DeathConfig;
import dev.brawl.model.DeathFlags;
import dev.brawl.model.Defense;
import dev.brawl.model.EntityType;
import dev.brawl.model.Faction;
import dev.brawl.model.Following;
import dev.brawl.model.Groups;
import dev.brawl.model.Handler;
import dev.brawl.model.Model;
import dev.brawl.model.Range;
import dev.brawl.model.Smartbomb;
import dev.brawl.model.Zone;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelDefaultsTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
          type player,               PLAYER,   1, true,  false, 0, 9, 3000, 200
          type enemy,                STANDARD, 1, true,  false, 1, 9, 3000, 0
          type enemy;nomove 1,       STANDARD, 1, true,  false, 0, 9, 3000, 0
          type npc;subtype arrow,    ARROW,    2, true,  true,  2, 1, 200,  0
          type enemy;subtype biker,  BIKER,    2, true,  false, 0, 9, 300,  0
          type none,                 NONE,     2, true,  true,  0, 9, 3000, -1
          type none;anim walk;frame, NONE,     1, true,  true,  0, 9, 3000, -1
          type obstacle,             OBSTACLE, 1, true,  false, 0, 9, 3000, -1
          type item,                 NONE,     1, true,  false, 0, 9, 3000, -1
          type trap,                 STANDARD, 2, true,  false, 0, 9, 3000, -1
          type text,                 NONE,     1, false, false, 0, 9, 3000, -1
          type steamer,              NONE,     1, false, false, 0, 9, 80,   -1
          type pshot,                ARROW,    2, true,  true,  2, 1, 200,  -1
          type projectile,           ARROW,    2, true,  false, 0, 1, 160,  -1
          """)
    void eachTypeHasItsDefaults(
            String lines,
            Handler handler,
            int scale,
            boolean gravity,
            boolean fixedBase,
            float speed,
            int health,
            int offscreen,
            int rise) {
        Model model = model("health 9;" + lines);
        assertThat(model.getHandler()).isEqualTo(handler);
        assertThat(model.getScale()).isEqualTo(scale);
        assertThat(model.getMovement().isGravity()).isEqualTo(gravity);
        assertThat(model.getMovement().isNoAdjustBase()).isEqualTo(fixedBase);
        assertThat(model.getSpeed()).isEqualTo(speed);
        assertThat(model.getStartHealth()).isEqualTo(health);
        assertThat(model.offscreenKill(320)).isEqualTo(offscreen);
        assertThat(model.getRise().getTime()).isEqualTo(rise);
    }

    @Test
    void aTypeLineOverridesEarlierMovementFlags() {
        assertThat(model("subject_to_gravity 0;type enemy").getMovement().isGravity())
                .isTrue();
        assertThat(model("type enemy;subject_to_gravity 0").getMovement().isGravity())
                .isFalse();
    }

    @Test
    void aTypeListReplacesTheDefaultWhereverItStands() {
        Faction faction = model("candamage none shot;type enemy;faction_group_hostile b type_exclusive")
                .getFaction();
        assertThat(faction.getDirect().getTypes()).containsOnly(EntityType.NONE, EntityType.PSHOT);
        assertThat(faction.getIndirect().getTypes()).containsOnly(EntityType.ENEMY, EntityType.OBSTACLE);
        assertThat(faction.getDirect().getGroups()).isEqualTo(Groups.DEFAULT);
        assertThat(faction.getHostile().getGroups())
                .isEqualTo(Groups.NONE.plus('b').withTypeExclusive(true));
    }

    @Test
    void aProjectileCopiesItsThrowersListsUnlessMarked() {
        Faction copied = model("hostile item no_copy")
                .getFaction()
                .copiedFrom(model("type npc").getFaction());
        assertThat(copied.getHostile().getTypes()).containsOnly(EntityType.ITEM);
        assertThat(copied.getDirect().getTypes()).containsOnly(EntityType.ENEMY, EntityType.OBSTACLE);
    }

    @Test
    void allSkipsSpecialTypesAndOmittedValuesKeepTheirDefaults() {
        Model model = model("defense burn 2 5;defense.factor all 0.9;offense all 1.5;offense.damage.max shock 12");
        assertThat(model.defense(AttackType.BURN))
                .isEqualTo(Defense.DEFAULT.withFactor(0.9f).withPain(5));
        assertThat(model.defense(AttackType.of("attack50")).getFactor()).isEqualTo(0.9f);
        assertThat(model.defense(AttackType.BOSS_DEATH)).isEqualTo(Defense.DEFAULT);
        assertThat(model.offense(AttackType.NORMAL).apply(11)).isEqualTo(16);
        assertThat(model.offense(AttackType.SHOCK).apply(11)).isEqualTo(12);
    }

    @Test
    void hugeForcesNeitherWrapNorRound() {
        assertThat(Defense.DEFAULT.withFactor(2).withAdjust(5).apply(Integer.MAX_VALUE))
                .isEqualTo(Integer.MAX_VALUE);
        assertThat(Defense.DEFAULT.apply(99_999_993)).isEqualTo(99_999_993);
    }

    @ParameterizedTest
    @CsvSource({
        "falldie 1, death blink_remove remove_vanish",
        "death 2, death fall_land blink_remove remove_vanish",
        "nodieblink 1, fall_lie blink_remove remove_vanish",
        "nodieblink 3, fall_lie remove_corpse",
        "falldie 1;nodieblink 2, death fall_lie remove_vanish",
        "nodieblink 2;falldie 1, death remove_vanish"
    })
    void olderDeathCommandsEditTheFlagsInOrder(String lines, String flags) {
        String both = flags.replaceAll("\\S+", "$0_air $0_ground");
        assertThat(model(lines).getDeath())
                .isEqualTo(model("death_config source_model " + both).getDeath())
                .isNotEqualTo(DeathConfig.DEFAULT);
    }

    @Test
    void aDefenseEntryCanHaveItsOwnDeath() {
        Model model = model("falldie 1;defense.death.config burn remove_corpse_air");
        assertThat(model.deathBy(AttackType.NORMAL)).isEqualTo(model.getDeath());
        assertThat(model.deathBy(AttackType.BURN).flags(true)).isEqualTo(DeathFlags.NONE.withRemoveCorpse(true));
        assertThat(model.deathBy(AttackType.BURN).flags(false)).isEqualTo(DeathFlags.NONE);
    }

    @Test
    void followRangesComeFromTheIdleAnimationAndEachBoundDefaultsAlone() {
        Following plain = model("subtype follow;anim idle;frame none").getFollowing();
        assertThat(plain.getRange())
                .isEqualTo(Zone.of(Range.around(100), Range.around(100), Range.around(50), Range.UNLIMITED));
        assertThat(plain.getRecallRange().getX()).isEqualTo(Range.around(280));
        assertThat(plain.getDirectionRange().contains(0, 0, 0, 0)).isFalse();

        Following tuned = model(
                        "subtype follow;child_follow_range_x_max 7;child_follow_direction_adjust_range_x_max 9;anim idle;range 31 400;frame none")
                .getFollowing();
        assertThat(tuned.getRange().getX()).isEqualTo(Range.of(-31, 7));
        assertThat(tuned.getRange().getZ()).isEqualTo(Range.around(15));
        assertThat(tuned.getRunRange().getZ()).isEqualTo(Range.around(131));
        assertThat(tuned.getRecallRange().getZ()).isEqualTo(Range.around(400));
        assertThat(tuned.getDirectionRange().getX()).isEqualTo(Range.of(Integer.MIN_VALUE, 9));
        assertThat(model("type npc").getFollowing()).isNull();
    }

    @Test
    void secondsBecomeTicks() {
        Model model = model("lifespan 0.5;makeinv 2 1;riseinv 1");
        assertThat(List.of(
                        model.getLifespan(),
                        model.getSpawnInvincibility(),
                        model.getRise().getInvincibility()))
                .containsExactly(100, 400, 200);
        assertThat(model("").hasLifespan()).isFalse();
    }

    @Test
    void attackCommandsInTheHeaderEditTheSmartBomb() {
        Smartbomb bomb = model("type player;smartbomb 30 6 1 2;nokill 1").getSmartbomb();
        assertThat(bomb.isFreezeScreen()).isTrue();
        assertThat(bomb.getAttack())
                .isEqualTo(Attack.of(30)
                        .type(AttackType.FREEZE)
                        .freeze(400)
                        .launch(1.2, 3, 0)
                        .noKill());
    }

    @Test
    void anArmedModelInheritsWhatItLacks() {
        Model bearer = model("type player;health 80;speed 12;weapons none Pipe;anim idle;frame a;anim pain;frame a");
        Model armed = model("type none;anim idle;frame a;frame b").wieldedBy(bearer);
        assertThat(armed)
                .extracting(Model::getHandler, Model::getHealth, Model::getSpeed)
                .containsExactly(Handler.PLAYER, 80, 1.2f);
        assertThat(armed.getAnimations().values())
                .extracting(Animation::getName, Animation::getFrameCount)
                .containsExactly(tuple("idle", 2), tuple("pain", 1));
        assertThat(armed.getWeapon().model(1)).isNull();
        assertThat(armed.getWeapon().model(2)).isEqualTo("pipe");
        assertThat(model("modelflag 3").wieldedBy(bearer).has("pain")).isFalse();
    }
}
