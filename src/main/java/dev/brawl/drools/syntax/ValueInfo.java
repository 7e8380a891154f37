package dev.brawl.drools.syntax;

import dev.brawl.model.AttackType;
import dev.brawl.world.Entity;
import lombok.With;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an expression in a condition.
 *
 * @param type its class, if that is known
 * @param nullable whether it is a link that may be missing
 * @param name whether it is a model or animation name, and so in lower case
 * @param animation whether that name is of an animation, which may have a second spelling
 * @param own whether it is reached from the object that the pattern is about
 * @param live whether it is a part of an entity that changes without Drools being told
 */
@With
record ValueInfo(
        @Nullable Class<?> type, boolean nullable, boolean name, boolean animation, boolean own, boolean live) {
    static final ValueInfo UNKNOWN = of(null);

    /** One whole number divided by another. */
    static final ValueInfo QUOTIENT = of(Quotient.class);

    private interface Quotient {}

    static ValueInfo of(@Nullable Class<?> type) {
        return new ValueInfo(type, false, false, false, false, false);
    }

    boolean isEntity() {
        return type != null && Entity.class.isAssignableFrom(type);
    }

    boolean isConstant() {
        return type != null && (type.isEnum() || type == AttackType.class);
    }
}
