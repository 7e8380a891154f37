package dev.brawl.model;

import lombok.Value;
import lombok.With;

/** What starting an animation costs. */
@Value(staticConstructor = "of")
@With
public class EnergyCost {
    static final EnergyCost SPECIAL = of(6, Source.MP_THEN_HEALTH);

    /** What pays: {@code mponly} 0, 1 and 2. */
    public enum Source {
        MP_THEN_HEALTH,
        MP,
        HEALTH
    }

    int cost;
    Source source;

    /** Whether an entity with this much MP pays in MP, and not in health. */
    public boolean isPaidInMp(int mp) {
        return source == Source.MP || (source == Source.MP_THEN_HEALTH && mp >= cost);
    }

    /** Whether an entity can pay it, and live. */
    public boolean isAffordable(int mp, int health) {
        return isPaidInMp(mp) ? mp >= cost : health > cost;
    }
}
