package dev.brawl.script;

import dev.brawl.engine.state.Actor;
import dev.brawl.model.FacingRule;
import dev.brawl.world.Binding;
import dev.brawl.world.Entity;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** OpenBOR's two ways to bind one entity to another. The second sets one property at a time, so those are variables. */
public final class BindFunctions {
    private static final int ANIMATION = 1;
    private static final int FRAME = 2;
    private static final int REMOVE_ON_ANIMATION = 4;
    private static final int REMOVE_ON_FRAME = 8;
    private static final int OWN_ANIMATION = 16;

    private BindFunctions() {}

    /** It is free along an axis whose offset is empty, and keeps its last rule of facing if that is. */
    public static void bind(
            Entity entity, @Nullable Entity target, double x, double y, double z, double facing, int matching) {
        Binding last = entity.readOptional(Actor.BINDING);
        if (target == null || target.equals(entity)) {
            entity.unbind();
            return;
        }
        Binding binding = Binding.at((int) x, (int) y, (int) z)
                .along(Dynamic.isNumber(x), Dynamic.isNumber(y), Dynamic.isNumber(z))
                .facing(Dynamic.isNumber(facing) || last == null ? facingRule((int) facing) : last.getFacingRule())
                .removeOnMismatch((matching & REMOVE_ON_ANIMATION) != 0, (matching & REMOVE_ON_FRAME) != 0);
        entity.bindTo(
                target,
                (matching & FRAME) != 0
                        ? binding.matchFrame()
                        : (matching & ANIMATION) != 0 ? binding.matchAnimation() : binding);
    }

    public static void changeBinding(Entity entity, String property, @Nullable Object value) {
        entity.setExactly("script:bind:" + property, value);
        updateBinding(entity);
    }

    public static void updateBinding(Entity entity) {
        Entity target = Dynamic.entity(entity.value("script:bind:target"));
        int matching = (read(entity, "config") | read(entity, "animation_match"));
        if (target != null && (matching & OWN_ANIMATION) != 0) {
            entity.pose(Codes.animation(read(entity, "animation_id")), read(entity, "animation_frame"));
        }
        bind(
                entity,
                target,
                offset(entity, "x"),
                offset(entity, "y"),
                offset(entity, "z"),
                (double) (read(entity, "direction") + read(entity, "direction_adjust")),
                (matching & OWN_ANIMATION) != 0 ? 0 : matching);
    }

    private static double offset(Entity entity, String axis) {
        boolean follows = read(entity, "mode_" + axis) == Codes.constant("BIND_MODE_TARGET")
                || (read(entity, "config") & Codes.constant("BIND_CONFIG_AXIS_" + axis + "_TARGET")) != 0;
        return follows ? (double) read(entity, "offset_" + axis) : Dynamic.EMPTY;
    }

    private static int read(Entity entity, String property) {
        return Dynamic.whole(entity.value("script:bind:" + property));
    }

    private static FacingRule facingRule(int code) {
        return Stream.of(FacingRule.values())
                .filter(rule -> Codes.constant("DIRECTION_ADJUST_" + rule) == code)
                .findFirst()
                .orElse(FacingRule.NONE);
    }
}
