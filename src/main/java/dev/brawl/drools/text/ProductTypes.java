package dev.brawl.drools.text;

import dev.brawl.model.AttackType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.drools.util.ClassUtils;

/** The classes that every rule can name. */
public final class ProductTypes {
    /** The packages that rules see without an import. */
    public static final List<String> PACKAGES =
            List.of("dev.brawl.model", "dev.brawl.world", "dev.brawl.event", "dev.brawl.event.decision");

    private ProductTypes() {}

    /** The one with this simple name. */
    public static Optional<Class<?>> find(String name) {
        return PACKAGES.stream()
                .filter(home -> name.matches("[A-Z]\\w*[a-z]\\w*"))
                .<Class<?>>map(home -> ClassUtils.findClass(home + "." + name, ProductTypes.class.getClassLoader()))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** Whether its values are constants, such as {@code AttackType.BURN}. */
    public static boolean isConstant(Class<?> type) {
        return type.isEnum() || type == AttackType.class;
    }
}
