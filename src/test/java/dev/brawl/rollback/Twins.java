package dev.brawl.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.drools.Fight;
import dev.brawl.model.Attack;
import dev.brawl.world.Entity;
import dev.brawl.world.Snapshot;
import dev.brawl.world.World;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Plays one fight unbroken, and again with a break before each step. The two must not differ in anything. */
final class Twins {
    static final List<String> FIGHTERS = List.of("a", "b", "c", "d");

    /** A way to break off a fight and take it up again. */
    enum Break {
        NONE,
        RESTORE,
        /** Plays other steps, and takes them back. */
        ROLL_BACK,
        /** The same, and takes them back from bytes. */
        ROLL_BACK_FROM_BYTES,
        LOAD_IN_NEW_WORLD,
        RELOAD,
        /** Takes a snapshot, plays other steps, reloads, and goes back to the snapshot of the old rules. */
        ROLL_BACK_OVER_RELOAD
    }

    private final List<RuleBook> books;
    private final int steps;
    private final long seed;
    private Fight fight;
    private int reloads;

    private Twins(List<RuleBook> books, int steps, long seed) {
        this.books = books;
        this.steps = steps;
        this.seed = seed;
        fight = new Fight(books.get(0));
    }

    /** Returns the cues of the unbroken fight. */
    static List<String> assertSame(String drl, int steps, long seed, Break... breaks) {
        List<RuleBook> books = List.of(Fight.bookOf(drl), Fight.bookOf(drl));
        List<Moment> unbroken = new Twins(books, steps, seed).play(Break.NONE);
        for (Break kind : breaks) {
            List<Moment> broken = new Twins(books, steps, seed).play(kind);
            for (int step = 0; step < steps; step++) {
                Moment expected = unbroken.get(step);
                Moment actual = broken.get(step);
                String where = kind + " at step " + step + " of seed " + seed;
                if (!actual.cues.equals(expected.cues) || actual.state.checksum() != expected.state.checksum()) {
                    throw new AssertionError(String.join(
                            "\n",
                            where,
                            "unbroken " + expected.cues,
                            "broken   " + actual.cues,
                            expected.state.differencesTo(actual.state).toString(),
                            drl));
                }
            }
            if (List.of(breaks).contains(Break.LOAD_IN_NEW_WORLD)) {
                assertThat(new String(broken.get(steps - 1).state.toBytes(), StandardCharsets.UTF_8))
                        .as(kind.name())
                        .isEqualTo(new String(unbroken.get(steps - 1).state.toBytes(), StandardCharsets.UTF_8));
            }
        }
        // Taking snapshots must not have changed the fight either.
        List<String> cues =
                unbroken.stream().flatMap(moment -> moment.cues.stream()).toList();
        assertThat(new Twins(books, steps, seed).playUnwatched()).as(drl).isEqualTo(cues);
        return cues;
    }

    private record Moment(List<String> cues, Snapshot state) {}

    private List<String> playUnwatched() {
        Random random = start();
        for (int step = 0; step < steps; step++) {
            act(fight.world, random);
        }
        fight.world.close();
        return fight.cues;
    }

    private Random start() {
        FIGHTERS.forEach(id -> fight.spawn("imp", id, null));
        fight.cues.clear();
        return new Random(seed);
    }

    private List<Moment> play(Break kind) {
        Random random = start();
        Random other = new Random(~seed);
        List<Moment> moments = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            breakOff(kind, other);
            fight.cues.clear();
            act(fight.world, random);
            moments.add(new Moment(List.copyOf(fight.cues), fight.world.snapshot()));
        }
        fight.world.close();
        return moments;
    }

    private void breakOff(Break kind, Random other) {
        World world = fight.world;
        Snapshot snapshot = world.snapshot();
        for (int i = kind.name().startsWith("ROLL_BACK") ? other.nextInt(1, 9) : 0; i > 0; i--) {
            act(world, other);
        }
        switch (kind) {
            case NONE -> {}
            case RESTORE, ROLL_BACK -> world.restore(snapshot);
            case ROLL_BACK_FROM_BYTES -> world.restore(snapshot.toBytes());
            case LOAD_IN_NEW_WORLD -> {
                world.close();
                fight = new Fight(nextBook());
                fight.world.restore(snapshot.toBytes());
            }
            case RELOAD -> nextBook().reload(world);
            case ROLL_BACK_OVER_RELOAD -> {
                nextBook().reload(world);
                world.restore(snapshot);
            }
        }
        assertThat(snapshot.differencesTo(fight.world.snapshot()))
                .as("just after " + kind)
                .isEmpty();
    }

    private RuleBook nextBook() {
        return books.get(++reloads % books.size());
    }

    /** A blow of force 1 to 6 that never kills, and now and then a tick. */
    static void act(World world, Random random) {
        Entity target = world.find(FIGHTERS.get(random.nextInt(FIGHTERS.size())));
        target.damage(null, Attack.of(random.nextInt(1, 7)).noKill());
        if (random.nextInt(3) == 0) {
            world.tick();
        }
    }
}
