package dev.brawl.drools.script;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import lombok.RequiredArgsConstructor;

/** Hands out names, with a number after any that is taken. */
@RequiredArgsConstructor
final class UniqueNames {
    /** Two names clash if this makes them equal. */
    private final UnaryOperator<String> key;

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    boolean isTaken(String name) {
        return taken.contains(key.apply(name));
    }

    String claim(String name) {
        String free = name;
        while (!taken.add(key.apply(free))) {
            free = name + "_" + (1 + lastNumbers.merge(name, 1, Integer::sum));
        }
        return free;
    }
}
