package dev.brawl.scenario.format;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** An optional key whose value, a {@code T}, changes one thing about an {@code S}: an attack, a spawn or the like. */
public record KeySetter<S, T>(Key<T> key, BiFunction<S, T, S> change) {

    public static <S, T> KeySetter<S, T> of(Key<T> key, BiFunction<S, T, S> change) {
        return new KeySetter<>(key, change);
    }

    /** For a subject that is changed in place. */
    public static <S, T> KeySetter<S, T> assigning(Key<T> key, BiConsumer<S, T> setter) {
        return of(key, (subject, value) -> {
            setter.accept(subject, value);
            return subject;
        });
    }

    /** For a property that can only be switched on. */
    public static <S> KeySetter<S, Boolean> flag(String name, UnaryOperator<S> switchOn) {
        return of(Key.flag(name), (subject, on) -> on ? switchOn.apply(subject) : subject);
    }

    public static <S> List<Key<?>> keys(List<KeySetter<S, ?>> settings, Key<?>... others) {
        return Stream.<Key<?>>concat(Stream.of(others), settings.stream().map(KeySetter::key))
                .toList();
    }

    /** The subject with every setting that is written, in the order of this list. */
    public static <S> S applyAll(List<KeySetter<S, ?>> settings, KeyValues arguments, S subject) {
        S changed = subject;
        for (KeySetter<S, ?> setting : settings) {
            changed = setting.apply(arguments, changed);
        }
        return changed;
    }

    private S apply(KeyValues arguments, S subject) {
        return arguments.find(key).map(value -> change.apply(subject, value)).orElse(subject);
    }
}
