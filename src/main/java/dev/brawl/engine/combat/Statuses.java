package dev.brawl.engine.combat;

import dev.brawl.engine.state.Actor;
import dev.brawl.event.Mark;
import dev.brawl.model.AttackType;
import dev.brawl.model.ColorChoice;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Recolor;
import dev.brawl.world.Entity;
import java.util.List;

/** Starts the states that last for a time or change how damage counts, and those of colour. */
public final class Statuses {
    private Statuses() {}

    public static void setOffense(Actor actor, AttackType type, double factor) {
        actor.put(Actor.OFFENSES, actor.read(Actor.OFFENSES).with(type, entry -> entry.withFactor((float) factor)));
    }

    public static void setDefense(Actor actor, AttackType type, double factor) {
        actor.put(Actor.DEFENSES, actor.read(Actor.DEFENSES).with(type, entry -> entry.withFactor((float) factor)));
    }

    public static void setInvincible(Actor actor, int ticks, Invincibility... kinds) {
        actor.put(Actor.INVINCIBILITY, 0);
        if (ticks > 0) {
            (kinds.length == 0 ? List.of(Invincibility.INTANGIBLE) : List.of(kinds))
                    .forEach(kind -> addInvincibility(actor, ticks, kind));
        }
    }

    public static void addInvincibility(Actor actor, int ticks, Invincibility kind) {
        actor.put(Mark.INVINCIBLE_BLINKING, false);
        actor.put(Actor.INVINCIBILITY, actor.readInt(Actor.INVINCIBILITY) | 1 << kind.ordinal());
        actor.schedule(Actor.INVINCIBLE_UNTIL, ticks);
    }

    public static void freeze(Actor actor, int ticks) {
        actor.schedule(Actor.FROZEN_UNTIL, ticks);
        actor.put(Mark.FROZEN, true);
    }

    public static void freezeOrThaw(Actor actor, int ticks) {
        if (ticks > 0) {
            freeze(actor, ticks);
        } else {
            actor.put(Mark.FROZEN, false);
        }
    }

    public static void seal(Actor actor, int cost, int ticks) {
        actor.put(Actor.SEAL_COST, cost);
        actor.schedule(Actor.SEALED_UNTIL, ticks);
    }

    public static void recolor(Actor actor, Recolor colors) {
        int colorSet = colors.colorSetOf(actor.getDefinition());
        if (colorSet != 0) {
            actor.put(Actor.FORCED_COLOR_SET, colorSet);
            actor.schedule(Actor.FORCED_COLOR_UNTIL, colors.getTicks());
        }
    }

    public static void setColorSet(Actor actor, int colorSet) {
        actor.put(
                Actor.OWN_COLOR_SET,
                colorSet >= 0 && colorSet <= actor.getDefinition().getColorSets() ? colorSet : 0);
        actor.put(Actor.COLOR_MODEL, null);
        actor.put(Actor.FORCED_COLOR_UNTIL, 0);
    }

    public static void setColor(Actor actor, ColorChoice choice, Entity from) {
        switch (choice.getSource()) {
            case INDEX -> setColorSet(actor, choice.getIndex());
            case PARENT_INDEX -> setColorSet(actor, from.getColorSet());
            case PARENT_TABLE -> {
                actor.put(Actor.OWN_COLOR_SET, from.getColorSet());
                actor.put(Actor.COLOR_MODEL, from.getColorModel());
            }
        }
    }
}
