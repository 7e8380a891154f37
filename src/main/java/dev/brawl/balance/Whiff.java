package dev.brawl.balance;

import dev.brawl.model.AttackBox;
import dev.brawl.model.Box;
import dev.brawl.model.Model;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A move played at a target that cannot be touched: its timing with no hit pause, and the space that it covers. */
final class Whiff {
    /** How far from the attacker a target may be put. */
    private static final int FARTHEST = Bout.SCREEN / 2 - 20;

    private static final int LANE_DEPTH = 12;

    /** How long shots and bombs are followed after the attacker has recovered. */
    private static final int LONGEST_FLIGHT = 4 * World.TICKS_PER_SECOND;

    /** An attack box at some tick, measured from where the attacker started. Boxes of one swing land once. */
    private record Sample(int swing, int force, int left, int right, int bottom, int top) {}

    /** Something that the move has spawned, and the swing that it is in; 0 between swings. */
    private static final class Striker {
        int born;
        int swing;
    }

    /** An aim, and the force that lands with it. */
    record Landing(Aim aim, long force) {}

    final int jumpTime;

    /** Whether the jump still went on when the move was due. */
    final boolean inAir;

    /** The first tick that can hurt, from the move's start; -1 if none does. */
    int startup = -1;

    /** The tick after the last one. A shot counts on the tick of its launch only. */
    int activeEnd = -1;

    /** The ticks until the attacker is free; -1 if it never is. */
    int length = -1;

    /** Whether it may still hurt after the attacker is free, by a shot or a poison. */
    boolean lingers;

    private final Set<Sample> samples = new LinkedHashSet<>();
    private final Map<List<Box>, List<Landing>> landings = new HashMap<>();
    private int swings;

    /** Plays the move, whether or not it is legal. */
    Whiff(Bout bout, Model attacker, String move, Model target, int jumpTime) {
        this.jumpTime = jumpTime;
        bout.begin(attacker, target, 0, Aim.USUAL);
        Set<Entity> bystanders = new HashSet<>(bout.world.getEntities());
        bystanders.remove(bout.attacker);
        float originX = bout.attacker.getX();
        Sparring sparring = new Sparring(bout);
        sparring.awaitTarget();
        sparring.startAnyway(move, jumpTime);
        inAir = bout.attacker.isAirborne();
        bout.makeTargetIntangible();
        watch(bout, bystanders, originX);
    }

    /** How far ahead its boxes get, or below zero how far behind if that is over twice as far. Null without boxes. */
    @Nullable Integer reach() {
        if (samples.isEmpty()) {
            return null;
        }
        int ahead = samples.stream().mapToInt(Sample::right).max().orElseThrow();
        int behind = samples.stream().mapToInt(Sample::left).min().orElseThrow();
        return -behind > 2 * ahead ? behind : ahead;
    }

    /** Where the most of its force meets these body boxes, ahead and then behind. Empty if none does. */
    List<Landing> landingsAt(List<Box> body) {
        return landings.computeIfAbsent(
                body,
                boxes -> Stream.of(aim(boxes, false), aim(boxes, true))
                        .flatMap(Optional::stream)
                        .toList());
    }

