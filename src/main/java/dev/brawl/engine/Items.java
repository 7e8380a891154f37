package dev.brawl.engine;

import dev.brawl.event.HitLanded;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.event.decision.ItemCollected;
import dev.brawl.event.decision.WeaponDropped;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Model;
import dev.brawl.model.Weapon;
import dev.brawl.world.Aspect;
import lombok.RequiredArgsConstructor;

/** Items that are picked up, and the weapons among them. */
@RequiredArgsConstructor
final class Items {
    /** Where OpenBOR keeps an item that has been picked up. */
    private static final float OUT_OF_SIGHT_Z = 100_000;

    private static final Attack PICKUP = Attack.of(0).type(AttackType.ITEM);

    private final Engine engine;

    void pickUp(Actor collector, Actor item) {
        if (!collector.isDead() && !item.equals(collector) && isAvailable(item)) {
            item.mark(Mark.PARKED);
            engine.raise(new HitLanded(item, collector, PICKUP, false));
            Kinship.makeOpponents(collector, item);
            engine.raise(new ItemCollected(item, collector));
        }
    }

    void park(Actor item) {
        item.mark(Mark.PARKED);
        item.stop();
        engine.mover.teleport(item, item.getX(), item.getY(), OUT_OF_SIGHT_Z);
    }

    void hold(Actor holder, Actor item) {
        putDown(holder, false);
        holder.gear.heldItem = item;
        holder.changed(Aspect.OTHER);
    }

    void dropWeapon(Actor holder) {
        putDown(holder, true);
        int armedIndex = holder.getDefinition().getWeapon().getLossIndex();
        arm(holder, armedIndex > 0 ? armedIndex : holder.origin.getWeapon().getLossIndex());
    }

    /** Returns a held item to the stage. Being lost wears it out; being swapped does not. */
    void putDown(Actor holder, boolean lost) {
        Actor item = Links.living(holder.gear.heldItem);
        holder.gear.heldItem = null;
        holder.changed(Aspect.OTHER);
        if (item != null) {
            item.gear.timesDropped += lost ? 1 : 0;
            item.unmark(Mark.PARKED);
            item.setFacing(holder.getFacing());
            engine.mover.teleport(item, holder.getX(), holder.getY(), holder.getZ());
            Weapon weapon = item.getDefinition().getWeapon();
            boolean empty = weapon.getUses() > 0 && item.gear.shotsUsed >= weapon.getUses();
            int usesLeft = empty ? 0 : weapon.getDrops() - item.gear.timesDropped;
            engine.raise(new WeaponDropped(item, holder.isAnimal(), usesLeft));
        }
    }

    /** A number that names no loaded model leaves it unarmed. */
    void arm(Actor holder, int number) {
        Model weapon = engine.spawner.loaded(holder.origin.getWeapon().model(number));
        int taken = weapon == null ? 0 : number;
        if (taken != holder.gear.weapon) {
            holder.gear.weapon = taken;
            redefine(holder, weapon == null ? holder.origin : weapon.wieldedBy(holder.origin));
            holder.changed(Aspect.WEAPON);
            holder.changed(Aspect.OTHER);
            if (holder.isIdling()) {
                holder.play(holder.getAnimation());
            }
        }
    }

    /** What the two models agree on is left alone, so that a pack's own changes to it last. */
    private static void redefine(Actor holder, Model next) {
        Model last = holder.definition;
        Vitals vitals = holder.vitals;
        holder.definition = next;
        if (next.getHealth() != last.getHealth()) {
            holder.setMaxHealth(next.getHealth());
        }
        if (!next.getOffenses().equals(last.getOffenses())) {
            vitals.offenses = next.getOffenses();
        }
        if (!next.getDefenses().equals(last.getDefenses())) {
            vitals.defenses = next.getDefenses();
        }
        holder.setMp(holder.getMp());
    }

    private static boolean isAvailable(Actor item) {
        return item.exists() && !item.is(Mark.PARKED) && !item.isDead() && item.getRoutine() != Routine.RUNAWAY;
    }
}
