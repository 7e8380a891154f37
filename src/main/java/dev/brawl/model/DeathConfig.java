package dev.brawl.model;

import java.util.function.UnaryOperator;
import lombok.AccessLevel;
import lombok.AllArgsConstructor;
import lombok.Value;
import lombok.With;

/** How an entity dies: the flags of {@code death_config}. */
@Value
@With
@AllArgsConstructor(access = AccessLevel.PRIVATE)
public class DeathConfig {
    public static final DeathConfig NONE = new DeathConfig(DeathFlags.NONE, DeathFlags.NONE, false);

    /** Fall, blink and vanish, with no death animation. */
    public static final DeathConfig DEFAULT = NONE.withDefaults();

    DeathFlags air;
    DeathFlags ground;

    /** In a defense entry: use the model's own flags in place of these. */
    boolean sourceModel;

    public DeathFlags flags(boolean airDeath) {
        return airDeath ? air : ground;
    }

    /** A copy with the same change to the air and the ground flags. */
    public DeathConfig withBoth(UnaryOperator<DeathFlags> change) {
        return new DeathConfig(change.apply(air), change.apply(ground), sourceModel);
    }

    /** A copy after {@code falldie}: 1 plays the death animation at once, and 2 after the fall. */
    public DeathConfig fallDie(int mode) {
        DeathConfig cleared =
                withBoth(f -> f.withDeath(false).withFallLand(false).withFallLie(false));
        return mode == 1 || mode == 2
                ? cleared.withBoth(f -> f.withDeath(true).withFallLand(mode == 2))
                        .withSourceModel(true)
                : cleared.withDefaults();
    }

    /** A copy after {@code nodieblink}: 1 blinks after the fall, 2 does not, 3 leaves a corpse. */
    public DeathConfig noDieBlink(int mode) {
        boolean waits = mode >= 1 && mode <= 3;
        return withBoth(flags -> DeathFlags.NONE
                .withDeath(flags.isDeath())
                .withFallLand(!waits)
                .withFallLie(waits)
                .withBlinkRemove(mode != 2 && mode != 3)
                .withRemoveVanish(mode != 3)
                .withRemoveCorpse(mode == 3));
    }

    private DeathConfig withDefaults() {
        return withBoth(f -> f.withFallLand(true).withBlinkRemove(true).withRemoveVanish(true))
                .withSourceModel(true);
    }
}
