package dev.brawl.engine.lifecycle;

import dev.brawl.engine.combat.Pools;
import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.motion.Animator;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Links;
import dev.brawl.engine.state.PropertyStore;
import dev.brawl.event.HitLanded;
import dev.brawl.event.Mark;
import dev.brawl.event.ModelChanged;
import dev.brawl.event.decision.ItemCollected;
import dev.brawl.event.decision.PickUpTest;
import dev.brawl.event.decision.WeaponDropped;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Model;
import dev.brawl.model.Subtype;
import dev.brawl.model.Weapon;
import dev.brawl.world.Property;
import java.util.List;
import java.util.Objects;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Items that are picked up, and the weapons among them. */
@RequiredArgsConstructor
public final class Items {
    /** Where OpenBOR keeps an item that has been picked up. */
    private static final float OUT_OF_SIGHT_Z = 100_000;

    /** The weapon number of a model that is in no list of weapons. It is lost as a weapon is. */
    private static final int UNLISTED = -1;

    private static final Attack PICKUP = Attack.of(0).type(AttackType.ITEM);

    private static final List<Property<?>> FROM_THE_WEAPON = List.of(
            Actor.OFFENSES,
            Actor.DEFENSES,
            Actor.WALK_SPEED,
            Actor.ANTIGRAVITY,
            Actor.PAINLESS,
            Actor.STEADY,
            Actor.STEADY_IN_AIR,
            Actor.BOUNTY);

    private final Events events;
    private final Animator animator;
    private final Mover mover;
    private final Actor.Factory actors;

    public static void addShots(Actor holder, int shots) {
        Actor item = holder.link(Actor.HELD_ITEM);
        if (item != null) {
            item.put(Actor.SHOTS_USED, item.readInt(Actor.SHOTS_USED) - shots);
        }
    }

    public void pickUp(Actor collector, Actor item, boolean touched) {
        boolean inFull = touched || collector.isPlayer();
        if (item.equals(collector)
                || events.raise(item, new PickUpTest(collector)).isRejected()
                || !item.exists()) {
            return;
        }
        item.put(Mark.PARKED, true);
        // As in OpenBOR, the item's hook comes before a player has its effect, and after anyone else has.
        boolean reloadable = isLimited(collector, collector.existing(Actor.HELD_ITEM));
        if (inFull) {
            events.raise(item, new HitLanded(collector, PICKUP, false));
            Links.makeOpponents(collector, item);
            events.raise(item, new ItemCollected(collector, true, reloadable));
        } else {
            events.raise(item, new ItemCollected(collector, false, reloadable));
            events.raise(item, new HitLanded(collector, PICKUP, false));
        }
    }

    public void park(Actor item) {
        item.put(Mark.PARKED, true);
        mover.teleport(item, item.getX(), item.getY(), OUT_OF_SIGHT_Z);
    }

    /** Keeps the item out of sight, and takes up its weapon. A rider goes to where its mount stood. */
    public void hold(Actor holder, Actor item) {
        float z = item.getZ();
        park(item);
        item.schedule(Actor.THINK_TIME, Integer.MAX_VALUE);
        giveUp(holder, false);
        holder.put(Actor.HELD_ITEM, item);
        if (item.getDefinition().getSubtype() == Subtype.WEAPON) {
            arm(holder, item.getDefinition().getWeapon().getNumber());
            if (holder.isAnimal()) {
                holder.put(Actor.FACING, item.getFacing());
                mover.teleport(holder, item.getX(), holder.getY(), z);
            }
        }
    }

    /** Gives up the held item, which has no uses left afterwards. */
    public void discard(Actor holder) {
        Actor item = holder.existing(Actor.HELD_ITEM);
        if (item != null) {
            item.put(Actor.TIMES_DROPPED, item.getDefinition().getWeapon().getDrops());
        }
        giveUp(holder, false);
    }

    /** Being lost wears an item out; being swapped or used up does not. */
    public void giveUp(Actor holder, boolean lost) {
        putDown(holder, lost);
        arm(holder, holder.readInt(Actor.KEPT_WEAPON));
        int fallback = holder.getDefinition().getWeapon().getLossIndex();
        if (fallback >= 0) {
            arm(holder, fallback);
        }
    }