    private void watch(Bout bout, Set<Entity> bystanders, float originX) {
        int start = bout.now();
        float originZ = bout.attacker.getZ();
        Map<Entity, Striker> strikers = new HashMap<>();
        Recovery recovery = new Recovery(start);
        int thrown = bout.target.isDown() ? 0 : -1;
        boolean others = true;
        while (length < 0
                ? bout.now() - start < Sparring.LONGEST_MOVE
                : others && bout.now() - start < length + LONGEST_FLIGHT) {
            int time = bout.now() - start;
            bout.tick();
            others = false;
            for (Entity entity : bout.world.getEntities()) {
                if (!bystanders.contains(entity) && !bystanders.contains(entity.getTopOwner())) {
                    others |= !entity.equals(bout.attacker);
                    if (!strikers.containsKey(entity)) {
                        strikers.computeIfAbsent(entity, added -> new Striker()).born = time;
                    }
                    sample(bout, entity, Objects.requireNonNull(strikers.get(entity)), time, originX, originZ);
                }
            }
            thrown = thrown < 0 && bout.target.isDown() ? time : thrown;
            if (length < 0) {
                boolean free = bout.isFree(bout.attacker) || Bout.isGone(bout.attacker);
                recovery.see(bout, bout.attacker, free);
                length = free ? recovery.tick() - start : -1;
            }
        }
        // A throw, a smart bomb and a script hurt with no box.
        if (startup < 0 && bout.toll.hits > 0 && (thrown < 0 || bout.toll.firstHit - start <= thrown)) {
            noteActive(bout.toll.firstHit - start);
            noteActive(Math.min(bout.toll.lastHit - start, Math.max(startup, length - 1)));
        } else if (startup < 0 && thrown >= 0) {
            noteActive(thrown);
        }
    }

    private void sample(Bout bout, Entity entity, Striker striker, int time, float originX, float originZ) {
        List<AttackBox> boxes = bout.world.liveAttacksOf(entity);
        boolean own = entity.equals(bout.attacker);
        if (boxes.isEmpty() || (own && length >= 0)) {
            striker.swing = 0;
            return;
        }
        striker.swing = striker.swing == 0 ? ++swings : striker.swing;
        noteActive(own ? time : length < 0 ? striker.born : Math.min(striker.born, Math.max(0, length - 1)));
        int x = Math.round(entity.getX() - originX);
        int y = (int) entity.getY();
        for (AttackBox attack : boxes) {
            Box box = attack.getBox();
            lingers |= !own || attack.getAttack().getRecursive() != null;
            if (Math.abs(entity.getZ() - originZ) <= LANE_DEPTH + Math.max(box.getBack(), box.getFront())) {
                samples.add(new Sample(
                        striker.swing,
                        Math.max(1, attack.getAttack().getForce()),
                        x + box.minX(entity.getFacing()),
                        x + box.maxX(entity.getFacing()),
                        y + box.getBottom(),
                        y + box.getTop()));
            }
        }
    }

    private void noteActive(int time) {
        startup = startup < 0 ? time : Math.min(startup, time);
        activeEnd = Math.max(activeEnd, time + 1);
    }

    /** Of the distances at which the most force lands, the unbroken run that is nearest to the usual one. */
    private Optional<Landing> aim(List<Box> body, boolean behind) {
        long[] force = forceByDistance(body, behind);
        int best = 0;
        for (int distance = 1; distance < force.length; distance++) {
            boolean nearer = Math.abs(distance - Aim.USUAL) < Math.abs(best - Aim.USUAL);
            if (force[distance] > force[best] || (force[distance] == force[best] && nearer)) {
                best = distance;
            }
        }
        if (force[best] == 0) {
            return Optional.empty();
        }
        int near = best;
        int far = best;
        while (force[near - 1] == force[best]) {
            near--;
        }
        while (far < FARTHEST && force[far + 1] == force[best]) {
            far++;
        }
        return Optional.of(new Landing(new Aim(near, far, behind, jumpTime).narrowed(), force[best]));
    }

    /** The target faces the attacker. */
    private long[] forceByDistance(List<Box> body, boolean behind) {
        long[] force = new long[FARTHEST + 1];
        Map<Integer, BitSet> landed = new HashMap<>();
        for (Sample sample : samples) {
            BitSet counted = landed.computeIfAbsent(sample.swing, swing -> new BitSet());
            for (Box box : body) {
                if (sample.bottom < box.getTop() && box.getBottom() < sample.top) {
                    int from = Math.max(1, (behind ? -sample.right : sample.left) + box.getLeft() + 1);
                    int to = Math.min(FARTHEST, (behind ? -sample.left : sample.right) + box.getRight() - 1);
                    for (int at = counted.nextClearBit(from); at <= to; at = counted.nextClearBit(at)) {
                        counted.set(at);
                        force[at] += sample.force;
                    }
                }
            }
        }
        return force;
    }
}
