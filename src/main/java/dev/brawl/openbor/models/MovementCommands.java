package dev.brawl.openbor.models;

import dev.brawl.model.FacingRule;
import dev.brawl.model.ModelBuilder;
import dev.brawl.model.Movement;
import dev.brawl.model.Range;
import dev.brawl.openbor.text.Keywords;
import dev.brawl.openbor.text.LineArguments;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The commands for how a model moves, and how fast it animates. */
final class MovementCommands {
    /** The words of {@code move_config}. */
    private static final Map<String, BiFunction<Movement, Boolean, Movement>> FLAGS = Map.ofEntries(
            Map.entry("no_adjust_base", Movement::withNoAdjustBase),
            Map.entry("no_flip", Movement::withNoFlip),
            Map.entry("no_hit_head", Movement::withNoHitHead),
            Map.entry("no_move", Movement::withNoMove),
            Map.entry("projectile_base_die", Movement::withGroundDeath),
            Map.entry("projectile_wall_bounce", Movement::withWallDeflection),
            Map.entry("subject_to_basemap", Movement::withSubjectToBasemap),
            Map.entry("subject_to_gravity", Movement::withGravity),
            Map.entry("subject_to_hole", Movement::withSubjectToHole),
            Map.entry("subject_to_max_z", Movement::withSubjectToMaxZ),
            Map.entry("subject_to_min_z", Movement::withSubjectToMinZ),
            Map.entry("subject_to_obstacle", Movement::withSubjectToObstacle),
            Map.entry("subject_to_platform", Movement::withSubjectToPlatform),
            Map.entry("subject_to_screen", Movement::withSubjectToScreen),
            Map.entry("subject_to_wall", Movement::withSubjectToWall));

    private static final List<FacingRule> FORCED_FACINGS = List.of(FacingRule.RIGHT, FacingRule.LEFT, FacingRule.RIGHT);

    private MovementCommands() {}

    static void register(CommandTable table) {
        speeds(table);
        flags(table);
        terrain(table);
        delays((names, read) ->
                table.add(names, (reader, in) -> reader.delay = read.apply(in).apply(reader.delay)));
    }

    static Movement movement(LineArguments in) {
        Movement movement = Movement.NONE;
        for (var flag : in.set("movement flag", FLAGS)) {
            movement = flag.apply(movement, true);
        }
        return movement;
    }

    private static void speeds(CommandTable table) {
        table.header("speed", (model, in) -> model.speed(Math.max(0.5f, Math.min(30, in.plainDecimal(1) / 10))));
        table.header("speedf", (model, in) -> model.speed(in.plainDecimal(1)));
        table.header(
                "running", (model, in) -> model.runSpeed(in.decimal(1) / 10).runEnabled(true));
        table.header("run.speed.x", (model, in) -> model.runSpeed(in.decimal(1)));
        table.header(
                "run_config",
                (model, in) -> model.runEnabled(in.words().stream().anyMatch(word -> word.endsWith("_enabled"))));
        table.header("jumpheight jump_height", (model, in) -> model.jumpHeight(in.decimal(1)));
        table.header("antigravity", (model, in) -> model.antigravity(in.plainDecimal(1) / 100));
        table.header("bounce", (model, in) -> model.bounce(in.flag(1)));
        table.header(
                "aimove",
                (model, in) -> model.behavior(Keywords.behavior(in))
                        .ignoringPits(in.words().contains("ignoreholes")));
        // The third value follows the level's direction, and the stage always runs to the right.
        table.header("facing", (model, in) -> model.forcedFacing(in.numbered(1, 1, FORCED_FACINGS, FacingRule.NONE)));
    }

    private static void terrain(CommandTable table) {
        table.header("height", (model, in) -> model.height(in.integer(1)));
        table.header("hitwalltype", (model, in) -> model.hitWallType(in.integer(1)));
        table.header("entitypushing", (model, in) -> model.pushed(in.flag(1)));
        table.header("pushingfactor", (model, in) -> model.pushing(in.decimal(1)));
        table.animation("animheight", (draft, in) -> draft.animation.height(in.integer(1)));
        table.animation("platform", (draft, in) -> draft.platform = PlatformDraft.read(in));
    }

    private static void flags(CommandTable table) {
        CommandGroup<Movement> flags = table.group(ModelBuilder::movement);
        flags.add("move_config", (old, in) -> movement(in));
        flags.value("no_adjust_base", in -> in.integer(1) > 0, Movement::withNoAdjustBase);
        flags.value("subject_to_basemap", in -> in.integer(1) > 0, Movement::withSubjectToBasemap);
        flags.value("subject_to_gravity", in -> in.integer(1) > 0, Movement::withGravity);
        flags.flag("subject_to_hole", Movement::withSubjectToHole);
        flags.flag("subject_to_maxz", Movement::withSubjectToMaxZ);
        flags.flag("subject_to_minz", Movement::withSubjectToMinZ);
        flags.flag("subject_to_obstacle", Movement::withSubjectToObstacle);
        flags.flag("subject_to_platform", Movement::withSubjectToPlatform);
        flags.flag("subject_to_screen", Movement::withSubjectToScreen);
        flags.flag("subject_to_wall", Movement::withSubjectToWall);
        flags.flag("nohithead", Movement::withNoHitHead);
        table.header("nomove", (model, in) -> {
            if (in.flag(1)) {
                model.movement(movement -> movement.withNoMove(true)).pain(pain -> pain.withFallDisabled(true));
            }
            if (in.flag(2)) {
                model.movement(movement -> movement.withNoFlip(true));
            }
        });
    }

    private static void delays(CommandGroup<EnhancedDelay> delays) {
        CommandTable.bounds(delays.part("enhanced_delay_cap_", EnhancedDelay::cap, EnhancedDelay::withCap));
        CommandTable.bounds(delays.part("enhanced_delay_range_", EnhancedDelay::range, EnhancedDelay::withRange));
        delays.decimal("enhanced_delay_multiplier", EnhancedDelay::withMultiplier);
        // OpenBOR knows only the misspelt name.
        delays.integer("enhanced_delay_modifier enhanced_delay_modifer", EnhancedDelay::withModifier);
        delays.add(
                "edelay",
                (delay, in) -> (in.integer(1) == 1
                                ? delay.withMultiplier(in.decimal(2))
                                : delay.withModifier(in.integer(2)))
                        .withCap(Range.of(in.integer(3), in.integer(4)))
                        .withRange(Range.of(in.integer(5), in.integer(6))));
    }
}
