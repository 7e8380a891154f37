package dev.brawl.balance;

import dev.brawl.model.Animation;
import dev.brawl.model.Box;
import dev.brawl.model.Model;
import dev.brawl.model.MoveKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What is known of a move before it meets a target: its whiffs, of which a move in the air has one for each timing. */
final class MoveStudy {
    private static final int JUMP_STEP = 16;
    private static final int LONGEST_JUMP = 320;

    /** Tried after those that the boxes suggest, for shots that home in and scripts that look for a target. */
    private static final List<Integer> BLIND_DISTANCES = List.of(Aim.USUAL, 60, 120, 12, -Aim.USUAL);

    /** A jump attack is made as late as it can be, which leaves its maker the least to recover from. */
    private static final Comparator<Whiff.Landing> BEST_FIRST = Comparator.<Whiff.Landing>comparingLong(
                    each -> -each.force())
            .thenComparing(each -> each.aim().behind())
            .thenComparingInt(each -> -each.aim().jumpTime());

    final String move;
    final MoveKind kind;
    private final Model attacker;
    private final List<Whiff> whiffs = new ArrayList<>();

    MoveStudy(Bout bout, Model attacker, String move) {
        this.attacker = attacker;
        this.move = move;
        this.kind = MoveKind.of(move);
        Model partner = bout.terms.lineup().partnerOf(attacker);
        whiffs.add(new Whiff(bout, attacker, move, partner, 1));
        for (int time = JUMP_STEP; kind == MoveKind.AIR && time < LONGEST_JUMP; time += JUMP_STEP) {
            Whiff later = new Whiff(bout, attacker, move, partner, time);
            if (!later.inAir) {
                break;
            }
            whiffs.add(later);
        }
    }

    /** The ways to hit that model as it stands, the likeliest first. There is at least one. */
    List<Aim> aimsAt(Model target) {
        if (kind == MoveKind.GRAB) {
            int distance = Math.max(1, (int) attacker.getGrab().getDistance());
            return List.of(new Aim(1, distance, false, 0));
        }
        List<Whiff.Landing> landings = new ArrayList<>();
        for (Whiff whiff : whiffs) {
            landings.addAll(whiff.landingsAt(bodyOf(target)));
        }
        landings.sort(BEST_FIRST);
        List<Aim> aims = new ArrayList<>();
        landings.forEach(landing -> aims.add(landing.aim()));
        if (!aims.isEmpty()) {
            Aim first = aims.get(0);
            aims.add(Aim.at((first.near() + first.far()) / (first.behind() ? -2 : 2), first.jumpTime()));
        }
        Whiff whiff = fullWhiff();
        for (int distance : whiff.lingers || whiff.reach() == null ? BLIND_DISTANCES : List.of(Aim.USUAL)) {
            aims.add(Aim.at(distance, whiff.jumpTime));
        }
        return aims;
    }

    /** The earliest that can hurt, which has the most time. A script may refuse a move too near the ground. */
    Whiff fullWhiff() {
        for (Whiff whiff : whiffs) {
            if (whiff.startup >= 0) {
                return whiff;
            }
        }
        return whiffs.get(0);
    }

    Whiff whiffFor(Aim aim) {
        for (Whiff whiff : whiffs) {
            if (whiff.jumpTime == aim.jumpTime()) {
                return whiff;
            }
        }
        return whiffs.get(0);
    }

    /** The ticks from the attacker's first step, which may be a jump, to the first that can hurt. */
    int leadTime(Aim aim) {
        return Math.max(0, whiffFor(aim).startup) + (kind == MoveKind.AIR ? aim.jumpTime() : 0);
    }

    /** One that hovers by {@code seta} has its boxes that much higher. */
    private static List<Box> bodyOf(Model target) {
        Animation idle = target.animation("idle");
        if (idle == null) {
            return List.of();
        }
        int lift = Math.max(0, idle.frame(0).getBase());
        return idle.frame(0).getBodyBoxes().stream()
                .map(box -> Box.of(
                        box.getLeft(),
                        box.getBottom() + lift,
                        box.getRight() - box.getLeft(),
                        box.getTop() - box.getBottom()))
                .toList();
    }
}
