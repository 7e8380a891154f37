package dev.brawl.support;

import dev.brawl.base.Names;
import dev.brawl.model.AttackType;
import dev.brawl.model.Role;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Finds a constant by name, in any letter case, with or without OpenBOR's prefix. */
public final class Constants {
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
        return Optional.ofNullable(exact != null ? exact : byName.get(Names.withoutPrefix(name)))
                .map(type::cast);
    }

    /**
     * As {@link #find}, for a name that must exist.
     *
     * @throws IllegalArgumentException with the nearest name, if it does not
     */
    public static <T> T parse(Class<T> type, String name) {
        return find(type, name).orElseThrow(() -> Names.unknownConstant(type, name, names(type)));
    }

    public static List<String> names(Class<?> type) {
        if (type == AttackType.class) {
            return AttackType.values().stream().map(AttackType::name).toList();
        }
        return Arrays.stream(type.getEnumConstants())
                .map(each -> ((Enum<?>) each).name())
                .toList();
    }
}
