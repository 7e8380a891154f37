package dev.brawl.engine.save;

import dev.brawl.RuleBook;
import dev.brawl.model.Models;
import dev.brawl.world.Entity;
import dev.brawl.world.Host;
import dev.brawl.world.Pit;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.util.function.Consumer;

/** The models, rules and settings that the saved games among the resources were made with. They must not change. */
final class Cast {
    /** The default recall range of release 0.1.0, which wrote the chronicles. */
    private static final String FIRST_RECALL_RANGE = """
            child_follow_range_recall_x_min -80
            child_follow_range_recall_x_max 80
            child_follow_range_recall_z_min -80
            child_follow_range_recall_z_max 80
            """;

    static final WorldSettings SETTINGS = WorldSettings.builder()
            .seed(11)
            .width(3000)
            .pit(new Pit(2800, 160, 80, 80))
            .build();

    private static final String FIGHTER = """
            health 60
            speed 12
            mp 40
            guardpoints 8
            blockodds 2
            throwdamage 9
            knockdowncount 2
            jugglepoints 5
            escapehits 4
            risetime -20 10
            remap none none
            remap none none
            """
            + animation("idle", "loop 1", "")
            + animation("walk", "loop 1", "")
            + animation("jump", "dropframe 2\ndelay 200", "")
            + animation("pain", "", "")
            + animation("fall", "dropframe 1\nlandframe 2\ndelay 200", "")
            + animation("rise", "", "")
            + animation("death", "delay 20", "")
            + animation("block", "delay 20", "")
            + animation("grab", "", "")
            + animation("grabbed", "", "")
            + animation("throw", "delay 20", "")
            + animation("special", "delay 20\nenergycost 5", "")
            + animation("attack1", "", "delay 30\nmove 6\nattack 10 10 50 20 7 0 0 0 5 0")
            + animation("attack2", "counterrange 0 1 1\nfollowanim 1\njumpframe 1 2 1 0\nweaponframe 2 0", "")
            + animation("attack3", "delay 20", "movea 5\nmovez 2")
            + animation("freespecial", "custbomb bomb\ntossframe 1 40", "")
            + animation("freespecial2", "subentity imp\nsummonframe 1 30 0 0 0", "")
            + animation("freespecial3", "custknife knife\nthrowframe 1 30", "")
            + animation("freespecial4", "", """
                    child_spawn_model spirit
                    child_spawn_offset_x 40
                    child_spawn_color parent_table
                    child_spawn_candamage obstacle enemy
                    child_spawn_config faction_damage_parameter faction_member_parent offense_parent relationship_owner""");

    static final Models MODELS = Models.parse(
                    "name hero\ntype player\nweapons sword\nsmartbomb 25 1 1 1\nmakeinv 3\nfaction_group_member a b\n"
                            + "death_config fall_land_air fall_land_ground remove_corpse_air remove_corpse_ground\n"
                            + FIGHTER,
                    "name sword\ntype none\n" + animation("attack1", "delay 20", "attack 10 10 90 20 9 0 0 0 0 0"),
                    "name thug\ntype enemy\nscore 500 2\nsummonkill 2\nfalldie 2\nthrowframewait 1\naimove ignoreholes\n"
                            + FIGHTER,
                    "name imp\ntype enemy\nsubtype follow\nchild_follow_range_x_max 30\n" + FIRST_RECALL_RANGE
                            + FIGHTER,
                    "name spirit\ntype npc\nlifespan 2\n" + FIGHTER,
                    "name knife\ntype none\nspeed 10\n" + animation("idle", "loop 1", "attack 0 50 20 10 5 0 0 0 0 0"),
                    "name bomb\ntype none\nhealth 5\nspeed 10\njumpheight 3\n"
                            + animation("idle", "loop 1", "")
                            + animation("attack1", "delay 20", "attack -50 20 120 40 20 1 0 0 0 0"),
                    "name blade\ntype item\nsubtype weapon\nweapnum 1\ncounter 3\ntypeshot 1\n"
                            + animation("idle", "loop 1", ""),
                    "name apple\ntype item\nhealth 20\n" + animation("idle", "loop 1", ""),
                    "name crate\ntype obstacle\nhealth 10\n" + animation("idle", "loop 1", "")
                            + animation("fall", "", ""))
            .requireNoErrors();

    private static final RuleBook BOOK =
            RuleBook.builder().packResource("dev/brawl/engine/save/keeper.drl").build();

    private Cast() {}

    static World stageWorld() {
        return BOOK.newWorld(MODELS, SETTINGS);
    }

    /** A world whose host only says what it is told. */
    static World hostedWorld(Consumer<String> told) {
        Host host = new Host() {
            @Override
            public void play(Entity entity, String animation, int frame) {
                told.accept("play " + entity.getId() + " " + animation + " " + frame);
            }

            @Override
            public void velocity(Entity entity, float x, float y, float z) {
                told.accept("velocity " + entity.getId() + " " + x + " " + y + " " + z);
            }

            @Override
            public void teleport(Entity entity, float x, float y, float z) {
                told.accept("teleport " + entity.getId() + " " + x + " " + y + " " + z);
            }
        };
        return BOOK.newHostedWorld(MODELS, host, SETTINGS);
    }

    /** Three frames, with these lines before the first and before the second. */
    private static String animation(String name, String first, String second) {
        return """
                anim %s
                offset 10 60
                bbox 0 0 20 60
                delay 6
                %s
                frame none
                %s
                frame none
                move 0
                attack 0 0 0 0 0 0 0 0 0 0
                delay 6
                frame none
                """.formatted(name, first, second);
    }
}
