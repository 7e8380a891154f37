package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Attack;
import dev.brawl.model.RecursiveEffect;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** A recursive effect on {@code self} is due. */
@Getter
@RequiredArgsConstructor
public final class EffectDue extends DecisionEvent {
    /** Who gets the credit; {@code self} if that one is gone. */
    private final Body source;

    /** What it does. */
    private final RecursiveEffect effect;

    /** The same as an attack, with the raw force. */
    private final Attack attack;

    /** That force after offense and defense. */
    private final int damage;
}
