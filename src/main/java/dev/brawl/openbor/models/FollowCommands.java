package dev.brawl.openbor.models;

import dev.brawl.base.AnimationNames;
import dev.brawl.model.FacingRule;
import dev.brawl.model.Following;
import dev.brawl.model.ModelBuilder;
import dev.brawl.model.Range;
import dev.brawl.model.Xyz;
import dev.brawl.model.Zone;
import dev.brawl.openbor.text.LineArguments;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The {@code child_follow_*} commands. */
final class FollowCommands {
    private static final String PREFIX = "child_follow_";

    private FollowCommands() {}

    static void register(CommandTable table) {
        vector(table, "offset", new Part<>(Following::getOffset, Following::withOffset));
        vector(table, "recall_offset", new Part<>(Following::getRecallOffset, Following::withRecallOffset));
        zone(table, "range", new Part<>(Following::getRange, Following::withRange));
        zone(table, "range_run", new Part<>(Following::getRunRange, Following::withRunRange));
        zone(table, "range_recall", new Part<>(Following::getRecallRange, Following::withRecallRange));
        zone(table, "direction_adjust_range", new Part<>(Following::getDirectionRange, Following::withDirectionRange));
        table.header(PREFIX + "direction_adjust_config", (model, in) -> {
            FacingRule rule = in.facingRule(1);
            model.following(following -> following.withDirection(rule));
        });
        table.header(PREFIX + "recall_animation", FollowCommands::recallAnimation);
    }

    private static void recallAnimation(ModelBuilder model, LineArguments in) {
        String word = in.word(1);
        boolean none = word.equals("none");
        if (!none && !AnimationNames.isKnown(word)) {
            in.warn(() -> "unknown animation \"" + word + "\"" + AnimationNames.hint(word));
        }
        model.following(following -> following.withRecallAnimation(none ? null : AnimationNames.canonical(word)));
    }

    private static void vector(CommandTable table, String name, Part<Following, Xyz> part) {
        Map<String, BiFunction<Xyz, Float, Xyz>> axes = Map.of("_x", Xyz::withX, "_y", Xyz::withY, "_z", Xyz::withZ);
        axes.forEach((axis, setter) ->
                number(table, name + axis, part, (vector, value) -> setter.apply(vector, (float) value)));
    }

    private static void zone(CommandTable table, String name, Part<Following, Zone> part) {
        Map<String, Part<Zone, Range>> axes = Map.of(
                "_x", new Part<>(Zone::getX, Zone::withX),
                "_y", new Part<>(Zone::getY, Zone::withY),
                "_z", new Part<>(Zone::getZ, Zone::withZ),
                "_base", new Part<>(Zone::getBase, Zone::withBase));
        axes.forEach((suffix, axis) -> {
            number(
                    table,
                    name + suffix + "_min",
                    part,
                    (zone, value) -> axis.edit(zone, range -> active(range).withMin(value)));
            number(
                    table,
                    name + suffix + "_max",
                    part,
                    (zone, value) -> axis.edit(zone, range -> active(range).withMax(value)));
        });
    }

    /** Setting one bound of the inactive direction range leaves the other open. */
    private static Range active(Range range) {
        return range.equals(Range.EMPTY) ? Range.UNLIMITED : range;
    }

    private static <T> void number(
            CommandTable table, String name, Part<Following, T> part, BiFunction<T, Integer, T> setter) {
        table.header(PREFIX + name, (model, in) -> {
            int value = in.integer(1);
            model.following(following -> part.edit(following, old -> setter.apply(old, value)));
        });
    }

    /** One property of an immutable whole. */
    private record Part<W, T>(Function<W, T> getter, BiFunction<W, T, W> setter) {
        W edit(W whole, UnaryOperator<T> change) {
            return setter.apply(whole, change.apply(getter.apply(whole)));
        }
    }
}
