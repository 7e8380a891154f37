package dev.brawl.openbor.models;

import dev.brawl.base.AnimationNames;
import dev.brawl.model.Following;
import dev.brawl.model.ModelBuilder;
import dev.brawl.model.Range;
import dev.brawl.model.Xyz;
import dev.brawl.model.Zone;
import dev.brawl.openbor.text.LineArguments;
import java.util.function.UnaryOperator;

/** The {@code child_follow_*} commands. */
final class FollowCommands {
    private FollowCommands() {}

    static void register(CommandTable table) {
        CommandGroup<Following> unprefixed = table.group(ModelBuilder::following);
        CommandGroup<Following> follow = (name, read) -> unprefixed.register("child_follow_" + name, read);
        vector(follow.part("offset_", Following::getOffset, Following::withOffset));
        vector(follow.part("recall_offset_", Following::getRecallOffset, Following::withRecallOffset));
        zone(follow.part("range_", Following::getRange, Following::withRange));
        zone(follow.part("range_run_", Following::getRunRange, Following::withRunRange));
        zone(follow.part("range_recall_", Following::getRecallRange, Following::withRecallRange));
        zone(follow.part("direction_adjust_range_", Following::getDirectionRange, Following::withDirectionRange));
        follow.value("direction_adjust_config", in -> in.facingRule(1), Following::withDirection);
        follow.register("recall_animation", FollowCommands::recallAnimation);
    }

    private static UnaryOperator<Following> recallAnimation(LineArguments in) {
        String word = in.word(1);
        boolean none = word.equals("none");
        if (!none && !AnimationNames.isKnown(word)) {
            in.warn(() -> "unknown animation \"" + word + "\"" + AnimationNames.hint(word));
        }
        return following -> following.withRecallAnimation(none ? null : AnimationNames.canonical(word));
    }

    private static void vector(CommandGroup<Xyz> vector) {
        CommandTable.axes(vector, in -> (float) in.integer(1));
    }

    private static void zone(CommandGroup<Zone> zones) {
        CommandTable.bounds(zones.part("x_", zone -> active(zone.getX()), Zone::withX));
        CommandTable.bounds(zones.part("y_", zone -> active(zone.getY()), Zone::withY));
        CommandTable.bounds(zones.part("z_", zone -> active(zone.getZ()), Zone::withZ));
        CommandTable.bounds(zones.part("base_", zone -> active(zone.getBase()), Zone::withBase));
    }

    /** Setting one bound of the inactive direction range leaves the other open. */
    private static Range active(Range range) {
        return range.equals(Range.EMPTY) ? Range.UNLIMITED : range;
    }
}
