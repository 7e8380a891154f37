package dev.brawl.drools.syntax;

import dev.brawl.drools.bridge.DroolsTypes;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.drools.pack.ProductTypes;
import dev.brawl.event.EntityEvent;
import dev.brawl.world.Aspect;
import dev.brawl.world.Event;
import dev.brawl.world.Property;
import dev.brawl.world.Reads;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the properties and methods of a class mean to a condition. */
final class TypeMembers {

    /** These types read no game state. If a collection can change, the getter that gave it says so. */
    private static final List<Class<?>> PURE =
            List.of(String.class, Math.class, Number.class, Boolean.class, Objects.class, Collection.class, Map.class);

    private static final Set<String> NAME_GETTERS = Set.of("getModel", "getAnimation", "getWeapon", "getColorModel");

    private TypeMembers() {}

    /** Whether it is one of the types that rules see, whose changing values are marked with {@link Reads}. */
    static boolean isProduct(Class<?> type) {
        return ProductTypes.PACKAGES.contains(type.getPackageName());
    }

    /** Whether it is known what the methods of this type read. */
    static boolean isKnown(Class<?> owner) {
        return isProduct(owner) || PURE.stream().anyMatch(type -> type.isAssignableFrom(owner));
    }

    /** The method that gives this property. */
    static @Nullable Method getter(Class<?> type, String property) {
        Method getter = DroolsTypes.accessor(type, property);
        return getter != null && getter.getReturnType() == void.class ? DroolsTypes.getMethod(type, property) : getter;
    }

    static @Nullable Field field(Class<?> type, String name) {
        return Arrays.stream(type.getFields())
                .filter(field -> field.getName().equals(name))
                .findFirst()
                .orElse(null);
    }

    static List<Method> methods(Class<?> type) {
        return Stream.concat(Arrays.stream(type.getMethods()), Arrays.stream(Object.class.getMethods()))
                .filter(method -> !method.isBridge())
                .distinct()
                .toList();
    }

    /** The bits of what calling this method on this type reads. */
    static int reads(Class<?> owner, Method method) {
        if (!isProduct(owner)) {
            return isKnown(owner) ? 0 : CompiledRule.ANYTHING;
        }
        int bits = 0;
        for (Aspect aspect : Property.aspectsOf(method)) {
            bits |= aspect.bit();
        }
        // A subclass may let rules change what is constant in this one, as HitAttempted does with the force.
        boolean general = Event.class.isAssignableFrom(owner) && Modifier.isAbstract(owner.getModifiers());
        boolean basic = method.getDeclaringClass() == Event.class || method.getDeclaringClass() == EntityEvent.class;
        return general && !basic ? bits | Aspect.DECISION.bit() : bits;
    }

    static ValueInfo result(Class<?> owner, Method method) {
        ValueInfo value =
                ValueInfo.of(method.getGenericReturnType() instanceof TypeVariable<?> ? null : method.getReturnType());
        boolean nullable = isProduct(owner)
                ? method.getAnnotatedReturnType().isAnnotationPresent(Nullable.class)
                : value.isEntity();
        boolean named = NAME_GETTERS.contains(method.getName())
                || (method.getName().equals("getName")
                        && List.of("Model", "Animation").contains(owner.getSimpleName()));
        boolean animation =
                method.getName().endsWith("Animation") || owner.getSimpleName().equals("Animation");
        return value.withNullable(nullable)
                .withAnimation(animation)
                .withName(isProduct(owner) && value.type() == String.class && named);
    }
}