    public void switchWeapon(Actor holder, int number) {
        putDown(holder, false);
        arm(holder, number);
    }

    /** A number that names no loaded model leaves it unarmed. */
    public void arm(Actor holder, int number) {
        Model weapon = holder.level.loaded(holder.origin.getWeapon().model(number));
        int taken = weapon == null ? 0 : number;
        boolean keeps = holder.isPlayer() && holder.getDefinition().getWeapon().isLostOn(Weapon.Loss.STAGE);
        holder.put(Actor.KEPT_WEAPON, keeps ? taken : 0);
        if (taken != holder.readInt(Actor.WEAPON_NUMBER)) {
            change(holder, taken, weapon == null ? holder.origin : weapon, true);
        }
    }

    /** Has it use another model, as it would a weapon's, in the same animation if that model has it. */
    public void changeModel(Actor actor, Model model, boolean keepAnimation) {
        if (!model.getName().equals(actor.getDefinition().getName())) {
            change(actor, model.equals(actor.origin) ? 0 : UNLISTED, model, keepAnimation);
        }
    }

    private void change(Actor actor, int number, Model model, boolean keepAnimation) {
        boolean differs = !model.getName().equals(actor.getDefinition().getName());
        Actor old = differs && events.isWanted(ModelChanged.class, actor) ? copyOf(actor) : null;
        redefine(actor, number, model.equals(actor.origin) ? model : model.wieldedBy(actor.origin));
        if (keepAnimation && (model.getWeapon().isInheritsBasics() || actor.hasAnimation(actor.getAnimation()))) {
            animator.carryOver(actor);
        } else {
            boolean returns = actor.isPlayer() && actor.now() > 0 && actor.hasAnimation("respawn");
            actor.put(Mark.ATTACKING, false);
            animator.play(actor, returns ? "respawn" : actor.hasAnimation("spawn") ? "spawn" : "idle");
        }
        if (old != null) {
            events.raise(actor, new ModelChanged(old));
        }
    }

    private Actor copyOf(Actor actor) {
        PropertyStore.Values values = actor.copyValues();
        Actor copy = actors.create(actor.getId(), actor.origin, actor.serial, values);
        copy.restoreValues(values);
        copy.variables.restore(actor.variables.copy());
        return copy;
    }

    private void putDown(Actor holder, boolean lost) {
        Actor item = holder.existing(Actor.HELD_ITEM);
        holder.put(Actor.HELD_ITEM, null);
        if (item != null) {
            item.increase(Actor.TIMES_DROPPED, lost ? 1 : 0);
            Weapon weapon = item.getDefinition().getWeapon();
            boolean loaded = weapon.getUses() != item.readInt(Actor.SHOTS_USED);
            int usesLeft = weapon.getDrops() - item.readInt(Actor.TIMES_DROPPED);
            events.raise(item, new WeaponDropped(holder, holder.isAnimal(), loaded, isLimited(holder, item), usesLeft));
        }
    }

    /** Whether the item has {@code typeshot}, or takes it from the model of the player who holds it. */
    private static boolean isLimited(Actor holder, @Nullable Actor item) {
        return item != null
                && (item.getDefinition().getWeapon().isLimitedUse()
                        || (holder.isPlayer()
                                && holder.getDefinition().getWeapon().isLimitedUse()));
    }

    /** What the two models agree on is left alone, so that a pack's own changes to it last. */
    private static void redefine(Actor holder, int number, Model next) {
        Model last = holder.getDefinition();
        // In this order, so that a tracer never sees the unarmed model as the weapon.
        holder.put(Actor.WEAPON_NUMBER, number == 0 ? 0 : holder.readInt(Actor.WEAPON_NUMBER));
        holder.put(Actor.DEFINITION, next);
        holder.put(Actor.WEAPON_NUMBER, number);
        if (next.getHealth() != last.getHealth()) {
            Pools.setMaxHealth(holder, next.getHealth());
        }
        FROM_THE_WEAPON.forEach(property -> takeOver(holder, property, last, next));
        Pools.setMp(holder, holder.getMp());
    }

    private static <T> void takeOver(Actor holder, Property<T> property, Model last, Model next) {
        T value = property.initial().apply(next);
        if (!Objects.equals(value, property.initial().apply(last))) {
            holder.put(property, value);
        }
    }
}
