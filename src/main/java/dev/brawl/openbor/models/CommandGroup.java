package dev.brawl.openbor.models;

import dev.brawl.openbor.text.LineArguments;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Registers the commands that change one immutable part of a model. Each method takes a name and its synonyms.
 *
 * @param <T> the part, such as a weapon or an attack
 */
@FunctionalInterface
interface CommandGroup<T> {
    /** The arguments are read at once. Some parts are changed only when the model is built. */
    void register(String names, Function<LineArguments, UnaryOperator<T>> read);

    /** For a part that is changed at once, so that the change may read the arguments itself. */
    default void add(String names, BiFunction<T, LineArguments, T> change) {
        register(names, in -> old -> change.apply(old, in));
    }

    default <V> void value(String names, Function<LineArguments, V> read, BiFunction<T, V, T> setter) {
        register(names, read.andThen(value -> old -> setter.apply(old, value)));
    }

    default void integer(String names, BiFunction<T, Integer, T> setter) {
        value(names, in -> in.integer(1), setter);
    }

    default void decimal(String names, BiFunction<T, Float, T> setter) {
        value(names, in -> in.decimal(1), setter);
    }

    default void flag(String names, BiFunction<T, Boolean, T> setter) {
        value(names, in -> in.flag(1), setter);
    }

    default void model(String names, ModelSetter<T> setter) {
        add(names, (old, in) -> setter.set(old, in.model(1)));
    }

    /** The commands for a part of this part, whose names all start with the prefix. */
    default <P> CommandGroup<P> part(String prefix, Function<T, P> getter, BiFunction<T, P, T> setter) {
        return (names, read) -> value(
                prefix + names.replace(" ", " " + prefix),
                read,
                (old, change) -> setter.apply(old, change.apply(getter.apply(old))));
    }

    /** Sets the name of another model, or none. */
    interface ModelSetter<T> {
        T set(T part, @Nullable String model);
    }
}
