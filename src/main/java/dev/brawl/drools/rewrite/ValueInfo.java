package dev.brawl.drools.rewrite;

import dev.brawl.drools.pack.ProductTypes;
import dev.brawl.world.Entity;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.List;
import lombok.With;

/**
 * What is known of an expression in a condition.
 *
 * @param type its class
 * @param arguments its type arguments, if they are known
 * @param nullable whether it is a link that may be missing
 * @param name whether it is a model or animation name, and so in lower case
 * @param animation whether that name is of an animation, which may have a second spelling
 * @param own whether it is reached from the object that the pattern is about
 * @param live whether it is a part of an entity that changes without Drools being told
 * @param rounding whether it comes from dividing whole numbers
 */
@With
record ValueInfo(
        Class<?> type,
        List<ValueInfo> arguments,
        boolean nullable,
        boolean name,
        boolean animation,
        boolean own,
        boolean live,
        Rounding rounding) {
    static final ValueInfo OBJECT = of(Object.class);
    static final ValueInfo BOOLEAN = of(boolean.class);

    /** The value of an expression whose error has been reported. It causes no more. */
    static final ValueInfo WRONG = of(Wrong.class);

    /** Java's numbers, each of which widens to the next. */
    static final List<Class<?>> NUMBERS =
            List.of(byte.class, short.class, int.class, long.class, float.class, double.class);

    enum Rounding {
        NONE,
        /** Such as {@code tick / 60}, where the author is likely to want a whole number. */
        BY_LITERAL,
        /** Such as {@code health / maxHealth}. */
        RATIO
    }

    private interface Wrong {}

    static ValueInfo of(Class<?> type) {
        return new ValueInfo(type, List.of(), false, false, false, false, false, Rounding.NONE);
    }

    Class<?> boxed() {
        return MethodType.methodType(type).wrap().returnType();
    }

    Class<?> unboxed() {
        return MethodType.methodType(type).unwrap().returnType();
    }

    /** What a collection or an array holds. */
    ValueInfo element() {
        return type.isArray() ? of(type.getComponentType()) : arguments.size() == 1 ? arguments.get(0) : OBJECT;
    }

    /** A pattern of this type that is given that value. It keeps the knowledge of what is a name. */
    ValueInfo matching(ValueInfo given) {
        if (given.isMany() && given.element().name) {
            return withArguments(given.arguments);
        }
        return withName(given.name).withAnimation(given.name && given.animation);
    }

    /** What it may contain. A piece of an animation's name has no second spelling. */
    ValueInfo part() {
        return isMany() ? element() : withAnimation(false);
    }

    boolean isWrong() {
        return type == Wrong.class;
    }

    boolean isMany() {
        return type.isArray() || Iterable.class.isAssignableFrom(type);
    }

    boolean isNumber() {
        return Number.class.isAssignableFrom(boxed());
    }

    boolean isFloating() {
        return unboxed() == float.class || unboxed() == double.class;
    }

    boolean isText() {
        return type == String.class;
    }

    boolean isEntity() {
        return Entity.class.isAssignableFrom(type);
    }

    boolean isConstant() {
        return ProductTypes.isConstant(type);
    }

    /** Whether one object could have both types. */
    boolean overlaps(ValueInfo other) {
        return boxed().isAssignableFrom(other.boxed())
                || other.boxed().isAssignableFrom(boxed())
                || (type.isInterface() && other.isOpen())
                || (other.type.isInterface() && isOpen());
    }

    private boolean isOpen() {
        return !Modifier.isFinal(boxed().getModifiers());
    }
}
