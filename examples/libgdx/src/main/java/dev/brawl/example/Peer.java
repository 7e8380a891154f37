package dev.brawl.example;

import dev.brawl.RuleBook;
import dev.brawl.world.Snapshot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * One end of an online game, with rollback. It never waits for the other player's controls: it guesses that they are
 * as they last were, and plays those frames again if the guess was wrong. Sending the controls is left to the caller.
 */
final class Peer {
    static final Duration FRAME = Duration.ofNanos(16_666_667);

    /** How many frames it may run ahead of what it knows. */
    static final int WINDOW = 8;

    final Round round;

    private final boolean isHero;
    private final List<Controls> own = new ArrayList<>();
    private final List<Controls> remote = new ArrayList<>();
    private final List<Long> checksums = new ArrayList<>();

    /** The latest frames, each at its number modulo the length. */
    private final Played[] played = new Played[WINDOW + 1];

    private int firstWrong = Integer.MAX_VALUE;

    private record Played(Snapshot before, Controls guess) {}

    Peer(RuleBook book, boolean isHero) {
        this.round = new Round(book);
        this.isHero = isHero;
    }

    /** Takes the other player's controls for the first frame that lacks them. */
    void receive(Controls controls) {
        int frame = remote.size();
        remote.add(controls);
        if (frame < own.size() && !played[frame % played.length].guess.equals(controls)) {
            firstWrong = Math.min(firstWrong, frame);
        }
    }

    /** Puts wrong guesses right, and plays one more frame. Returns how many frames it has played again. */
    int advance(Controls controls) {
        int now = own.size();
        if (now - remote.size() >= WINDOW) {
            throw new IllegalStateException("the other player is too far behind; wait for their controls");
        }
        int from = Math.min(firstWrong, now);
        if (from < now) {
            round.world.restore(played[from % played.length].before);
        }
        firstWrong = Integer.MAX_VALUE;
        own.add(controls);
        for (int frame = from; frame <= now; frame++) {
            play(frame);
        }
        while (checksums.size() <= Math.min(now, remote.size())) {
            checksums.add(played[checksums.size() % played.length].before.checksum());
        }
        return now - from;
    }

    /** The checksum at the start of each frame that no guess has led to. The other peer must have the same. */
    List<Long> checksums() {
        return checksums;
    }

    private void play(int frame) {
        Controls theirs = remote.isEmpty() ? Controls.NONE : remote.get(Math.min(frame, remote.size() - 1));
        played[frame % played.length] = new Played(round.world.snapshot(), theirs);
        round.update(isHero ? own.get(frame) : theirs, isHero ? theirs : own.get(frame), FRAME);
    }
}
