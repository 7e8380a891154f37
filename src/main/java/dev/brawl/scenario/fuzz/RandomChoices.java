package dev.brawl.scenario.fuzz;

import java.util.List;
import java.util.SplittableRandom;

/** The random choices of one fight. */
final class RandomChoices {
    private final SplittableRandom random;

    RandomChoices(long seed) {
        random = new SplittableRandom(seed);
    }

    boolean oneIn(int n) {
        return random.nextInt(n) == 0;
    }

    /** Both ends included. */
    int between(int min, int max) {
        return random.nextInt(min, max + 1);
    }

    int among(int... numbers) {
        return numbers[random.nextInt(numbers.length)];
    }

    <T> T among(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    /** One of these words, which spaces separate. */
    String word(String words) {
        return among(List.of(words.split(" ", -1)));
    }
}
