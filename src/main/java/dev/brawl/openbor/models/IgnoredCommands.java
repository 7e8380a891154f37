package dev.brawl.openbor.models;

import java.util.List;

/** The commands that are accepted and not acted on, because they concern the host game. */
final class IgnoredCommands {
    private static final String DRAWING = """
      aironly alpha alphamask attack.effect.hit.flash.layer.adjust attack.effect.hit.flash.layer.source
      attack.effect.hit.flash.z.source bbox.effect.hit.flash.layer.adjust bbox.effect.hit.flash.layer.source
      bbox.effect.hit.flash.z.source drawmethod fshadow gfxshadow globalmap grabback hmap icon icondie iconget
      iconmphalf iconmphigh iconmplow iconmpmax iconmpnone iconpain iconposition iconw lifebarstatus lifeposition
      nameposition nodrawmethod ondrawscript nolife noquake palette palette.ko.type parrow parrow2 parrow3 parrow4 quakeframe
      scroll setlayer shadow shadow_config shadowcoords toflip
      """;

    private static final String SOUND =
            "attack.effect.block.sound.path attack.effect.hit.sound.path blockfx diesound hitfx sound";

    private static final String INPUT = """
      air_control chargetime combostyle grabwalk holdblock jump_speed jumpmove jumpspecial
      jumpspeed jumpspeedf run.jump.continue run.jump.x run.jump.y run.move.z sleepwait turndelay walkoffmove
      """;

    private static final String ENEMY_AI = "aiattack attackthrottle offscreen_noatk_factor pfstep";

    private static final String TEETERING = "edgerange";

    private static final String MENUS_AND_LOADING = "branch load secret";

    /** OpenBOR accepts these too, and does nothing with them. */
    private static final String UNUSED = "attack.counter bbox.index counterattack ebox.index";

    private IgnoredCommands() {}

    static void register(CommandTable table) {
        for (String names : List.of(DRAWING, SOUND, INPUT, ENEMY_AI, TEETERING, MENUS_AND_LOADING, UNUSED)) {
            table.add(names, (reader, in) -> {});
        }
    }
}
