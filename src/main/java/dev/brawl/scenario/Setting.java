package dev.brawl.scenario;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * An optional key that changes one thing about an attack, a spawn or the like.
 *
 * @param <S> what it changes
 * @param <T> the type of its value
 */
record Setting<S, T>(Key<T> key, BiFunction<S, T, S> change) {

    static <S, T> Setting<S, T> of(Key<T> key, BiFunction<S, T, S> change) {
        return new Setting<>(key, change);
    }

    /** For a property that can only be switched on. */
    static <S> Setting<S, Boolean> flag(String name, UnaryOperator<S> switchOn) {
        return of(Key.flag(name), (subject, on) -> on ? switchOn.apply(subject) : subject);
    }

    static <S> List<Key<?>> keys(List<Setting<S, ?>> settings, Key<?>... others) {
        return Stream.<Key<?>>concat(Stream.of(others), settings.stream().map(Setting::key))
                .toList();
    }

    /** The subject with every setting that is written, in the order of this list. */
    static <S> S applyAll(List<Setting<S, ?>> settings, Arguments arguments, S subject) {
        S changed = subject;
        for (Setting<S, ?> setting : settings) {
            changed = setting.apply(arguments, changed);
        }
        return changed;
    }

    private S apply(Arguments arguments, S subject) {
        return arguments.find(key).map(value -> change.apply(subject, value)).orElse(subject);
    }
}
