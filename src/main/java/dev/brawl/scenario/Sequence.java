package dev.brawl.scenario;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Compares an expected list with what happened.
 *
 * @param <T> an event, a cue or a firing
 * @param entry the list as written
 * @param items its entries
 * @param noun what one entry is called
 * @param show writes an actual one as a new entry
 * @param eventIndex finds an actual one in the trace, or gives -1
 */
record Sequence<T>(
        Node.Entry entry,
        List<? extends Item<T>> items,
        String noun,
        Function<T, String> show,
        ToIntFunction<T> eventIndex) {

    /** Exactly these, in this order. */
    void exactly(Run run, List<T> actual) {
        int same = 0;
        while (same < items.size() && same < actual.size() && items.get(same).matches(actual.get(same))) {
            same++;
        }
        if (same == items.size() && same == actual.size() && !entry.value().isBlank()) {
            return;
        }
        String subject = noun + " " + (same + 1);
        if (same < items.size() && same < actual.size()) {
            differs(run, subject, items.get(same), actual.get(same));
        } else if (same < items.size()) {
            Node missing = items.get(same).node();
            run.mismatch(missing, subject + " did not happen", missing.toString(), "nothing more", -1);
        } else if (same < actual.size()) {
            T extra = actual.get(same);
            String expected = same == 0 ? "none" : "nothing more";
            run.mismatch(
                    entry.key(),
                    subject + " was not expected",
                    expected,
                    show.apply(extra),
                    eventIndex.applyAsInt(extra));
        }
        run.edit(editor -> rewrite(editor, actual));
    }

    /** These in this order, among others. */
    void among(Run run, List<T> actual) {
        int from = 0;
        for (Item<T> item : items) {
            int found = indexOf(actual, from, item::matches);
            if (found < 0) {
                found = missing(run, item, actual, from);
            }
            if (found < 0) {
                return;
            }
            from = found + 1;
        }
    }

    /** None of these. */
    void none(Run run, List<T> actual) {
        for (Item<T> item : items) {
            int found = indexOf(actual, 0, item::matches);
            if (found >= 0) {
                T unwanted = actual.get(found);
                run.mismatch(
                        item.node(),
                        entry.name(),
                        "no " + item.node(),
                        item.beside(unwanted),
                        eventIndex.applyAsInt(unwanted));
            }
        }
    }

    /** Reports an entry that was not found, and returns the index of the one it probably meant, or -1. */
    private int missing(Run run, Item<T> item, List<T> actual, int from) {
        int earlier = indexOf(actual, 0, item::matches);
        int similar = earlier >= 0 ? -1 : indexOf(actual, from, item::resembles);
        if (similar >= 0) {
            differs(run, entry.name() + ": the nearest " + noun, item, actual.get(similar));
            run.edit(editor -> item.correct(editor, actual.get(similar)));
        } else {
            String instead = earlier >= 0 ? "not after the entry before it" : "it did not happen";
            int event = earlier >= 0 ? eventIndex.applyAsInt(actual.get(earlier)) : -1;
            run.mismatch(item.node(), entry.name(), item.node().toString(), instead, event);
        }
        return similar;
    }

    private void differs(Run run, String subject, Item<T> item, T actual) {
        String keys = item.resembles(actual) ? " in " + String.join(", ", item.differences(actual)) : "";
        run.mismatch(
                item.node(),
                subject + " differs" + keys,
                item.node().toString(),
                item.beside(actual),
                eventIndex.applyAsInt(actual));
    }

    private void rewrite(Editor editor, List<T> actual) {
        if (entry.value().kind != Node.Kind.LIST || items.isEmpty()) {
            editor.fillList(entry, actual.stream().map(show).toList());
        } else {
            editor.align(entry, items, actual, show);
        }
    }

    private int indexOf(List<T> actual, int from, Predicate<T> test) {
        return IntStream.range(from, actual.size())
                .filter(i -> test.test(actual.get(i)))
                .findFirst()
                .orElse(-1);
    }
}
