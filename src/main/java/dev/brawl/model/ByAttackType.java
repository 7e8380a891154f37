package dev.brawl.model;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import lombok.AccessLevel;
import lombok.AllArgsConstructor;
import lombok.EqualsAndHashCode;

/** An immutable table with an entry for every attack type, such as a model's defense. */
@EqualsAndHashCode
@AllArgsConstructor(access = AccessLevel.PRIVATE)
public final class ByAttackType<T> {
    private final T ordinary;
    private final T special;
    private final Map<AttackType, T> own;

    /** A table with the same entry for every type. */
    public static <T> ByAttackType<T> of(T entry) {
        return new ByAttackType<>(entry, entry, Map.of());
    }

    public T get(AttackType type) {
        return own.getOrDefault(type, type.isSpecial() ? special : ordinary);
    }

    /** A copy with the entry of one type changed. */
    public ByAttackType<T> with(AttackType type, UnaryOperator<T> change) {
        Map<AttackType, T> changed = new HashMap<>(own);
        changed.put(type, change.apply(get(type)));
        return new ByAttackType<>(ordinary, special, changed);
    }

    /** A copy with every entry changed but those of the special types, as {@code all} does. */
    public ByAttackType<T> withAll(UnaryOperator<T> change) {
        Map<AttackType, T> changed = new HashMap<>(own);
        changed.replaceAll((type, entry) -> type.isSpecial() ? entry : change.apply(entry));
        return new ByAttackType<>(change.apply(ordinary), special, changed);
    }

    /** The number of types that have an entry of their own. */
    public int size() {
        return own.size();
    }

    /** The types that have an entry of their own, in no order. */
    public Set<AttackType> ownTypes() {
        return Set.copyOf(own.keySet());
    }

    ByAttackType<T> withEvery(UnaryOperator<T> change) {
        Map<AttackType, T> changed = new HashMap<>(own);
        changed.replaceAll((type, entry) -> change.apply(entry));
        return new ByAttackType<>(change.apply(ordinary), change.apply(special), changed);
    }
}
