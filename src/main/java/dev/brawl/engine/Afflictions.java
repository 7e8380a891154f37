package dev.brawl.engine;

import dev.brawl.event.decision.EffectDue;
import dev.brawl.model.Attack;
import dev.brawl.model.RecursiveEffect;
import dev.brawl.world.Saturating;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps the time of recursive effects. */
final class Afflictions {
    private Afflictions() {}

    static void start(Actor actor, @Nullable Actor source, Attack attack) {
        RecursiveEffect effect = attack.getRecursive();
        if (effect == null) {
            return;
        }
        if (actor.vitals.afflictions == null) {
            actor.vitals.afflictions = new Affliction[RecursiveEffect.SLOTS];
        }
        actor.vitals.afflictions[Math.floorMod(effect.getIndex(), RecursiveEffect.SLOTS)] = new Affliction(
                effect,
                Objects.requireNonNullElse(effect.getType(), attack.getType()),
                source,
                Saturating.add(actor.now(), effect.getInterval()),
                Saturating.add(actor.now(), effect.getDuration()));
    }

    static void tick(Actor actor, @Nullable Affliction[] slots) {
        int now = actor.now();
        boolean any = false;
        for (int slot = 0; slot < slots.length && actor.exists(); slot++) {
            Affliction affliction = slots[slot];
            if (affliction != null && now > affliction.expiryTime) {
                slots[slot] = null;
            } else if (affliction != null) {
                any = true;
                if (now >= affliction.dueTime && actor.getHealth() > 0) {
                    affliction.dueTime = Saturating.add(now, affliction.effect.getInterval());
                    fire(actor, affliction);
                }
            }
        }
        if (!any) {
            actor.vitals.afflictions = null;
        }
    }

    private static void fire(Actor actor, Affliction affliction) {
        RecursiveEffect effect = affliction.effect;
        Actor source = Objects.requireNonNullElse(Links.living(affliction.source), actor);
        Attack attack = Attack.of(effect.getForce()).type(affliction.type).tag(effect.getTag());
        int damage =
                actor.isGuardBroken() ? 0 : actor.damageFrom(source, attack).damage();
        actor.engine().raise(new EffectDue(actor, source, effect, attack, damage));
    }
}
