package dev.brawl.stage;

import dev.brawl.engine.Actor;
import dev.brawl.engine.StageAccess;
import dev.brawl.engine.Swing;
import dev.brawl.event.Mark;
import dev.brawl.model.Animation;
import dev.brawl.model.AttackBox;
import dev.brawl.model.Box;
import dev.brawl.model.Facing;
import dev.brawl.model.Xyz;
import java.util.ArrayList;
import java.util.List;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Finds what an entity's attack boxes touch. */
@RequiredArgsConstructor
final class Strikes {
    private final StageAccess engine;
    private final Grid grid;

    /** Kept from one attacker to the next, so that a swing at thin air allocates nothing. */
    private final List<Actor> nearby = new ArrayList<>();

    void sweep(Actor attacker) {
        if (!engine.isStriking(attacker)) {
            engine.betweenSwings(attacker);
        } else if (engine.swinging(attacker)) {
            strikeAll(attacker);
            nearby.clear();
        }
    }

    private void strikeAll(Actor attacker) {
        Animation animation = attacker.playback.animation;
        Swing swing = null;
        int version = gather(attacker, -1);
        int next = 0;
        while (next < nearby.size() && attacker.exists() && attacker.playback.isOn(animation)) {
            Actor target = nearby.get(next++);
            swing = tryBoxes(attacker, target, swing);
            if (version != grid.version()) {
                // The hit's rules have moved, spawned or removed someone.
                version = gather(attacker, target.slot());
                next = 0;
            }
        }
        if (swing != null) {
            swing.end();
        }
    }

    /** Lists the entities after this slot that the attacker could reach. */
    private int gather(Actor attacker, int afterSlot) {
        List<AttackBox> boxes = attacker.playback.shown.getAttackBoxes();
        Facing facing = attacker.motion.facing;
        int min = Integer.MAX_VALUE;
        int max = Integer.MIN_VALUE;
        for (int i = 0; i < boxes.size(); i++) {
            Box box = boxes.get(i).getBox();
            min = Math.min(min, Math.min(box.minX(facing), box.maxX(facing)));
            max = Math.max(max, Math.max(box.minX(facing), box.maxX(facing)));
        }
        long x = (int) attacker.motion.x;
        grid.collect(x + min, x + max, attacker, afterSlot, nearby);
        return grid.version();
    }

    /** Only the first pair of boxes that overlap counts. Returns the swing, which the first contact starts. */
    private @Nullable Swing tryBoxes(Actor attacker, Actor target, @Nullable Swing swing) {
        List<AttackBox> attacks = attacker.playback.shown.getAttackBoxes();
        List<Box> bodies = target.playback.shown.getBodyBoxes();
        for (int a = 0; a < attacks.size(); a++) {
            AttackBox attack = attacks.get(a);
            for (int b = 0; b < bodies.size(); b++) {
                if (Overlap.exists(attacker.motion, attack.getBox(), target.motion, bodies.get(b))) {
                    if (engine.isSpentOn(attacker, target, attack.getAttack()) || attacker.is(Mark.PARKED)) {
                        return swing;
                    }
                    Swing started = swing == null ? engine.swing(attacker) : swing;
                    Xyz centre = Overlap.centre(attacker.motion, attack.getBox(), target.motion, bodies.get(b));
                    started.touch(target, attack.getAttack(), centre);
                    return started;
                }
            }
        }
        return swing;
    }
}
