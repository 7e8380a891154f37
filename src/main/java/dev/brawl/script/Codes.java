package dev.brawl.script;

import dev.brawl.base.AnimationNames;
import dev.brawl.event.FrameCommand;
import dev.brawl.model.AttackType;
import dev.brawl.model.EntityType;
import dev.brawl.model.Facing;
import dev.brawl.model.Trigger;
import dev.brawl.support.TextFiles;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The numbers by which OpenBOR knows animations, types and other constants. */
public final class Codes {
    /** Constants that only name a property, or concern drawing, sound or menus. All are 0 here. */
    private static final Pattern UNUSED = Pattern.compile(
            ".*_PROP(ERTY)?_.*|.*(PANEL|HUD|HOLE|SHADOW)_Z|(SAMPLE|SDID|BLEND|CHEAT|COLOR|DRAWMETHOD|IN_SCREEN|PIXEL|PORTING|QUAKE|SCROLL|SHADOW|SOUND|STATUS|WATER)_.*");

    private static final Pattern NUMBERED = Pattern.compile("([A-Za-z_]+?)([1-9]\\d{0,3})");

    /** OpenBOR numbers the animations of each such kind as it loads a module. Here each kind has a fixed run of codes. */
    private static final List<String> RUNS = AnimationNames.NUMBERED;

    private static final int RUN_LENGTH = 10_000;

    /** What {@code ATK_NORMAL11} and those after it add to their own number. */
    private static final int LATER_ATTACKS = 22;

    private static final Map<String, Integer> CONSTANTS = new HashMap<>();
    private static final Map<String, Integer> ANIMATION_CODES = new HashMap<>();
    private static final Map<Integer, String> ANIMATIONS = new HashMap<>();
    private static final int[] TYPES = new int[EntityType.values().length];

    static {
        TextFiles.resource(Codes.class, "constants.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .forEach(Codes::learn);
        for (EntityType type : EntityType.values()) {
            TYPES[type.ordinal()] = constant("TYPE_" + type);
        }
    }

    private Codes() {}

    /** The constant of this name, in any letter case. */
    public static OptionalInt find(String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        Integer known = CONSTANTS.get(upper);
        if (known != null) {
            return OptionalInt.of(known);
        } else if (UNUSED.matcher(upper).matches()) {
            return OptionalInt.of(0);
        } else if (upper.startsWith("ATK_")) {
            return AttackType.find(upper).stream().mapToInt(Codes::code).findFirst();
        } else if (!upper.startsWith("ANI_")) {
            return OptionalInt.empty();
        }
        String animation = upper.substring("ANI_".length()).replace("DIE", "DEATH");
        int code = code(AnimationNames.canonical(animation));
        return code > 0 ? OptionalInt.of(code) : OptionalInt.empty();
    }

    /** The same; an unknown name fails the rule. */
    public static int constant(String name) {
        return find(name)
                .orElseThrow(() -> new IllegalArgumentException("the constant \"" + name + "\" is not supported"));
    }

    /** The same for a name, while a number stands for itself, and the path that stands for a sound is 0. */
    public static int constantOf(@Nullable Object name) {
        return Dynamic.isNumber(name) || Dynamic.spell(name).contains(".")
                ? Dynamic.whole(name)
                : constant(Dynamic.spell(name));
    }

    public static int code(String animation) {
        Integer fixed = ANIMATION_CODES.get(animation);
        if (fixed != null) {
            return fixed;
        }
        Matcher numbered = NUMBERED.matcher(animation);
        int run = numbered.matches() ? RUNS.indexOf(numbered.group(1)) : -1;
        return run < 0 ? 0 : (run + 1) * RUN_LENGTH + Integer.parseInt(numbered.group(2));
    }

    /** The animation's name; empty for a code that has none. */
    public static String animation(int code) {
        int run = code / RUN_LENGTH - 1;
        return run >= 0 && run < RUNS.size()
                ? AnimationNames.canonical(RUNS.get(run) + code % RUN_LENGTH)
                : ANIMATIONS.getOrDefault(code, "");
    }

    /** The animation that an argument of a {@code @cmd} line names by its constant. */
    public static String animation(FrameCommand command, int index) {
        return animation(Dynamic.whole(Dynamic.argument(command, index)));
    }

    public static int code(AttackType type) {
        int index = AttackType.values().indexOf(type);
        return type == AttackType.GRABBED
                ? -1
                : index >= 0 ? index : Integer.parseInt(type.name().substring("NORMAL".length())) + LATER_ATTACKS;
    }

    public static AttackType attackType(int code) {
        List<AttackType> types = AttackType.values();
        if (code < 0) {
            return AttackType.GRABBED;
        }
        return code < types.size() - 1
                ? types.get(code)
                : AttackType.numbered(Math.min(code - LATER_ATTACKS, RUN_LENGTH));
    }

    public static int code(EntityType type) {
        return TYPES[type.ordinal()];
    }

    /** The first type whose bit the code has. */
    public static EntityType entityType(int code) {
        return entityTypes(code).stream().findFirst().orElse(EntityType.NONE);
    }

    /** The types whose bits the code has. */
    public static Set<EntityType> entityTypes(int code) {
        Set<EntityType> types = EnumSet.allOf(EntityType.class);
        types.removeIf(type -> (code(type) & code) == 0);
        return types;
    }

    public static int code(Facing facing) {
        return facing.ordinal();
    }

    public static Facing facing(int code) {
        return code == 0 ? Facing.LEFT : Facing.RIGHT;
    }

    public static int code(Trigger trigger) {
        return trigger.ordinal();
    }

    public static Trigger trigger(int code) {
        return code > 0 && code < Trigger.values().length ? Trigger.values()[code] : Trigger.NONE;
    }

    private static void learn(String line) {
        String[] words = line.strip().split(" +", -1);
        for (int i = 1; i < words.length; i++) {
            String[] parts = words[i].split("=", -1);
            int value = Integer.parseInt(parts[1]);
            CONSTANTS.put(words[0] + "_" + parts[0], value);
            if (words[0].equals("ANI")) {
                String name = AnimationNames.canonical(parts.length > 2 ? parts[2] : parts[0]);
                ANIMATION_CODES.put(name, value);
                ANIMATIONS.put(value, name);
            }
        }
    }
}
