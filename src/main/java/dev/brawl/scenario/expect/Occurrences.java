package dev.brawl.scenario.expect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The events or firings that happened, by subject. A search for one entity's passes over those of all others. */
final class Occurrences<T> {
    final List<T> all;
    private final Map<String, List<Integer>> bySubject = new HashMap<>();

    Occurrences(List<T> all, Function<T, String> subjectOf) {
        this.all = all;
        for (int i = 0; i < all.size(); i++) {
            bySubject
                    .computeIfAbsent(subjectOf.apply(all.get(i)), first -> new ArrayList<>())
                    .add(i);
        }
    }

    /** The first from this index on that passes the test, or -1. Only those of the subject can, if there is one. */
    int indexOf(@Nullable String subject, int from, Predicate<T> test) {
        IntStream candidates = IntStream.range(from, all.size());
        if (subject != null) {
            List<Integer> own = bySubject.getOrDefault(subject, List.of());
            int found = Collections.binarySearch(own, from);
            candidates =
                    IntStream.range(found < 0 ? -found - 1 : found, own.size()).map(own::get);
        }
        return candidates.filter(i -> test.test(all.get(i))).findFirst().orElse(-1);
    }
}
