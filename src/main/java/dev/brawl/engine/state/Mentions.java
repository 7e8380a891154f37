package dev.brawl.engine.state;

import dev.brawl.world.Entity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;

/** Finds the world's variables that hold an entity or its id. It keeps track from the first question, until a restore. */
@RequiredArgsConstructor(access = AccessLevel.PACKAGE)
public final class Mentions {
    private final VariableStore variables;
    private final Map<String, String> idByName = new HashMap<>();
    private final Map<String, Set<String>> namesById = new HashMap<>();
    private boolean tracking;

    /** The names of the variables that mention this id, sorted. */
    public List<String> of(String id) {
        if (!tracking) {
            tracking = true;
            variables.copy().keySet().forEach(this::update);
        }
        return List.copyOf(namesById.getOrDefault(id, Set.of()));
    }

    public void clear() {
        tracking = false;
        idByName.clear();
        namesById.clear();
    }

    /** This variable has changed. */
    void update(String name) {
        if (!tracking) {
            return;
        }
        String old = idByName.remove(name);
        if (old != null) {
            namesById.computeIfPresent(old, (id, names) -> names.remove(name) && names.isEmpty() ? null : names);
        }
        Object value = variables.get(name);
        if (value instanceof String || value instanceof Entity) {
            idByName.put(name, value.toString());
            namesById.computeIfAbsent(value.toString(), id -> new TreeSet<>()).add(name);
        }
    }
}
