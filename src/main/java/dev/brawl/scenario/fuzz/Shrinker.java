package dev.brawl.scenario.fuzz;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Leaves out, and makes smaller, whatever a failure does not need: steps, their keys, models and their lines. */
final class Shrinker {
    /** Without these a model means something else, and a step is hard to read. */
    private static final Set<String> KEPT_KEYS = Set.of("id", "name", "base", "x", "z");

    private static final Pattern KEPT_LINE = Pattern.compile("(name|type|health)\\s.*", Pattern.DOTALL);

    private static final List<Integer> ROUND_NUMBERS = List.of(1, 10, 100, 1000);

    /** Each shrinks one part of a fight. Those that can drop the most come first. */
    private static final List<BiFunction<Fight, Predicate<Fight>, Fight>> PASSES = List.of(
            (fight, fails) -> fight.withSteps(fewer(fight.steps(), steps -> fails.test(fight.withSteps(steps)))),
            (fight, fails) -> fight.withPacks(fewer(fight.packs(), packs -> fails.test(fight.withPacks(packs)))),
            (fight, fails) -> fight.withStage(map(fight.stage(), stage -> fails.test(fight.withStage(stage)))),
            (fight, fails) -> fight.withSteps(each(fight.steps(), steps -> fails.test(fight.withSteps(steps)))),
            (fight, fails) -> fight.withModels(list(fight.models(), models -> fails.test(fight.withModels(models)))));

    private Shrinker() {}

    static Fight shrink(Fight failing, Predicate<Fight> fails) {
        Fight fight = failing;
        Fight before;
        do {
            before = fight;
            for (BiFunction<Fight, Predicate<Fight>, Fight> pass : PASSES) {
                fight = pass.apply(fight, fails);
            }
        } while (!fight.equals(before));
        return fails.test(fight.withSeed(0)) ? fight.withSeed(0) : fight;
    }

    /** Tries without each half, then each quarter, down to each item. */
    private static <T> List<T> fewer(List<T> items, Predicate<List<T>> fails) {
        List<T> kept = items;
        for (int size = Math.max(1, items.size() / 2); size > 0; size /= 2) {
            for (int end = kept.size(); end > 0; end -= size) {
                List<T> without = new ArrayList<>(kept);
                without.subList(Math.max(0, end - size), end).clear();
                kept = fails.test(without) ? without : kept;
            }
        }
        return kept;
    }

    private static List<?> each(List<?> items, Predicate<List<?>> fails) {
        List<Object> kept = new ArrayList<>(items);
        for (int i = 0; i < kept.size(); i++) {
            int index = i;
            kept.set(index, value(kept.get(index), smaller -> {
                List<Object> changed = new ArrayList<>(kept);
                changed.set(index, smaller);
                return fails.test(changed);
            }));
        }
        return kept;
    }

    private static List<?> list(List<?> items, Predicate<List<?>> fails) {
        return each(fewer(items, fails::test), fails);
    }

    private static Map<?, ?> map(Map<?, ?> map, Predicate<Map<?, ?>> fails) {
        Map<Object, Object> kept = new LinkedHashMap<>(map);
        map.forEach((key, value) -> {
            if (KEPT_KEYS.contains(String.valueOf(key))) {
                return;
            }
            Map<Object, Object> changed = new LinkedHashMap<>(kept);
            changed.remove(key);
            if (fails.test(changed)) {
                kept.remove(key);
            } else if (value != null) {
                kept.put(key, value(value, smaller -> {
                    Map<Object, Object> replaced = new LinkedHashMap<>(kept);
                    replaced.put(key, smaller);
                    return fails.test(replaced);
                }));
            }
        });
        return kept;
    }

    private static Object value(Object value, Predicate<Object> fails) {
        if (value instanceof Map<?, ?> map) {
            return map(map, smaller -> !smaller.isEmpty() && fails.test(smaller));
        }
        if (value instanceof List<?> items) {
            return list(items, fails::test);
        }
        if (value instanceof Integer number) {
            return ROUND_NUMBERS.stream()
                    .filter(round -> round < number && fails.test(round))
                    .findFirst()
                    .orElse(number);
        }
        return value instanceof String text && text.contains("\n") ? modelText(text, fails) : value;
    }

    /** A part is a line with the indented ones below it, such as a whole animation. */
    private static String modelText(String text, Predicate<Object> fails) {
        List<String> parts = List.of(text.split("(?m)^(?=\\S)", -1));
        List<String> needed =
                parts.stream().filter(part -> KEPT_LINE.matcher(part).matches()).toList();
        return String.join("", fewer(parts, left -> left.containsAll(needed) && fails.test(String.join("", left))));
    }
}
