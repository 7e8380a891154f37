package dev.brawl.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Finds a constant by name, in any letter case, with or without OpenBOR's prefix. */
public final class Constants {
    private static final List<String> PREFIXES = List.of(
            "ATK_",
            "KILL_ENTITY_TRIGGER_",
            "DIRECTION_ADJUST_",
            "DIRECTION_",
            "TYPE_",
            "SUBTYPE_",
            "INVINCIBLE_",
            "EXCHANGE_");

    private static final ClassValue<Map<String, Object>> BY_NAME = new ClassValue<>() {
        @Override
        protected Map<String, Object> computeValue(Class<?> type) {
            Map<String, Object> byName = new HashMap<>();
            for (Object constant : type.getEnumConstants()) {
                byName.put(((Enum<?>) constant).name(), constant);
            }
            if (type == Role.class) {
                // OpenBOR's own spelling.
                byName.put("RECIPIANT", Role.RECIPIENT);
            }
            return byName;
        }
    };

    private Constants() {}

    /** The constant of that name, where the type is an enum or {@link AttackType}. */
    public static <T> Optional<T> find(Class<T> type, String name) {
        if (type == AttackType.class) {
            return AttackType.find(name).map(type::cast);
        }
        Map<String, Object> byName = BY_NAME.get(type);
        Object exact = byName.get(name.toUpperCase(Locale.ROOT));
        return Optional.ofNullable(exact != null ? exact : byName.get(bare(name)))
                .map(type::cast);
    }

    /**
     * As {@link #find}, for a name that must exist.
     *
     * @throws IllegalArgumentException with the nearest name, if it does not
     */
    public static <T> T parse(Class<T> type, String name) {
        return find(type, name).orElseThrow(() -> new IllegalArgumentException(unknown(type, name)));
    }

    /** The names of a type's constants, in order. */
    public static List<String> names(Class<?> type) {
        if (type == AttackType.class) {
            return AttackType.values().stream().map(AttackType::name).toList();
        }
        return Arrays.stream(type.getEnumConstants())
                .map(each -> ((Enum<?>) each).name())
                .toList();
    }

    static String bare(String name) {
        String upper = name.strip().toUpperCase(Locale.ROOT);
        for (String prefix : PREFIXES) {
            if (upper.startsWith(prefix)) {
                return upper.substring(prefix.length());
            }
        }
        return upper;
    }

    private static String unknown(Class<?> type, String name) {
        String kind = Names.fold(type.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", " "));
        String hint = Names.hint(bare(name), names(type));
        String help = hint.isEmpty() ? "; use one of " + String.join(", ", names(type)) : hint;
        return "unknown " + kind + " \"" + name + "\"" + help;
    }
}
