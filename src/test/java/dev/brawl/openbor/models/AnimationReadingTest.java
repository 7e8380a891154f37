package dev.brawl.openbor.models;

import static dev.brawl.openbor.models.ModelLines.animation;
import static dev.brawl.openbor.models.ModelLines.attack;
import static dev.brawl.openbor.models.ModelLines.model;
import static dev.brawl.openbor.models.ModelLines.problems;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.brawl.model.Animation;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Box;
import dev.brawl.model.ChildSpawn;
import dev.brawl.model.ColorChoice;
import dev.brawl.model.Counter;
import dev.brawl.model.Facing;
import dev.brawl.model.FacingRule;
import dev.brawl.model.Frame;
import dev.brawl.model.FrameSpawn;
import dev.brawl.model.Model;
import dev.brawl.model.Projectile;
import dev.brawl.model.Range;
import dev.brawl.model.Xyz;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationReadingTest {
    @Test
    void boxesAreMeasuredFromTheOffsetWithYUpward() {
        Frame frame = animation("bbox 5 10 20 45 3;attack 30 20 15 8 1;offset 10 60;frame none")
                .frame(0);
        assertThat(frame.getBodyBoxes()).containsExactly(Box.of(-5, 5, 20, 45).withDepth(3, 3));
        Box fist = frame.getAttackBoxes().get(0).getBox();
        assertThat(fist).isEqualTo(Box.of(20, 32, 15, 8).withDepth(13, 13));
        assertThat(List.of(fist.minX(Facing.LEFT), fist.maxX(Facing.LEFT))).containsExactly(-35, -20);
    }

    @Test
    void onlyTheDelayOutlastsAnAnimation() {
        Model model = model(
                "anim idle;delay 4;offset 9 9;move 3;seta 5;bbox 1 1 1 1;child_spawn_model imp;frame a;frame b;anim walk;frame c");
        Frame first = model.animation("idle").frame(0);
        assertThat(first.getChildSpawns()).containsExactly(ChildSpawn.of("imp"));
        assertThat(first).extracting(Frame::getMoveX, Frame::getBase).containsExactly(3, 5);
        assertThat(model.animation("idle").frame(1)).isEqualTo(first.withChildSpawns(List.of()));
        assertThat(model.animation("walk").frame(0)).isEqualTo(Frame.of(8));
    }

    @ParameterizedTest
    @CsvSource({"infinite, -1", "-500, -1", "0, 0", "2000000000, 2147483647"})
    void delaysBecomeTicks(String delay, int ticks) {
        assertThat(animation("delay " + delay + ";frame none").frame(0).getDuration())
                .isEqualTo(ticks);
    }

    @Test
    void enhancedDelayChangesOnlyDurationsInItsRange() {
        Animation idle = animation("delay 2;frame a;delay 5;frame b;delay 50;frame c;enhanced_delay_range_min 10;"
                + "enhanced_delay_multiplier 1.55;enhanced_delay_modifer 2;enhanced_delay_cap_max 120");
        assertThat(idle.getFrames()).extracting(Frame::getDuration).containsExactly(4, 17, 120);
    }

    @Test
    void attackNoneKeepsThePropertiesForALaterBox() {
        Animation idle = animation("burn 0 0 5 5 9 1;guardcost 4;attack none;frame a;attack.size.x 5;frame b");
        assertThat(idle.frame(0).getAttackBoxes()).isEmpty();
        assertThat(idle.frame(1).getAttackBoxes().get(0).getAttack())
                .extracting(Attack::getType, Attack::getForce, Attack::getGuardCost)
                .containsExactly(AttackType.BURN, 9, 4);
    }

    @Test
    void boxesAndChildrenKeepTheOrderOfFirstMention() {
        Frame frame = animation("collision.index 7;attack 0 0 5 5 70;collision.index 2;attack 0 0 5 5 20;"
                        + "child_spawn_index 3;child_spawn_model b;child_spawn_index 1;child_spawn_model a;frame none")
                .frame(0);
        assertThat(frame.getAttackBoxes())
                .extracting(box -> box.getAttack().getForce())
                .containsExactly(70, 20);
        assertThat(frame.getChildSpawns()).extracting(ChildSpawn::getModel).containsExactly("b", "a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
          shock 0 0 5 5 9 2 3 1 6 | attack.damage.type shock;attack.damage.force 9;attack.reaction.fall.force 2;attack.block.penetrate 3;attack.effect.hit.flash.disable 1;attack.reaction.pause.time 6
          steal 0 0 5 5           | attack.damage.type steal;attack.damage.steal 1
          freeze 0 0 5 5 0 1.5    | attack.damage.type freeze;attack.reaction.freeze.mode 1;attack.reaction.freeze.time 300
          dropv 5 2 1             | attack.reaction.fall.velocity.y 5;attack.reaction.fall.velocity.x 2;attack.reaction.fall.velocity.z 1
          damageonlanding 8 1 0   | attack.damage.land.force 8;attack.damage.land.mode 1
          grabin 2 30             | attack.reaction.reposition.mode 2;attack.reaction.reposition.distance 30
          seal 2 15               | attack.seal.time 400;attack.seal.cost 15
          staydown 50 20          | attack.staydown.rise.time 50;attack.staydown.attack.time 20
          fastattack 1            | attack.reaction.invincible.time 10
          forcedirection -1       | attack.reaction.reposition.direction opposite
          dot 2 100 3 4 25        | attack.damage.recursive.index 2;attack.damage.recursive.time 100;attack.damage.recursive.mode hp mp non-lethal;attack.damage.recursive.force 4;attack.damage.recursive.rate 25
          """)
    void olderCommandsEqualTheirLongForms(String older, String longForms) {
        assertThat(attack(older)).isEqualTo(attack(longForms)).isNotEqualTo(attack(""));
    }

    @Test
    void attackPropertiesReachTheAttack() {
        assertThat(
                        attack(
                                "blast 0 0 5 5 9 2 0 6;attack.tag 7;nokill 1;noreflect 1;otg 2;jugglecost 3;damageonlanding 4 1 burn;dot 0 100 4 2 10"))
                .isEqualTo(Attack.of(9)
                        .type(AttackType.BLAST)
                        .drop(1)
                        .blockPenetration(2)
                        .pause(6)
                        .blast(true)
                        .launch(1.2f * 2.083f, 3, 0)
                        .tag(7)
                        .noKill()
                        .noPain()
                        .ground(Attack.Ground.ONLY)
                        .juggleCost(3)
                        .landingForce(4)
                        .landingType(AttackType.BURN)
                        .recursive(2, 20, 200));
    }

    @ParameterizedTest
    @CsvSource({
        "player, 0, 2, 2",
        "player, 0 3, 0, 3",
        "enemy, 0, 0, 4",
        "npc, 0 3, 1.3, 3",
        "none, 0 3, 0, 3",
        "enemy, 0 0 5, 5, 0"
    })
    void aShortJumpFrameDependsOnTheType(String type, String arguments, float x, float y) {
        Animation jump = model("type " + type + ";anim jump;jumpframe " + arguments + ";frame none")
                .animation("jump");
        assertThat(jump.getJump().getVelocity()).isEqualTo(Xyz.of(x, y, 0));
    }

    @Test
    void frameEventsBelongToTheWholeAnimation() {
        Animation idle = animation(
                "frame a;summonframe this 1 2 3 1;frame b;subentity Imp;counterrange 0 this 3 1;followanim 2;followcond 5;landframe 1 Dust");
        assertThat(idle.getSummon()).isEqualTo(FrameSpawn.of(1, Xyz.of(1, 3, 2), FrameSpawn.Origin.SCREEN));
        assertThat(idle.getCounter()).isEqualTo(Counter.of(Range.of(0, 2), Counter.Condition.HOSTILE_BLOCKABLE, true));
        assertThat(idle.getFollowAnimation()).isEqualTo("follow2");
        assertThat(idle.getFollowCondition()).isEqualTo(Animation.FollowCondition.HOSTILE_BLOCKED);
        assertThat(idle.spawnedModels()).containsExactly("imp", "dust");
    }

    @Test
    void tossFrameForgetsAnEarlierUpwardVelocity() {
        Projectile early =
                animation("projectile_velocity_y 5;tossframe 0 0;frame none").getProjectile();
        Projectile late =
                animation("tossframe 0 30;projectile_velocity_y 5;frame none").getProjectile();
        assertThat(List.of(early, late))
                .extracting(Projectile::getVelocityY, Projectile::getOffsetY)
                .containsExactly(tuple(null, 70), tuple(5f, 30));
    }

    @Test
    void aChildsConfigReplacesThePresetsFlags() {
        ChildSpawn child = animation(
                        "child_spawn_model a;child_spawn_preset_shot;child_spawn_config gravity_off;child_spawn_color parent_index;frame none")
                .frame(0)
                .getChildSpawns()
                .get(0);
        assertThat(child.getFlags()).containsExactly(ChildSpawn.Flag.GRAVITY_OFF);
        assertThat(child.getDirection()).isEqualTo(FacingRule.SAME);
        assertThat(child.getColor()).isEqualTo(ColorChoice.PARENT_INDEX);
        assertThat(problems("anim idle;child_spawn_offset_x 3;frame none"))
                .singleElement()
                .asString()
                .contains("child_spawn_model");
        assertThat(problems("anim idle;child_spawn_model a;child_spawn_config glitter;frame none"))
                .containsExactly("thug.txt:3: warning: unknown child spawn flag \"glitter\"");
    }
}
