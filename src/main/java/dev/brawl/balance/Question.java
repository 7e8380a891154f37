package dev.brawl.balance;

import dev.brawl.scenario.Shard;
import dev.brawl.scenario.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A table that fights fill in. */
public interface Question {
    Figures.Shape shape();

    /** The work, in the order of its rows. Each part may run on any thread, and under any terms. */
    List<Function<Bout, List<Finding>>> parts();

    /** The rows of one shard under these terms. They are the same for any number of jobs. */
    default Figures answer(Terms terms, Shard shard, int jobs, Runnable progress) {
        List<Finding> rows = new ArrayList<>();
        Workers.inOrder(
                shard.of(parts()).iterator(),
                jobs,
                part -> {
                    try (Bout bout = new Bout(terms)) {
                        return part.apply(bout);
                    }
                },
                found -> {
                    rows.addAll(found);
                    progress.run();
                });
        return new Figures(shape(), rows).under(terms.settings());
    }
}
