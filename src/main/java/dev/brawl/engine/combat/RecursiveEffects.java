package dev.brawl.engine.combat;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.state.ActiveEffect;
import dev.brawl.engine.state.Actor;
import dev.brawl.event.decision.EffectDue;
import dev.brawl.model.Attack;
import dev.brawl.model.RecursiveEffect;
import dev.brawl.world.Saturating;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Keeps the time of recursive effects. */
@RequiredArgsConstructor
public final class RecursiveEffects {
    private final Events events;

    public static void start(Actor actor, @Nullable Actor source, Attack attack) {
        RecursiveEffect effect = attack.getRecursive();
        if (effect != null) {
            ActiveEffect active = new ActiveEffect(
                    effect,
                    Objects.requireNonNullElse(effect.getType(), attack.getType()),
                    source,
                    Saturating.add(actor.now(), effect.getInterval()),
                    Saturating.add(actor.now(), effect.getDuration()));
            fill(actor, active.slot(), active);
        }
    }

    /** The rules of one effect may start another, so each next one is looked up afresh. */
    public void tick(Actor actor) {
        int now = actor.now();
        for (ActiveEffect active = after(actor, -1); active != null; active = after(actor, active.slot())) {
            if (now > active.expiryTime()) {
                fill(actor, active.slot(), null);
            } else if (now >= active.dueTime() && actor.getHealth() > 0) {
                fill(
                        actor,
                        active.slot(),
                        active.withDueTime(Saturating.add(now, active.effect().getInterval())));
                fire(actor, active);
            }
        }
    }

    private void fire(Actor actor, ActiveEffect active) {
        RecursiveEffect effect = active.effect();
        Actor source = Objects.requireNonNullElse(actor.level.existing(active.source()), actor);
        Attack attack = Attack.of(effect.getForce()).type(active.type()).tag(effect.getTag());
        int damage =
                actor.isGuardBroken() ? 0 : actor.damageFrom(source, attack).damage();
        events.raise(actor, new EffectDue(source, effect, attack, damage));
    }

    private static @Nullable ActiveEffect after(Actor actor, int slot) {
        List<ActiveEffect> effects = actor.readOptional(Actor.EFFECTS);
        for (int i = 0; effects != null && i < effects.size(); i++) {
            if (effects.get(i).slot() > slot) {
                return effects.get(i);
            }
        }
        return null;
    }

    private static void fill(Actor actor, int slot, @Nullable ActiveEffect active) {
        List<ActiveEffect> effects =
                new ArrayList<>(Objects.requireNonNullElse(actor.readOptional(Actor.EFFECTS), List.of()));
        effects.removeIf(other -> other.slot() == slot);
        if (active != null) {
            effects.add(active);
            effects.sort(Comparator.comparingInt(ActiveEffect::slot));
        }
        actor.put(Actor.EFFECTS, effects.isEmpty() ? null : List.copyOf(effects));
    }
}
