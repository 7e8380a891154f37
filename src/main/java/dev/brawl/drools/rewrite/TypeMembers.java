package dev.brawl.drools.rewrite;

import dev.brawl.drools.bridge.compiler.DroolsTypes;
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
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.type.Position;

/** What the properties and methods of a class mean to a condition. */
final class TypeMembers {

    /** These types read no game state. If a collection can change, the getter that gave it says so. */
    private static final List<Class<?>> PURE =
            List.of(String.class, Math.class, Number.class, Boolean.class, Objects.class, Collection.class, Map.class);

    private static final Set<String> NAME_GETTERS =
            Set.of("getModel", "getAnimation", "getPrevious", "getWeapon", "getColorModel");

    /** Each class's public methods by name. Asking the class copies them all, and an entity has hundreds. */
    private static final ClassValue<Map<String, List<Method>>> METHODS = new ClassValue<>() {
        @Override
        protected Map<String, List<Method>> computeValue(Class<?> type) {
            return Stream.concat(Arrays.stream(type.getMethods()), Arrays.stream(Object.class.getMethods()))
                    .filter(method -> !method.isBridge())
                    .distinct()
                    .collect(Collectors.groupingBy(Method::getName));
        }
    };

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

    static List<Method> methods(Class<?> type, String name) {
        return METHODS.get(type).getOrDefault(name, List.of());
    }

    /** The method that Java would choose. If none takes these types, one is chosen, and Java words the error. */
    static @Nullable Method overload(List<Method> methods, List<ValueInfo> arguments) {
        List<Method> counted = methods.stream()
                .filter(method -> method.isVarArgs() || method.getParameterCount() == arguments.size())
                .sorted(Comparator.comparing(Method::isVarArgs).thenComparing(Method::toString))
                .toList();
        for (boolean boxing : List.of(false, true)) {
            Optional<Method> closest = counted.stream()
                    .filter(method -> takes(method, arguments, boxing))
                    .reduce((best, next) -> isCloser(next, best) ? next : best);
            if (closest.isPresent()) {
                return closest.get();
            }
        }
        return counted.isEmpty() ? null : counted.get(0);
    }

    private static boolean isCloser(Method one, Method other) {
        return Arrays.equals(one.getParameterTypes(), other.getParameterTypes())
                ? other.getReturnType().isAssignableFrom(one.getReturnType())
                : takes(
                        other,
                        Stream.of(one.getParameterTypes()).map(ValueInfo::of).toList(),
                        false);
    }

    private static boolean takes(Method method, List<ValueInfo> arguments, boolean boxing) {
        Class<?>[] types = method.getParameterTypes();
        return types.length == arguments.size()
                && IntStream.range(0, types.length).allMatch(i -> {
                    ValueInfo given = arguments.get(i);
                    Class<?> type = !boxing ? given.type() : types[i].isPrimitive() ? given.unboxed() : given.boxed();
                    int width = ValueInfo.NUMBERS.indexOf(type);
                    return types[i].isAssignableFrom(type)
                            || (width >= 0 && width < ValueInfo.NUMBERS.indexOf(types[i]));
                });
    }

    /** Whether a {@code modify} can change this property of a fact. */
    static boolean isSettable(Class<?> type, String property) {
        String setter = "set" + Character.toUpperCase(property.charAt(0)) + property.substring(1);
        return !isProduct(type) && (!methods(type, setter).isEmpty() || field(type, property) != null);
    }

    /** The field that a positional argument stands for. There is none if a subtype repeats a position. */
    static @Nullable String fieldAt(Class<?> type, int position) {
        Map<Integer, Set<String>> names = Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(each -> Stream.of(each.getDeclaredFields()))
                .filter(field -> field.isAnnotationPresent(Position.class))
                .collect(Collectors.groupingBy(
                        field -> field.getAnnotation(Position.class).value(),
                        Collectors.mapping(Field::getName, Collectors.toSet())));
        return names.values().stream().anyMatch(same -> same.size() > 1)
                ? null
                : names.getOrDefault(position, Set.of()).stream().findFirst().orElse(null);
    }

    /** The type of arithmetic on these two. */
    static Class<?> promoted(ValueInfo one, ValueInfo other) {
        List<Class<?>> types = List.of(one.unboxed(), other.unboxed());
        if (types.contains(BigInteger.class) && (one.isFloating() || other.isFloating())) {
            return BigDecimal.class;
        }
        return Stream.<Class<?>>of(BigDecimal.class, BigInteger.class, double.class, float.class, long.class)
                .filter(types::contains)
                .findFirst()
                .orElse(one.isWrong() ? one.type() : int.class);
    }

    /** What is known of a value that may be either of these. */
    static ValueInfo either(ValueInfo one, ValueInfo other) {
        if (one.type() != other.type() && !one.isWrong()) {
            Class<?> shared = one.boxed();
            while (!shared.isAssignableFrom(other.boxed())) {
                shared = Objects.requireNonNullElse(shared.getSuperclass(), Object.class);
            }
            boolean events = Event.class.isAssignableFrom(one.type()) && Event.class.isAssignableFrom(other.type());
            shared = events && shared == Object.class ? Event.class : shared;
            return other.isWrong() ? other : ValueInfo.of(shared).withLive(one.live() || other.live());
        }
        return one.withNullable(one.nullable() || other.nullable())
                .withName(one.name() && other.name())
                .withOwn(one.own() || other.own())
                .withLive(one.live() || other.live());
    }

    /** A generic type, as it is for this owner. */
    static ValueInfo typed(Type type, ValueInfo owner) {
        if (type instanceof ParameterizedType generic) {
            return typed(generic.getRawType(), owner)
                    .withArguments(Stream.of(generic.getActualTypeArguments())
                            .map(argument -> typed(argument, owner))
                            .toList());
        } else if (type instanceof WildcardType wildcard) {
            return typed(wildcard.getUpperBounds()[0], owner);
        } else if (type instanceof TypeVariable<?> variable
                && variable.getGenericDeclaration() instanceof Class<?> home
                && home.getTypeParameters().length == owner.arguments().size()
                && (home == owner.type() || owner.type().getName().startsWith("java."))) {
            return owner.arguments().get(List.of(home.getTypeParameters()).indexOf(variable));
        }
        return type instanceof Class<?> plain ? ValueInfo.of(plain) : ValueInfo.OBJECT;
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

    static ValueInfo result(ValueInfo receiver, Method method) {
        Class<?> owner = receiver.type();
        ValueInfo typed = typed(method.getGenericReturnType(), receiver);
        ValueInfo value = typed.type() == Object.class ? ValueInfo.of(method.getReturnType()) : typed;
        boolean nullable = isProduct(owner)
                ? method.getAnnotatedReturnType().isAnnotationPresent(Nullable.class)
                : value.isEntity();
        boolean named = NAME_GETTERS.contains(method.getName())
                || (method.getName().equals("getName")
                        && List.of("Model", "Animation").contains(owner.getSimpleName()));
        boolean animation = method.getName().matches(".*Animation|getPrevious")
                || owner.getSimpleName().equals("Animation");
        return value.withNullable(nullable)
                .withAnimation(animation)
                .withName(isProduct(owner) && value.type() == String.class && named);
    }
}
