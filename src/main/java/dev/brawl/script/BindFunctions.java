package dev.brawl.script;

import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Links;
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

    private static final String PREFIX = "script:bind:";

    private BindFunctions() {}

    /** It is free along an axis whose offset is empty, and keeps its last rule of facing if that is. */
    public static void bind(
            Entity entity, @Nullable Entity target, double x, double y, double z, double facing, int matching) {
        // The variables describe it no longer.
        entity.unset(PREFIX + "target");
        if (target == null || target.equals(entity)) {
            entity.unbind();
        } else {
            entity.bindTo(target, bindingOf(entity, x, y, z, facing, matching));
        }
    }

    /** One property of its binding; 0 if nothing has set that. */
    public static Object bindProperty(Entity entity, String written) {
        String property = currentName(written);
        Binding binding = entity.readOptional(Actor.BINDING);
        Object own = binding == null || entity.has(PREFIX + "target") ? null : propertyOf(binding, property);
        return own != null ? own : Dynamic.valueOr(entity.value(PREFIX + property), 0);
    }

    /** Changes one property. It takes its new place at the end of the tick. */
    public static void changeBinding(Entity entity, String property, @Nullable Object value) {
        if (entity.getBoundTo() != null && !entity.has(PREFIX + "target")) {
            Stream.of("offset_x", "offset_y", "offset_z", "config", "direction_adjust")
                    .forEach(name -> entity.setExactly(PREFIX + name, bindProperty(entity, name)));
            entity.setExactly(PREFIX + "target", entity.getBoundTo());
        }
        entity.setExactly(PREFIX + currentName(property), value);
        Entity target = Dynamic.entity(entity.value(PREFIX + "target"));
        if (target == null || target.equals(entity) || !entity.exists()) {
            entity.unbind();
            return;
        }
        int matching = read(entity, "config") | read(entity, "animation_match");
        if ((matching & OWN_ANIMATION) != 0) {
            entity.pose(Codes.animation(read(entity, "animation_id")), read(entity, "animation_frame"));
        }
        Binding binding = bindingOf(
                entity,
                offset(entity, "x"),
                offset(entity, "y"),
                offset(entity, "z"),
                (double) read(entity, "direction_adjust"),
                (matching & OWN_ANIMATION) != 0 ? 0 : matching);
        Links.bind((Actor) entity, (Actor) target, binding, false);
    }

    /** It takes its place at once. */
    public static void updateBinding(Entity entity) {
        Binding binding = entity.readOptional(Actor.BINDING);
        if (binding != null && entity.getBoundTo() != null) {
            entity.bindTo(entity.getBoundTo(), binding);
        }
    }

    private static String currentName(String property) {
        return property.equals("direction") ? "direction_adjust" : property;
    }

    private static Binding bindingOf(Entity entity, double x, double y, double z, double facing, int matching) {
        Binding last = entity.readOptional(Actor.BINDING);
        Binding binding = Binding.at((int) x, (int) y, (int) z)
                .along(Dynamic.isNumber(x), Dynamic.isNumber(y), Dynamic.isNumber(z))
                .facing(Dynamic.isNumber(facing) || last == null ? facingRule((int) facing) : last.getFacingRule())
                .removeOnMismatch((matching & REMOVE_ON_ANIMATION) != 0, (matching & REMOVE_ON_FRAME) != 0);
        if ((matching & FRAME) != 0) {
            return binding.matchFrame();
        }
        return (matching & ANIMATION) != 0 ? binding.matchAnimation() : binding;
    }

    private static @Nullable Integer propertyOf(Binding binding, String property) {
        return switch (property) {
            case "offset_x" -> (int) binding.getX();
            case "offset_y" -> (int) binding.getY();
            case "offset_z" -> (int) binding.getZ();
            case "direction_adjust" -> adjustmentOf(binding.getFacingRule());
            case "config" -> configOf(binding);
            default -> null;
        };
    }

    private static int configOf(Binding binding) {
        boolean strict = binding.isRemovedOnMismatch();
        return (binding.isSameAnimation() ? ANIMATION : 0)
                | (binding.isSameFrame() ? FRAME : 0)
                | (strict && !binding.isKeptWithoutAnimation() ? REMOVE_ON_ANIMATION : 0)
                | (strict && !binding.isKeptWithoutFrame() ? REMOVE_ON_FRAME : 0)
                | (binding.isLooseX() ? 0 : axisBit("x"))
                | (binding.isLooseY() ? 0 : axisBit("y"))
                | (binding.isLooseZ() ? 0 : axisBit("z"));
    }

    private static double offset(Entity entity, String axis) {
        boolean follows = read(entity, "mode_" + axis) == Codes.constant("BIND_MODE_TARGET")
                || (read(entity, "config") & axisBit(axis)) != 0;
        return follows ? (double) read(entity, "offset_" + axis) : Dynamic.EMPTY;
    }

    private static int axisBit(String axis) {
        return Codes.constant("BIND_CONFIG_AXIS_" + axis + "_TARGET");
    }

    private static int read(Entity entity, String property) {
        return Dynamic.whole(entity.value(PREFIX + property));
    }

    private static int adjustmentOf(FacingRule rule) {
        return Codes.constant("DIRECTION_ADJUST_" + rule);
    }

    private static FacingRule facingRule(int code) {
        return Stream.of(FacingRule.values())
                .filter(rule -> adjustmentOf(rule) == code)
                .findFirst()
                .orElse(FacingRule.NONE);
    }
}
