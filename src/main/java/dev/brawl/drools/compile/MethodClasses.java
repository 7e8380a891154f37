package dev.brawl.drools.compile;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lombok.RequiredArgsConstructor;

/** Spreads static methods over as many classes as they need, since a class has room for only so many constants. */
@RequiredArgsConstructor
final class MethodClasses {
    private static final int CHARACTERS_PER_CLASS = 200_000;

    private final String prefix;
    private final List<StringBuilder> bodies = new ArrayList<>();

    /** Returns the name of the method's class. */
    String add(String method) {
        if (bodies.isEmpty() || bodies.get(bodies.size() - 1).length() + method.length() > CHARACTERS_PER_CLASS) {
            bodies.add(new StringBuilder());
        }
        bodies.get(bodies.size() - 1).append(method).append('\n');
        return prefix + (bodies.size() - 1);
    }

    /** The source of each class, without its package and imports, by name and in order. */
    Map<String, String> sources() {
        Map<String, String> sources = new LinkedHashMap<>();
        for (int i = 0; i < bodies.size(); i++) {
            sources.put(prefix + i, "final class " + prefix + i + " {\n" + bodies.get(i) + "}\n");
        }
        bodies.clear();
        return sources;
    }
}
