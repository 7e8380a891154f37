package dev.brawl.balance;

import dev.brawl.event.Body;
import dev.brawl.model.Cancel;
import dev.brawl.model.Model;
import dev.brawl.model.MoveKind;
import dev.brawl.world.Entity;
import dev.brawl.world.RuleException;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds one move to a combo, in which the target is never free to act between the first hit and the last. */
final class ComboMoves {
    /** The waits that are tried on a target in the air. */
    private static final int JUGGLE_STEP = 12;

    private static final int LONGEST_STUN = 10 * World.TICKS_PER_SECOND;

    /**
     * A way to go on. The chain's attacks come only in their order, so they are one choice.
     *
     * @param move an animation or {@link Lineup#CHAIN}; the chain's first attack means to wait until the chain has lapsed
     * @param cancel whether it cuts the last move short
     */
    record Choice(String move, boolean cancel) {}

    /**
     * A combo, played on until the target has recovered.
     *
     * @param openings the first moment at which each choice could be made
     * @param landing the tick by which the target is back on the ground
     * @param end the tick on which it is free
     */
    record Combo(
            List<Choice> choices,
            List<String> moves,
            Map<Choice, Bout.Moment> openings,
            int landing,
            int end,
            Toll toll,
            Transcript transcript,
            Reserves reserves) {}

    /** What a loop might be using up, just after a move's first hit. */
    record Reserves(int mp, int health, int jugglePoints) {}

    private final Bout bout;
    private final Model attacker;
    private final Model target;
    private final Map<String, Beating.Blow> blows = new LinkedHashMap<>();
    private final List<Choice> whenFree = new ArrayList<>();

    /** Why each move that was left out failed. */
    final Map<String, RuntimeException> failures = new LinkedHashMap<>();

    ComboMoves(Bout bout, Model attacker, List<String> moves, Model target) {
        this.bout = bout;
        this.attacker = attacker;
        this.target = target;
        List<String> chain = attacker.getAttackChain();
        boolean chained = moves.contains(Lineup.CHAIN) || moves.stream().anyMatch(chain::contains);
        Set<String> studied = new LinkedHashSet<>(chained ? chain : List.of());
        moves.stream().filter(attacker::has).forEach(studied::add);
        studied.forEach(this::study);
        if (chained && !chain.isEmpty()) {
            whenFree.add(new Choice(Lineup.CHAIN, false));
        }
        boolean mayLapse = Set.copyOf(chain).size() > 1;
        blows.keySet().stream()
                .filter(move -> !chain.contains(move) || (mayLapse && move.equals(chain.get(0))))
                .forEach(move -> whenFree.add(new Choice(move, false)));
    }

    /** The combos of one move. */
    List<Combo> openers() {
        List<Combo> openers = new ArrayList<>();
        for (Choice choice : whenFree) {
            Beating.Blow blow = blows.get(choice.move.equals(Lineup.CHAIN) ? firstOfChain() : choice.move);
            if (blow != null && !choice.move.equals(firstOfChain())) {
                bout.begin(attacker, target, 0, blow.aim().distance());
                bout.giveTargetHealth(Math.max(Exchange.STURDY_HEALTH, bout.target.getHealth()));
                new Sparring(bout).awaitTarget();
                if (connects(blow, true)) {
                    openers.add(playOut(List.of(choice), List.of(blow.study().move)));
                }
            }
        }
        return openers;
    }

    /** The combo with this choice added, at the first timing that hits; null if none does. */
    @Nullable Combo extend(Combo combo, Choice choice) {
        Bout.Moment opening = combo.openings.get(choice);
        if (opening == null) {
            return null;
        }
        bout.restore(opening);
        Beating.Blow blow = blows.get(choice.move.equals(Lineup.CHAIN) ? bout.attacker.nextChainAttack() : choice.move);
        if (blow == null) {
            return null;
        }
        int lead = blow.study().leadTime(blow.aim());
        int earliest = bout.now();
        if (choice.move.equals(firstOfChain())) {
            int lapse = bout.terms.lineup().models.getSettings().getComboDelay();
            earliest = Math.max(earliest, bout.toll.lastHit + lapse);
        }
        SortedSet<Integer> starts =
                new TreeSet<>(List.of(earliest, Math.max(earliest, bout.toll.safeUntil + 1 - lead)));
        for (int start = starts.last(); !choice.cancel && start + lead < combo.landing; start += JUGGLE_STEP) {
            starts.add(start + JUGGLE_STEP);
        }
        for (int start : starts.headSet(combo.end - lead + 1)) {
            for (boolean closeIn : choice.cancel || start < starts.last() ? List.of(false) : List.of(false, true)) {
                bout.restore(opening);
                if (approach(blow.aim(), choice, start, closeIn ? combo.end - lead : start) && isDue(choice, blow)) {
                    bout.noteStunned();
                    if (connects(blow, false)) {
                        return playOut(plus(combo.choices, choice), plus(combo.moves, blow.study().move));
                    }
                }
            }
        }
        return null;
    }

