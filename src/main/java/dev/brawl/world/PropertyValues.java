package dev.brawl.world;

import org.jspecify.annotations.Nullable;

/** An entity's stored values, by their declarations. Its getters and setters are built on these. */
public interface PropertyValues {
    /** The value of a stored whole number. */
    int readInt(Property<Integer> property);

    /** The value of a stored number with a fraction. */
    float readFloat(Property<Float> property);

    /** The value of a stored yes or no. */
    boolean readFlag(Property<Boolean> property);

    /** The value of any stored property that is never null. */
    <T> T read(Property<T> property);

    /** The value of any stored property. */
    <T> @Nullable T readOptional(Property<T> property);

    /** Assigns a property that is {@link Property#settable()}, as a command. Any other is refused. */
    <T> void assign(Property<T> property, @Nullable T value);
}
