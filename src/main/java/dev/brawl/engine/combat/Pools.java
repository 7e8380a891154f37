package dev.brawl.engine.combat;

import dev.brawl.engine.state.Actor;
import dev.brawl.event.Tuning;
import dev.brawl.model.EnergyCost;
import dev.brawl.world.Saturating;

/** Changes health, magic and guard points within their limits, and keeps the counts that hits run up. */
public final class Pools {
    private Pools() {}

    public static void setHealth(Actor actor, int health) {
        actor.put(Actor.HEALTH, Math.min(health, Math.max(0, actor.getMaxHealth())));
    }

    public static void setMaxHealth(Actor actor, int maxHealth) {
        actor.put(Actor.MAX_HEALTH, maxHealth);
        setHealth(actor, actor.getHealth());
    }

    public static void setMp(Actor actor, int mp) {
        actor.put(Actor.MP, Math.max(0, Math.min(mp, actor.getMaxMp())));
    }

    public static void setGuardPoints(Actor actor, int points) {
        actor.put(Actor.GUARD_POINTS, Math.min(points, actor.getMaxGuardPoints()));
    }

    public static void pay(Actor actor, EnergyCost cost) {
        if (cost.isPaidInMp(actor.getMp())) {
            setMp(actor, Saturating.subtract(actor.getMp(), cost.getCost()));
        } else {
            int health = actor.getHealth();
            setHealth(actor, Math.max(Math.min(1, health), Saturating.subtract(health, cost.getCost())));
        }
    }

    public static void wearDown(Actor actor, double drop, int refillTicks) {
        boolean rested = actor.readInt(Actor.KNOCKDOWN_UNTIL) < actor.now();
        float from = rested ? actor.getDefinition().getPain().getKnockdownCount() : actor.getKnockdownCount();
        actor.put(Actor.KNOCKDOWN_COUNT, from - (float) drop);
        actor.schedule(Actor.KNOCKDOWN_UNTIL, refillTicks);
    }

    public static void refillKnockdownCount(Actor actor) {
        actor.put(Actor.KNOCKDOWN_COUNT, actor.getDefinition().getPain().getKnockdownCount());
    }

    public static void extendCombo(Actor actor, int ticks) {
        actor.put(Actor.COMBO_HITS, actor.getCombo() + 1);
        actor.schedule(Actor.COMBO_UNTIL, ticks);
    }

    public static void setCombo(Actor actor, int hits) {
        if (actor.getCombo() == 0) {
            actor.schedule(Actor.COMBO_UNTIL, Tuning.COMBO_TIME);
        }
        actor.put(Actor.COMBO_HITS, Math.max(0, hits));
    }
}
