package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;

/** A hook event that carries the fields of an attack. */
public abstract class AttackEvent extends HookEvent {

    /** The whole attack. */
    public abstract Attack getAttack();

    /** What the attack carries, unscaled by offense or defense; for a quiet tick, the damage itself. */
    public int getForce() {
        return getAttack().getForce();
    }

    /** The kind of attack. */
    public AttackType getAttackType() {
        return getAttack().getType();
    }

    /** Its power to knock down. */
    public int getDrop() {
        return getAttack().getDrop();
    }

    /** Its power against blocks. */
    public int getBlockPenetration() {
        return getAttack().getBlockPenetration();
    }

    /** The guard points that blocking it costs. */
    public int getGuardCost() {
        return getAttack().getGuardCost();
    }

    /** The juggle points that it takes from an airborne target. */
    public int getJuggleCost() {
        return getAttack().getJuggleCost();
    }

    /** Its hit pause, in ticks. */
    public int getPause() {
        return getAttack().getPause();
    }

    /** The designer's own number on it. */
    public int getTag() {
        return getAttack().getTag();
    }
}