    private void study(String move) {
        try {
            MoveStudy study = new MoveStudy(bout, attacker, move);
            Exchange hit = Exchange.aimed(bout, attacker, study, target, Exchange.Stance.STURDY);
            // One that misses the standing may still hit those who fly or lie.
            if (hit.connected() || study.whiffFor(hit.aim()).startup >= 0) {
                blows.put(move, new Beating.Blow(study, hit.aim()));
            }
        } catch (RuleException e) {
            failures.put(move, e);
            bout.close();
        }
    }

    /** Walks toward the target until the first tick, and on until the second if it is still out of range. */
    private boolean approach(Aim aim, Choice choice, int earliest, int latest) {
        Sparring sparring = new Sparring(bout);
        Aim ahead = new Aim(Math.min(aim.near(), Aim.USUAL), aim.far(), aim.behind(), aim.jumpTime());
        while (bout.now() < latest && !isOver()) {
            boolean far = !choice.cancel && sparring.stepToward(ahead);
            if (!far && bout.now() >= earliest) {
                break;
            }
            bout.tick();
        }
        if (!choice.cancel) {
            sparring.standFor(aim);
        }
        return !isOver();
    }

    private boolean isDue(Choice choice, Beating.Blow blow) {
        String move = blow.study().move;
        return choice.cancel
                || !attacker.getAttackChain().contains(move)
                || move.equals(bout.attacker.nextChainAttack());
    }

    /** Starts the move, and plays until it hits. */
    private boolean connects(Beating.Blow blow, boolean opening) {
        int hits = bout.toll.hits;
        int due = bout.now() + blow.study().leadTime(blow.aim());
        boolean throwing = blow.study().kind == MoveKind.GRAB;
        if (!new Sparring(bout).tryStart(blow.study().move, blow.aim().jumpTime())) {
            return false;
        }
        boolean lingers = throwing || blow.study().whiffFor(blow.aim()).lingers;
        for (int end = bout.now() + LONGEST_STUN; bout.now() < end; bout.tick()) {
            // Until it is due, a hit comes from an earlier move's shot or throw.
            hits = bout.now() < due && !throwing ? bout.toll.hits : hits;
            if (bout.toll.hits > hits) {
                return true;
            }
            boolean spent = bout.isFree(bout.attacker) && (!lingers || bout.target.getHolder() != null);
            if (spent || (opening ? Bout.isGone(bout.target) : isOver())) {
                return false;
            }
        }
        return false;
    }

    private Combo playOut(List<Choice> choices, List<String> moves) {
        Entity self = bout.attacker;
        Reserves reserves = new Reserves(self.getMp(), self.getHealth(), ((Body) bout.target).getJugglePoints());
        Map<Choice, Bout.Moment> openings = new LinkedHashMap<>();
        int landing = bout.now();
        boolean free = false;
        for (int end = bout.now() + LONGEST_STUN; bout.now() < end && !isOver(); bout.tick()) {
            landing = bout.target.isAirborne() ? bout.now() : landing;
            if (!free && bout.isFree(self)) {
                free = true;
                Bout.Moment moment = bout.moment();
                whenFree.forEach(choice -> openings.put(choice, moment));
            }
            for (Cancel cancel :
                    free ? List.<Cancel>of() : bout.world.animationOf(self).getCancels()) {
                Choice choice = new Choice(cancel.getMove(), true);
                if (cancel.getFrames().contains(self.getFrame())
                        && blows.containsKey(choice.move)
                        && !openings.containsKey(choice)
                        && self.mayStart(choice.move)) {
                    openings.put(choice, bout.moment());
                }
            }
            if (free && bout.target.getHolder() != null) {
                return new Combo(choices, moves, openings, landing, end, bout.toll, bout.transcript(), reserves);
            }
        }
        return new Combo(choices, moves, openings, landing, bout.now(), bout.toll, bout.transcript(), reserves);
    }

    private boolean isOver() {
        Entity victim = bout.target;
        return bout.isFree(victim) || victim.isRising() || Bout.isGone(victim) || Bout.isGone(bout.attacker);
    }

    private String firstOfChain() {
        return attacker.getAttackChain().isEmpty()
                ? ""
                : attacker.getAttackChain().get(0);
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
