package dev.brawl.stage;

import dev.brawl.engine.combat.Hits;
import dev.brawl.engine.combat.Swing;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Bounds;
import dev.brawl.engine.state.Places;
import dev.brawl.event.Mark;
import dev.brawl.model.Animation;
import dev.brawl.model.AttackBox;
import dev.brawl.model.Box;
import dev.brawl.model.Facing;
import dev.brawl.model.Xyz;
import java.util.List;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Finds what an entity's attack boxes touch. */
@RequiredArgsConstructor
final class Strikes {
    private final Hits hits;
    private final Grid grid;
    private final Places places;
    private final Neighbours nearby;

    void tryAttackBoxes(Actor attacker) {
        if (!attacker.isStriking()) {
            attacker.putCounter(Actor.ATTACK_ID, 0);
        } else if (hits.beginSwing(attacker)) {
            strikeAll(attacker);
        }
    }

    private void strikeAll(Actor attacker) {
        Animation animation = attacker.getCurrent();
        Swing swing = null;
        int version = gather(attacker, -1);
        int next = 0;
        while (next < nearby.size() && attacker.exists() && attacker.isOn(animation)) {
            Actor target = nearby.get(next++);
            Facing facing = attacker.getFacing();
            int frame = attacker.getFrame();
            swing = tryBoxes(attacker, target, swing);
            if (version != version() || facing != attacker.getFacing() || frame != attacker.getFrame()) {
                // The hit's rules have moved, turned, spawned or removed someone.
                version = gather(attacker, target.slot());
                next = 0;
            }
        }
        if (swing != null) {
            hits.end(swing);
        }
    }

    /** Lists the entities after this slot that the attacker could reach. */
    private int gather(Actor attacker, int afterSlot) {
        List<AttackBox> boxes = attacker.getCurrentFrame().getAttackBoxes();
        Facing facing = attacker.getFacing();
        int min = Integer.MAX_VALUE;
        int max = Integer.MIN_VALUE;
        int depth = 0;
        for (int i = 0; i < boxes.size(); i++) {
            Box box = boxes.get(i).getBox();
            min = Math.min(min, Math.min(box.minX(facing), box.maxX(facing)));
            max = Math.max(max, Math.max(box.minX(facing), box.maxX(facing)));
            depth = Math.max(depth, Math.max(box.getBack(), box.getFront()));
        }
        long x = (int) attacker.getX();
        if (places.isIndexBetter(grid.countNear(x + min, x + max))) {
            long z = (int) attacker.getZ();
            gatherInCrowd(attacker, afterSlot, grid.around(x + min, x + max, z - depth, z + depth));
        } else {
            grid.collect(x + min, x + max, attacker, afterSlot, nearby);
        }
        return version();
    }

    private void gatherInCrowd(Actor attacker, int afterSlot, Bounds bounds) {
        nearby.clear();
        for (Actor other : places.within(bounds, member -> member.hasBody() && hits.mayHitSideOf(attacker, member))) {
            if (other.slot() > afterSlot && !other.equals(attacker)) {
                nearby.add(other);
            }
        }
    }

    private int version() {
        return grid.version() + places.getVersion();
    }

    /** Only the first pair of boxes that overlap counts. Returns the swing, which the first contact starts. */
    private @Nullable Swing tryBoxes(Actor attacker, Actor target, @Nullable Swing swing) {
        List<AttackBox> attacks = attacker.getCurrentFrame().getAttackBoxes();
        List<Box> bodies = target.getCurrentFrame().getBodyBoxes();
        for (int a = 0; a < attacks.size(); a++) {
            AttackBox attack = attacks.get(a);
            for (int b = 0; b < bodies.size(); b++) {
                if (Overlap.exists(attacker, attack.getBox(), target, bodies.get(b))) {
                    if (Hits.isSpent(attacker, attacker.readInt(Actor.ATTACK_ID), target, attack.getAttack())
                            || attacker.is(Mark.PARKED)) {
                        return swing;
                    }
                    Swing started = swing == null ? new Swing(attacker, attacker.readInt(Actor.ATTACK_ID)) : swing;
                    Xyz centre = Overlap.centre(attacker, attack.getBox(), target, bodies.get(b));
                    hits.touch(started, target, attack.getAttack(), centre);
                    return started;
                }
            }
        }
        return swing;
    }
}
