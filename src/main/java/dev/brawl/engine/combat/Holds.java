package dev.brawl.engine.combat;

import dev.brawl.engine.motion.Actions;
import dev.brawl.engine.motion.Bindings;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Links;
import dev.brawl.event.Action;
import dev.brawl.event.Mark;
import dev.brawl.model.AttackType;
import dev.brawl.model.Facing;
import dev.brawl.world.Binding;
import lombok.RequiredArgsConstructor;

/** The parts of a slam: taking hold of a victim, carrying it, and throwing it. */
@RequiredArgsConstructor
public final class Holds {
    private static final long ENDED_BY_SEIZURE = Mark.mask(
            Mark.IDLING,
            Mark.ATTACKING,
            Mark.BLOCKING,
            Mark.JUMPING,
            Mark.RUNNING,
            Mark.STEERED,
            Mark.IN_PAIN,
            Mark.BACK_PAIN,
            Mark.RISING,
            Mark.FALLING,
            Mark.DOWN);

    private final Mover mover;
    private final Bindings bindings;
    private final Reactions reactions;

    public boolean seize(Actor holder, Actor victim) {
        if (victim.equals(holder) || !victim.exists() || victim.isDead() || holder.isDead()) {
            return false;
        }
        if (!victim.equals(holder.getHeld())) {
            Links.hold(holder, victim);
        }
        Links.makeOpponents(victim, holder);
        holder.put(Actor.LAST_HIT, victim);
        victim.replaceMarks(ENDED_BY_SEIZURE, 0);
        Reactions.endFlight(victim);
        Reactions.clearLandingDamage(victim);
        Actions.start(victim, Action.HELD);
        reactions.startPain(victim, AttackType.GRABBED, false);
        return victim.equals(holder.getHeld());
    }

    public void carry(Actor holder, Binding offset) {
        Actor victim = holder.link(Actor.HELD);
        if (victim != null) {
            bindings.bind(victim, holder, offset, true);
        }
    }

    /** The victim flies back first, as from a hit. */
    public void hurl(Actor holder, double x, double y, double z, int landingForce) {
        Actor victim = holder.link(Actor.HELD);
        if (victim == null) {
            return;
        }
        Facing ahead = holder.getFacing();
        victim.put(Actor.FACING, x < 0 ? ahead : ahead.opposite());
        Links.makeOpponents(victim, holder);
        mover.stop(victim);
        reactions.knockOver(victim, -Math.abs(x), y, z, landingForce, Mark.mask(Mark.BLASTED, Mark.THROWN));
    }
}
