package dev.brawl.scenario.expect;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiff;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import com.github.difflib.patch.Patch;
import dev.brawl.scenario.format.YamlEditor;
import dev.brawl.scenario.format.YamlNode;
import dev.brawl.scenario.trace.Clue;
import dev.brawl.world.Cue;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Compares an expected list with what happened.
 *
 * @param <T> an event, a cue or a firing
 * @param entry the list as written
 * @param noun what one entry is called
 * @param show writes an actual one as a new entry
 * @param eventIndex finds an actual one in the trace, or gives -1
 */
record ExpectedList<T>(
        YamlNode.Entry entry,
        List<? extends ExpectedItem<T>> items,
        String noun,
        Function<T, String> show,
        ToIntFunction<T> eventIndex) {

    /** So many entries have been found among so many actual ones. */
    static final class Search {
        private int found;
        private int seen;
    }

    /** Checks that exactly these happened, in this order. */
    void exactly(Checker checker, List<T> actual) {
        int same = 0;
        while (same < items.size() && same < actual.size() && items.get(same).matches(actual.get(same))) {
            same++;
        }
        if (same == items.size() && same == actual.size() && !entry.value().isBlank()) {
            return;
        }
        String subject = noun + " " + (same + 1);
        if (same < items.size() && same < actual.size()) {
            differs(checker, subject, items.get(same), actual.get(same));
        } else if (same < items.size()) {
            YamlNode missing = items.get(same).node();
            checker.mismatch(missing, subject + " did not happen", missing.toString(), "nothing more", -1);
        } else if (same < actual.size()) {
            T extra = actual.get(same);
            String expected = same == 0 ? "none" : "nothing more";
            int event = eventIndex.applyAsInt(extra);
            checker.mismatch(
                    entry.key(),
                    subject + " was not expected",
                    expected,
                    show.apply(extra),
                    event,
                    clue(checker, extra, List.of()));
        }
        checker.edit(editor -> rewrite(editor, actual));
    }

    /** Checks that these happened in this order, perhaps among others. */
    void among(Checker checker, List<T> actual) {
        if (checker.waiting) {
            Search search = checker.searches.computeIfAbsent(this, first -> new Search());
            for (; search.found < items.size() && search.seen < actual.size(); search.seen++) {
                search.found += items.get(search.found).matches(actual.get(search.seen)) ? 1 : 0;
            }
            checker.lacking |= search.found < items.size();
            return;
        }
        Occurrences<T> occurrences = new Occurrences<>(actual, items.get(0)::subjectOf);
        int from = 0;
        for (ExpectedItem<T> item : items) {
            int found = occurrences.indexOf(item.subject(), from, item::matches);
            if (found < 0) {
                found = missing(checker, item, occurrences, from);
            }
            if (found < 0) {
                return;
            }
            from = found + 1;
        }
    }

    /** Checks that none of these happened. */
    void none(Checker checker, List<T> actual) {
        Occurrences<T> occurrences = new Occurrences<>(actual, items.get(0)::subjectOf);
        for (ExpectedItem<T> item : items) {
            int found = occurrences.indexOf(item.subject(), 0, item::matches);
            if (found >= 0) {
                mismatch(checker, item, entry.name(), "no " + item.node(), actual.get(found), List.of());
            }
        }
    }

    /** Reports an entry that was not found, and returns the index of the one it probably meant, or -1. */
    private int missing(Checker checker, ExpectedItem<T> item, Occurrences<T> occurrences, int from) {
        List<T> actual = occurrences.all;
        int earlier = occurrences.indexOf(item.subject(), 0, item::matches);
        int similar = earlier >= 0 ? -1 : occurrences.indexOf(item.subject(), from, item::resembles);
        if (similar >= 0) {
            differs(checker, entry.name() + ": the nearest " + noun, item, actual.get(similar));
            checker.edit(editor -> item.correct(editor, actual.get(similar)));
        } else {
            String instead = earlier >= 0 ? "not after the entry before it" : "it did not happen";
            int event = earlier >= 0 ? eventIndex.applyAsInt(actual.get(earlier)) : -1;
            checker.mismatch(item.node(), entry.name(), item.node().toString(), instead, event);
        }
        return similar;
    }

    private void differs(Checker checker, String subject, ExpectedItem<T> item, T actual) {
        List<String> wrong =
                item.differences(actual).stream().map(ExpectedValue::name).toList();
        String keys = item.resembles(actual) ? " in " + String.join(", ", wrong) : "";
        mismatch(
                checker,
                item,
                subject + " differs" + keys,
                item.node().toString(),
                actual,
                item.resembles(actual) ? wrong : List.of());
    }

    private void mismatch(
            Checker checker, ExpectedItem<T> item, String subject, String expected, T actual, List<String> keys) {
        int event = eventIndex.applyAsInt(actual);
        checker.mismatch(item.node(), subject, expected, item.showLikeThis(actual), event, clue(checker, actual, keys));
    }

    private static Clue clue(Checker checker, Object actual, List<String> keys) {
        if (actual instanceof Cue cue) {
            return new Clue.OfCue(checker.log.cues.indexOf(cue));
        }
        return actual instanceof RunLog.Firing firing
                ? new Clue.OfFiring(firing.rule().name())
                : new Clue.OfEvent(keys);
    }

    private void rewrite(YamlEditor editor, List<T> actual) {
        if (entry.value().kind != YamlNode.Kind.LIST || items.isEmpty()) {
            editor.fillList(entry, actual.stream().map(show).toList());
        } else {
            align(editor, actual);
        }
    }

    /** Keeps the entries of a list that still have a counterpart, and changes only their wrong values. */
    private void align(YamlEditor editor, List<T> actual) {
        Patch<Integer> patch = DiffUtils.diff(
                IntStream.range(0, items.size()).boxed().toList(),
                IntStream.range(0, actual.size()).boxed().toList(),
                new MyersDiff<>((i, j) -> items.get(i).resembles(actual.get(j))),
                null,
                true);
        for (AbstractDelta<Integer> delta : patch.getDeltas()) {
            List<Integer> old = delta.getSource().getLines();
            List<T> fresh =
                    delta.getTarget().getLines().stream().map(actual::get).toList();
            if (delta.getType() == DeltaType.EQUAL) {
                IntStream.range(0, old.size())
                        .forEach(i -> items.get(old.get(i)).correct(editor, fresh.get(i)));
            } else {
                List<String> added = fresh.stream().map(show).toList();
                editor.splice(entry, delta.getSource().getPosition(), old.size(), added);
            }
        }
    }
}
