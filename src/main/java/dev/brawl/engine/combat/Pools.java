package dev.brawl.engine.combat;

import static dev.brawl.engine.state.InnerProperties.COMBO_HITS;
import static dev.brawl.engine.state.InnerProperties.COMBO_UNTIL;
import static dev.brawl.engine.state.InnerProperties.KNOCKDOWN_UNTIL;
import static dev.brawl.event.BodyView.KNOCKDOWN_COUNT;
import static dev.brawl.world.EntityProperties.GUARD_POINTS;
import static dev.brawl.world.EntityProperties.HEALTH;
import static dev.brawl.world.EntityProperties.MAX_HEALTH;
import static dev.brawl.world.EntityProperties.MP;

import dev.brawl.engine.state.Actor;

/** Changes health, magic and guard points within their limits, and keeps the counts that hits run up. */
public final class Pools {
    private Pools() {}

    public static void setHealth(Actor actor, int health) {
        actor.put(HEALTH, Math.min(health, actor.getMaxHealth()));
    }

    public static void setMaxHealth(Actor actor, int maxHealth) {
        actor.put(MAX_HEALTH, maxHealth);
        setHealth(actor, actor.getHealth());
    }

    public static void setMp(Actor actor, int mp) {
        actor.put(MP, Math.max(0, Math.min(mp, actor.getMaxMp())));
    }

    public static void setGuardPoints(Actor actor, int points) {
        actor.put(GUARD_POINTS, Math.min(points, actor.getMaxGuardPoints()));
    }

    public static void wearDown(Actor actor, double drop, int refillTicks) {
        boolean rested = actor.readInt(KNOCKDOWN_UNTIL) < actor.now();
        float from = rested ? actor.getDefinition().getPain().getKnockdownCount() : actor.getKnockdownCount();
        actor.put(KNOCKDOWN_COUNT, from - (float) drop);
        actor.schedule(KNOCKDOWN_UNTIL, refillTicks);
    }

    public static void refillKnockdownCount(Actor actor) {
        actor.put(KNOCKDOWN_COUNT, actor.getDefinition().getPain().getKnockdownCount());
    }

    public static void extendCombo(Actor actor, int ticks) {
        actor.put(COMBO_HITS, actor.getCombo() + 1);
        actor.schedule(COMBO_UNTIL, ticks);
    }
}
