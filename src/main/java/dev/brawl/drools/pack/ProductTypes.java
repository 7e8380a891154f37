package dev.brawl.drools.pack;

import dev.brawl.model.AttackType;
import dev.brawl.world.Entity;
import dev.brawl.world.Moves;
import dev.brawl.world.Steering;
import dev.brawl.world.World;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;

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
                .flatMap(home -> load(home + "." + name).stream())
                .findFirst();
    }

    /** The class of the library with this full name. */
    public static Optional<Class<?>> load(String name) {
        try {
            return Optional.of(Class.forName(name, false, ProductTypes.class.getClassLoader()));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    /** Whether its values are constants, such as {@code AttackType.BURN}. */
    public static boolean isConstant(Class<?> type) {
        return type.isEnum() || type == AttackType.class;
    }

    /** Whether the method changes the fight or fires rules, as even a question such as {@code mayStart} does. */
    public static boolean isCommand(Method method) {
        Class<?> home = method.getDeclaringClass();
        return method.getReturnType() == void.class
                || List.of(Entity.class, Steering.class, Moves.class).contains(home)
                || (home == World.class && List.of("spawn", "hit", "contact").contains(method.getName()));
    }
}
