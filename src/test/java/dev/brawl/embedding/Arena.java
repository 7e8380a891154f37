package dev.brawl.embedding;

import dev.brawl.RuleBook;
import dev.brawl.model.Models;

/** The models and rules of these tests. The saved game among the resources needs them to keep their names. */
final class Arena {
    static final RuleBook NATIVE = RuleBook.builder().build();

    static final String FIGHTER = "health 60\nspeed 12\nmp 20\nguardpoints 8\n"
            + animation("idle", "loop 1", "")
            + animation("walk", "loop 1", "")
            + animation("jump", "dropframe 2\ndelay 200", "")
            + animation("pain", "", "")
            + animation("fall", "dropframe 1\nlandframe 2\ndelay 200", "")
            + animation("rise", "", "")
            + animation("death", "", "")
            + animation("block", "delay 20", "")
            + animation("grab", "", "")
            + animation("grabbed", "", "")
            + animation("attack1", "", "move 6\nattack 10 10 50 20 7 0 0 0 5 0")
            + animation("attack2", "", "burn 10 10 50 20 15 1 0 0 0 0")
            + animation("freespecial", "custbomb bomb\ntossframe 1 40", "")
            + animation("freespecial2", "subentity imp\nsummonframe 1 30 0 0 0", "")
            + animation("freespecial3", "custknife knife\nthrowframe 1 30", "");

    static final Models MODELS = Models.parse(
                    "name hero\ntype player\nweapons sword\n" + FIGHTER,
                    "name sword\ntype none\n" + animation("attack1", "", "attack 10 10 90 20 9 0 0 0 0 0"),
                    "name thug\ntype enemy\nsummonkill 2\nfalldie 2\n" + FIGHTER,
                    "name imp\ntype enemy\nsubtype follow\nsummonkill 2\n" + FIGHTER,
                    "name knife\ntype none\nspeed 20\n" + animation("idle", "loop 1", "attack 0 50 20 10 5 0 0 0 0 0"),
                    "name bomb\ntype none\nhealth 5\nspeed 10\njumpheight 3\n"
                            + animation("idle", "loop 1", "")
                            + animation("attack1", "", "attack -50 20 120 40 20 1 0 0 0 0"))
            .requireNoErrors();

    private Arena() {}

    /** Compiled when first asked for, and remembered by the library. */
    static RuleBook grudges() {
        return RuleBook.builder()
                .packResource("dev/brawl/embedding/grudges.drl")
                .build();
    }

    /** Three frames, with these lines before the first and before the second. */
    static String animation(String name, String first, String second) {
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
